#include "app/screens.h"

static bool has_unsaved_work(const App *app)
{
    return document_is_changed(&app->editing.pack.document);
}

/* Work is thrown away only by a key that says so, never by a second q. */
static void handle(App *app, Action action, const Report *report)
{
    if (report->kind != REPORT_KEY || report->stroke != STROKE_PRESS)
        return;
    bool quits = action == ACTION_YES || (action == ACTION_QUIT && !has_unsaved_work(app));
    if (has_unsaved_work(app) && report->key == 's')
        quits = editor_save(app);
    else if (has_unsaved_work(app) && quits)
        pack_file_discard(&app->editing.pack);
    if (quits)
        app_show(app, NULL);
    else
        app_pop(app);
}

static void draw(App *app, bool fresh)
{
    (void)fresh;
    const Options *options = app->options;
    const bool saves = options->task == TASK_PLAY && !options->kiosk && run_goes_on(&app->run);
    if (has_unsaved_work(app))
        draw_dialog(&app->canvas, "QUIT?", "The pack has changed.",
                    "s save and quit|y discard|n stay");
    else
        draw_dialog(&app->canvas, "QUIT?", saves ? "The game will be saved." : NULL,
                    "y quit|n stay");
}

const Screen QUIT_SCREEN = {.overlay = true, .handle = handle, .draw = draw};
