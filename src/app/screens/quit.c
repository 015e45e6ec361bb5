#include "app/screens.h"
#include "view/widgets.h"

static void handle(App *app, Action action, const Report *report)
{
    if (action == ACTION_QUIT || action == ACTION_YES)
        app_show(app, NULL);
    else if (report->kind == REPORT_KEY && report->stroke == STROKE_PRESS)
        app_pop(app);
}

static void draw(App *app, bool fresh)
{
    (void)fresh;
    draw_dialog(&app->canvas, "QUIT?", NULL, "y quit|n stay");
}

const Screen QUIT_SCREEN = {.overlay = true, .handle = handle, .draw = draw};
