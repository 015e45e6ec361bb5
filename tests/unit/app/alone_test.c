#include "app/screens.h"
#include "support/test.h"

TEST(a_game_that_plays_on_for_nobody_pauses_within_a_minute)
{
    const Options options = {.seed = 1};
    App *app = app_create(&options);
    LevelSet set;
    ck_assert(library_open(&set, "classic", (ReadOptions){0}, &(Error){0}));
    app_begin_run(app, set, 1);
    PLAY_SCREEN.handle(app, ACTION_SERVE, &(Report){REPORT_KEY, .key = ' '});
    Game *game = app->run.game;
    power_apply(game, POWER_FLOOR);
    while (app_top(app) == &PLAY_SCREEN && game->clock < SECONDS(60)) {
        game->timers[POWER_FLOOR]++;
        PLAY_SCREEN.tick(app);
    }
    ck_assert(app_top(app) == &PAUSE_SCREEN && game->clock > SECONDS(30));
    app_destroy(app);
}
END_TEST
