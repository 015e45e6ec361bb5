#include "app/ui/dialog.h"
#include "screens/screens.h"

typedef struct Pause {
    const RunView *view;
    void (*leave)(App *app);
    Dialog dialog;
} Pause;

/* Space and Esc do not resume, because a player whose link has stalled presses them blindly. */
static void handle(void *state, App *app, Action action, const Report *report)
{
    Pause *pause = state;
    const Report key = dialog_handle(&pause->dialog, report);
    action = action_of(&key);
    if (action != ACTION_NONE && app_ignore_if_repeated(app, report))
        return;
    if (action == ACTION_PAUSE || action_in_play(&key, &app->profile->settings) == ACTION_PAUSE)
        app_pop(app);
    else if (action == ACTION_TITLE)
        pause->leave(app);
    else
        app_handle_common(app, action);
}

/* Just under the middle, or lower where that would hide a ball. */
static int top_row(const Pause *pause, const App *app)
{
    const Game *game = pause->view->run->game;
    const Viewport viewport = run_view_viewport(pause->view, app);
    const int y = app->canvas.height / 2 - 2;
    for (int row = y; row < y + DIALOG_HEIGHT; row++) {
        const Object band =
            object_covering((Span){0, viewport_row(&viewport, row), game->grid.width});
        if (pool_overlaps(&game->objects.pools[KIND_BALL], &band))
            return y + DIALOG_HEIGHT + viewport.zoom;
    }
    return y;
}

static void draw(void *state, App *app)
{
    const Pause *pause = state;
    app->hints = dialog_draw(&pause->dialog, &app->canvas, top_row(pause, app));
}

static const ScreenType PAUSE = {.overlay = true, .handle = handle, .draw = draw};

void pause_open(App *app, const RunView *view, void (*leave)(App *app), const char *destination)
{
    const Line choices = line_format("p resume|? help|t %s|q quit", destination);
    Pause *pause = allocate(1, sizeof *pause);
    *pause = (Pause){view, leave, dialog_create("PAUSED", NULL, choices.text)};
    pause->dialog.highlighted = 0;
    app_push(app, &PAUSE, pause);
}
