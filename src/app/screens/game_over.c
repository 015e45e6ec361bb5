#include "app/screens.h"
#include "view/widgets.h"

#include <inttypes.h>

static void handle(App *app, Action action, const Report *report)
{
    (void)report;
    if (action == ACTION_SERVE || action == ACTION_ENTER || action == ACTION_CLICK) {
        run_again(&app->run);
        play_begin(app);
    } else if (action == ACTION_TITLE || action == ACTION_BACK) {
        app_show(app, &TITLE_SCREEN);
    } else {
        app_handle_common(app, action);
    }
}

static void draw(App *app, bool fresh)
{
    (void)fresh;
    const Game *game = app->run.game;
    char score[LINE_SIZE];
    snprintf(score, sizeof score, "%" PRId64 " points", game->standing.score);
    draw_dialog(&app->canvas, game->phase == PHASE_CLEARED ? "YOU WIN" : "GAME OVER", score,
                "space play again|t title|q quit");
}

const Screen GAME_OVER_SCREEN = {.overlay = true, .handle = handle, .draw = draw};
