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

/* Just under the middle, or lower where that would hide a ball. */
static int clear_row(const App *app)
{
    const Game *game = app->run.game;
    const Viewport *viewport = &app->play.field.viewport;
    const int y = app->canvas.height / 2 - 2;
    for (int row = y; row < y + DIALOG_HEIGHT; row++) {
        const Object band = object_covering(
            (Span){0, (row - viewport->field.y) / viewport->zoom, game->grid.width});
        if (pool_overlaps(&game->objects.pools[KIND_BALL], &band))
            return y + DIALOG_HEIGHT + viewport->zoom;
    }
    return y;
}

static void draw(App *app, bool fresh)
{
    (void)fresh;
    draw_dialog_at(&app->canvas, clear_row(app), "PAUSED", NULL,
                   app->options->task == TASK_EDIT ? "p resume|? help|t editor|q quit"
                                                   : "p resume|? help|t title|q quit");
}

const Screen PAUSE_SCREEN = {.overlay = true, .handle = handle, .draw = draw};
