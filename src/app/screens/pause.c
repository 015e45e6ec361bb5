#include "app/screens.h"

/* Not Space or Esc: keys pressed blindly into a stalled link must not resume the game. */
static void handle(App *app, Action action, const Report *report)
{
    if (action == ACTION_PAUSE || action_in_play(report, &app->settings) == ACTION_PAUSE)
        app_pop(app);
    else if (action == ACTION_TITLE)
        app_go_home(app);
    else
        app_handle_common(app, action);
}

static void draw(App *app, bool fresh)
{
    (void)fresh;
    draw_dialog(&app->canvas, "PAUSED", NULL,
                app->options->task == TASK_EDIT ? "p resume|? help|t editor|q quit"
                                                : "p resume|? help|t title|q quit");
}

const Screen PAUSE_SCREEN = {.overlay = true, .handle = handle, .draw = draw};
