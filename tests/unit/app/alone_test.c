#include "levels/library.h"
#include "screens/play/local_player.h"
#include "support/test.h"

TEST(a_game_that_plays_on_for_nobody_is_noticed_within_a_minute)
{
    Visit visit;
    ck_assert(visit_begin(&visit, (VisitSetup){.kiosk = true}, &(FileError){0}));
    App *app = app_create((AppSetup){.seed = 1}, &visit);
    LevelSet set;
    ck_assert(library_open(&set, "classic", (ReadOptions){0}, &(Error){0}));
    LocalPlayer local;
    local_player_set_up(&local, app);
    run_begin(&local.run, set, app_new_player(app, 1));
    local_player_handle(&local, &(Report){REPORT_KEY, .key = ' '});
    Game *game = local.run.game;
    while (!local_player_is_unattended(&local) && game->clock < SECONDS(70)) {
        game->timers[POWER_SAFETY_NET] = SECONDS(1);
        run_tick(&local.run);
    }
    ASSERT_BETWEEN(game->clock, SECONDS(30), SECONDS(60));
    local_player_close(&local, app);
    app_destroy(app);
    visit_end(&visit);
}
END_TEST

TEST_EACH(only_a_timed_game_goes_on_ticking_while_a_later_ball_waits, 2)
{
    LocalPlayer local;
    App app = {0};
    local_player_set_up(&local, &app);
    run_begin(&local.run, library_built_in("classic"), player_new(1, NORMAL, 0));
    local.timed = _i;
    local.run.played = true;
    ck_assert_int_eq(run_has_input(&local.run), _i);
    run_view_destroy(&local.view);
    run_end(&local.run);
}
END_TEST
