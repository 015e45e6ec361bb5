/*
 * Release 2.0 made the saved games in tests/samples/edition-0, and played them to the results
 * stated here. If one differs, mend the rules: never change a sample or a result.
 */
#include "game/ascent/deal.h"
#include "run/autosave.h"
#include "run/recording/playback.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <inttypes.h>
#include <stdlib.h>

#define SAMPLES "\"$SOURCE/tests/samples\""
#define SAVES ".local/state/breakout/saves"

static Run run;

/* Follows the lowest ball with the mouse. It is here so that no change to a script can alter it. */
static Input follow_ball(void *context, Run *followed)
{
    (void)context;
    const Game *game = followed->game;
    const Ball *ball = ball_lowest(game);
    return (Input){.pointing = ball != NULL,
                   .column =
                       ball ? column_at(ball->object.position.x) + game->ticks / 97 % 7 - 3 : 0,
                   .serve = true,
                   .choice = game->player.climb.rerolls > 0 ? REROLL : 2};
}

/* Where each stands after half an hour, or at its end. */
static const struct {
    const char *name;
    const char *results[2]; /* from its recording, and from its snapshot alone */
} SAVED_GAMES[] = {
    {"between-floors",
     {"level 9, 6 lives, 788450 points, 4abbbbfc", "level 9, 6 lives, 788450 points, 4abbbbfc"}},
    {"classic",
     {"level 14, 3 lives, 197400 points, 495588b0", "level 13, 3 lives, 193390 points, 15064a41"}},
    {"daily-killed",
     {"level 1, 0 lives, 6356350 points, b3e8d43c", "level 1, 0 lives, 8222240 points, e28d41f6"}},
    {"endless",
     {"level 1, 0 lives, 7239600 points, 37c58b1a", "level 1, 9 lives, 11040400 points, db7bc4ad"}},
    {"mid-ascent",
     {"level 9, 6 lives, 507114 points, f376f832", "level 9, 2 lives, 544061 points, 02659cb8"}},
    {"mid-boss",
     {"level 30, 2 lives, 253448 points, 365f68ba", "level 30, 1 lives, 247416 points, cb1f49c1"}},
    {"mid-campaign",
     {"level 19, 5 lives, 261344 points, 9c55183b", "level 18, 5 lives, 241520 points, 0149f514"}},
    {"pack-file",
     {"level 23, 3 lives, 117500 points, ae53200a", "level 23, 3 lives, 116200 points, e33f130a"}},
    {"resumed",
     {"level 17, 5 lives, 241920 points, 68213543", "level 18, 5 lives, 239520 points, e96f945c"}},
};

TEST_EACH(a_saved_game_goes_on_to_the_same_result, 2 * COUNT_OF(SAVED_GAMES))
{
    const char *name = SAVED_GAMES[_i / 2].name;
    const bool snapshot_alone = _i % 2;
    shell("mkdir -p " SAVES "; cat " SAMPLES "/edition-0/%s.save >" SAVES "/a-1", name);
    if (!snapshot_alone)
        shell("cat " SAMPLES "/edition-0/%s.save.recording >" SAVES "/a-1.recording", name);
    Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG, .name = "Ann"});
    Autosave autosave;
    run.source.take_input = follow_ball;
    ck_assert(autosave_continue(&autosave, &run, profile, "a-1"));
    ck_assert_msg(profile->warning_count == 0, "%s", profile->warnings[0].error.cause);
    for (int tick = 0; tick < SECONDS(30 * 60) && !run_is_over(&run); tick++) {
        if (run.game->phase == PHASE_CLEARED && !ascent_is_choosing(run.game))
            run_next_level(&run);
        run_tick(&run);
    }
    const Player *player = &run.game->player;
    const Line result =
        line_format("level %d, %d lives, %" PRId64 " points, %08" PRIx32, player->level_index + 1,
                    player->lives, player->score, game_checksum(run.game));
    ck_assert_str_eq(result.text, SAVED_GAMES[_i / 2].results[snapshot_alone]);
    profile_close(profile);
}
END_TEST

TEST(every_kept_save_is_played)
{
    const Result found = shell("ls " SAMPLES "/edition-0 | grep -c '[.]save'");
    ck_assert_int_eq(strtol(found.out.text, NULL, 10), 2 * COUNT_OF(SAVED_GAMES));
}
END_TEST
