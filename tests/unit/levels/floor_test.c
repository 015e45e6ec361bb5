#include "game/ascent/ascent.h"
#include "levels/floor.h"
#include "run/simulation.h"
#include "support/test.h"

enum { SEEDS = 100 };

static bool is_mirrored(const Level *level)
{
    /* The bricks are in reading order, and a row's ends pair off. */
    for (int first = 0, last = 0; first < level->brick_count; first = ++last) {
        while (last + 1 < level->brick_count &&
               level->bricks[last + 1].span.row == level->bricks[first].span.row)
            last++;
        for (int left = first, right = last; left <= right; left++, right--) {
            const Placement *a = &level->bricks[left];
            const Placement *b = &level->bricks[right];
            const int sum = a->span.column + b->span.column + b->span.width;
            if (!bricks_equal(&a->brick, &b->brick) || sum < level->width || sum > level->width + 1)
                return false;
        }
    }
    return true;
}

/* No two walls touch, even at a corner, so a ball can go round each. */
static bool walls_stand_apart(const Level *level)
{
    const Span *before = NULL;
    for (const Placement *at = level->bricks; at < level->bricks + level->brick_count; at++) {
        if (brick_counts(&at->brick))
            continue;
        if (before &&
            (at->span.row != before->row || at->span.column < before->column + before->width + 2))
            return false;
        before = &at->span;
    }
    return true;
}

TEST_EACH(floors_are_mirrored_open_and_differ_from_seed_to_seed, ASCENT_FLOORS)
{
    int repeats = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Level level = floor_make(seed, _i);
        Level again = floor_make(seed, _i);
        Level next = floor_make(seed + 1, _i);
        ck_assert_msg(is_mirrored(&level) && walls_stand_apart(&level) &&
                          level.brick_count >= (level.boss ? 4 : 16) &&
                          levels_have_same_bricks(&level, &again) &&
                          (level.boss != SPECIES_NONE) == (_i % 3 == 2),
                      "seed %d, %d bricks", (int)seed, level.brick_count);
        repeats += levels_have_same_bricks(&level, &next);
        level_destroy(&level);
        level_destroy(&again);
        level_destroy(&next);
    }
    ck_assert_int_le(repeats, 1);
}
END_TEST

TEST_EACH(the_autopilot_clears_each_floor_with_no_perk, ASCENT_FLOORS)
{
    Player player = ascent_player(7, NORMAL, TIER_COUNT, 0);
    player.level_index = _i;
    Level level = floor_make(player.seed, _i);
    ck_assert(simulate(&level, player).cleared);
    level_destroy(&level);
}
END_TEST
