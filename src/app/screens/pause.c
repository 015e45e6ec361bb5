#include "app/screens.h"
#include "view/sprites.h"
#include "view/widgets.h"

/* Not Space or Esc: keys pressed blindly into a stalled link must not resume the game. */
static void handle(App *app, Action action, const Report *report)
{
    (void)report;
    if (action == ACTION_PAUSE)
        app_pop(app);
    else if (action == ACTION_TITLE)
        app_show(app, &TITLE_SCREEN);
    else
        app_handle_common(app, action);
}

static void draw(App *app, bool fresh)
{
    (void)fresh;
    draw_dialog(&app->canvas, "PAUSED", NULL, "p resume|? help|t title|q quit");
}

const Screen PAUSE_SCREEN = {.overlay = true, .handle = handle, .draw = draw};
