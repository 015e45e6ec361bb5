/* A few seeds of what "make bench BENCH=balance" measures on many. */
#include "levels/library.h"
#include "support/test.h"
#include "support/trial.h"
#include "support/typist.h"

enum { LEVELS = 30, SEEDS = 9 };

static Trial play(int level_index, int seed, Entrant entrant)
{
    LevelSet campaign = library_built_in("campaign");
    const Trial trial =
        trial_play(&campaign, player_new((uint64_t)seed, NORMAL, level_index), entrant);
    level_set_destroy(&campaign);
    return trial;
}

TEST_EACH(a_boss_beats_the_follower_and_loses_to_those_who_aim_and_dodge, 3)
{
    int wins[ENTRANT_COUNT] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        for (Entrant entrant = 0; entrant <= ENTRANT_TYPIST; entrant++)
            wins[entrant] += play(10 * _i + 9, seed, entrant).won;
    }
    ck_assert_int_le(wins[ENTRANT_FOLLOWER], 2);
    ck_assert_int_ge(wins[ENTRANT_TYPIST], 5);
    ck_assert_int_ge(wins[ENTRANT_AMATEUR], 7);
    ck_assert_int_eq(wins[ENTRANT_AUTOPILOT], SEEDS);
}
END_TEST

TEST(aiming_pays_and_the_last_bricks_fall_fast)
{
    int64_t aimed = 0;
    int64_t followed = 0;
    int ticks = 0;
    int last_fifths = 0;
    for (int level_index = 0; level_index < LEVELS; level_index++) {
        if (level_index % 10 == 9)
            continue;
        const Trial trial = play(level_index, 1, ENTRANT_AMATEUR);
        aimed += trial.stats.points;
        ticks += trial.ticks;
        last_fifths += trial.last_fifth;
        followed += play(level_index, 1, ENTRANT_FOLLOWER).stats.points;
    }
    ck_assert_int_ge(2 * aimed, 3 * followed);
    ASSERT_BETWEEN(ticks / 27, SECONDS(40), SECONDS(70));
    ck_assert_int_le(4 * last_fifths, ticks);
}
END_TEST

/* Medals and the level reached are stored by a level's number, and stay won in a new edition. */
TEST_EACH(each_level_keeps_its_name_and_place_and_offers_medals, LEVELS)
{
    LevelSet now = library_built_in("campaign");
    LevelSet first;
    ck_assert(library_open_edition(&first, "campaign", 0, &(Error){0}));
    ck_assert_int_eq(now.level_count, first.level_count);
    ck_assert_str_eq(now.name, first.name);
    Level level = level_set_level(&now, _i);
    Level original = level_set_level(&first, _i);
    ck_assert_str_eq(level.name, original.name);
    ck_assert(level_offers_medals(&level));
    level_destroy(&level);
    level_destroy(&original);
    level_set_destroy(&now);
    level_set_destroy(&first);
}
END_TEST

TEST(the_first_world_is_fair_on_the_worst_keyboard)
{
    LevelSet set = library_built_in("campaign");
    Returns returns = {0};
    for (uint64_t seed = 0; seed < 8; seed++) {
        for (int level_index = 0; level_index < LEVELS_PER_WORLD; level_index++)
            typist_play_level(&set, level_index, seed, typist_new(USUAL_SKILL, seed, HABIT_TAPS, 0),
                              &returns);
    }
    ck_assert_int_gt(returns.made, 500);
    ck_assert_int_ge(returns.made, 9 * returns.missed);
    level_set_destroy(&set);
}
END_TEST
