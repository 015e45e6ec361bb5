/* A few seeds of what "make bench BENCH=skill" measures on many. */
#include "levels/library.h"
#include "support/scripts.h"
#include "support/test.h"

#include <stdlib.h>

enum { LEVELS = 30 };

static Player after_playing(int level_index, int seed, ScriptKind script, bool immortal)
{
    LevelSet set;
    Error error;
    ck_assert(library_open(&set, "campaign", (ReadOptions){0}, &error));
    Level level = level_set_level(&set, level_index);
    Game *game = game_create(&level, player_new((uint64_t)seed, NORMAL, level_index));
    script_play(script, game, immortal);
    const Player player = game->player;
    game_destroy(game);
    level_destroy(&level);
    level_set_destroy(&set);
    return player;
}

TEST(the_last_boss_beats_the_follower_and_loses_to_the_autopilot)
{
    int wins[SCRIPT_COUNT] = {0};
    for (int seed = 0; seed < 7; seed++) {
        wins[SCRIPT_FOLLOWER] += after_playing(LEVELS - 1, seed, SCRIPT_FOLLOWER, false).lives > 0;
        wins[SCRIPT_AUTOPILOT] +=
            after_playing(LEVELS - 1, seed, SCRIPT_AUTOPILOT, false).lives > 0;
    }
    ck_assert_int_le(wins[SCRIPT_FOLLOWER], 3);
    ck_assert_int_eq(wins[SCRIPT_AUTOPILOT], 7);
}
END_TEST

static int ascending(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

TEST(no_level_pays_too_much_each_boss_pays_enough_and_aiming_pays)
{
    int points[LEVELS];
    int aimed = 0;
    int followed = 0;
    for (int level_index = 0; level_index < LEVELS; level_index++) {
        aimed += points[level_index] =
            (int)after_playing(level_index, 1, SCRIPT_AUTOPILOT, true).score;
        followed += (int)after_playing(level_index, 1, SCRIPT_FOLLOWER, true).score;
    }
    const int poorest_boss = min_int(points[9], min_int(points[19], points[29]));
    qsort(points, LEVELS, sizeof *points, ascending);
    ck_assert_int_le(points[LEVELS - 1], 3 * points[LEVELS / 2 - 1]);
    ck_assert_int_ge(poorest_boss, points[LEVELS / 2]);
    ck_assert_int_ge(2 * aimed, 3 * followed);
}
END_TEST
