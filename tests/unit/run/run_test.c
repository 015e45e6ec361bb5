#include "levels/library.h"
#include "run/run.h"
#include "run/simulation.h"
#include "support/duel.h"
#include "support/test.h"

TEST_EACH(a_level_sealed_by_steel_still_ends, 2)
{
    Level level = level_blank();
    level.boss = _i ? SPECIES_WARDEN : SPECIES_NONE;
    for (int column = 0; column < level.width; column++)
        level_add(&level, (Span){column, 0, 1}, brick_with_hits(BRICK_HEALING, 9));
    level_add(&level, (Span){0, 8, level.width}, brick_of_kind(BRICK_STEEL));
    const Outcome outcome = simulate(&level, player_new(1, NORMAL, 0));
    ck_assert(outcome.cleared);
    ck_assert_int_lt(outcome.ticks, SECONDS(150));
    ck_assert_int_lt(outcome.longest_lull, SECONDS(25));
    level_destroy(&level);
}
END_TEST

TEST(runs_in_one_process_keep_their_own_clocks_and_do_not_disturb_each_other)
{
    enum { RUNS = 2 };
    Bot bots[] = {{.script = SCRIPT_AUTOPILOT}, {.script = SCRIPT_AUTOPILOT}};
    Run runs[RUNS];
    for (int i = 0; i < RUNS; i++) {
        LevelSet set;
        ck_assert(library_open(&set, "classic", (ReadOptions){0}, &(Error){0}));
        runs[i] = (Run){.source = bot_source(&bots[i]), .ticker.percent = 100 >> i};
        run_begin(&runs[i], set, player_new(3, NORMAL, 0));
    }
    for (Micros now = MILLIS(1000); now < MILLIS(21000); now += MILLIS(1)) {
        for (int i = 0; i < RUNS; i++)
            run_tick_if_due(&runs[i], now);
    }
    ASSERT_BETWEEN(runs[0].game->clock, SECONDS(20) - 1, SECONDS(20) + 1);
    ASSERT_BETWEEN(runs[1].game->clock, SECONDS(10) - 1, SECONDS(10) + 1);
    ck_assert_int_gt(runs[0].game->player.score, runs[1].game->player.score);
    while (runs[1].game->clock < runs[0].game->clock)
        run_tick(&runs[1]);
    ck_assert_int_eq(runs[0].game->player.score, runs[1].game->player.score);
    ck_assert(runs[0].game->random.state == runs[1].game->random.state);
    for (int i = 0; i < RUNS; i++)
        run_end(&runs[i]);
}
END_TEST

TEST(a_strong_computer_usually_beats_a_weak_one_in_a_round_of_a_few_minutes)
{
    int wins = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        const DuelResult result = duel((Duellist){STRENGTHS[STRENGTH_STRONG].skill, 0},
                                       (Duellist){STRENGTHS[STRENGTH_WEAK].skill, 0}, seed);
        ASSERT_BETWEEN(result.ticks, SECONDS(20), SECONDS(240));
        ck_assert_int_gt(result.rows_sent, 0);
        wins += result.winner == 0;
    }
    ck_assert_int_ge(wins, 15);
}
END_TEST
