#include "app/seat.h"
#include "levels/library.h"
#include "support/test.h"

TEST(a_game_that_plays_on_for_nobody_is_noticed_within_a_minute)
{
    Visit visit;
    ck_assert(visit_begin(&visit, (VisitSetup){.kiosk = true}, &(FileError){0}));
    App *app = app_create((AppSetup){.seed = 1}, &visit);
    LevelSet set;
    ck_assert(library_open(&set, "classic", (ReadOptions){0}, &(Error){0}));
    Seat seat;
    seat_set_up(&seat, app);
    run_begin(&seat.run, set, app_new_player(app, 1));
    seat_handle(&seat, &(Report){REPORT_KEY, .key = ' '});
    Game *game = seat.run.game;
    while (!seat_is_unattended(&seat) && game->clock < SECONDS(70)) {
        game->timers[POWER_FLOOR] = SECONDS(1);
        run_tick(&seat.run);
    }
    ASSERT_BETWEEN(game->clock, SECONDS(30), SECONDS(60));
    seat_destroy(&seat);
    app_destroy(app);
    visit_end(&visit);
}
END_TEST
