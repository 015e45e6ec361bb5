#include "run/result.h"

#include "store/assist.h"

#include <string.h>

bool run_earns_medals(const Run *run)
{
    return level_offers_medals(&run->game->level) && !run->game->player.resumed &&
           category_assist(&run->category) == ASSIST_NONE;
}

static uint64_t game_number(const Run *run)
{
    const Category *category = &run->category;
    const uint64_t start = (uint64_t)category->first_level << 8 | category->difficulty;
    return random_next(&(Random){run->game->player.seed}) ^ start ^
           slice_hash(slice_of(run->set.name));
}

LevelResult run_result(const Run *run)
{
    const Game *game = run->game;
    const LevelStats *stats = &game->stats;
    const Fate if_cleared = run_is_over(run) ? FATE_WON : FATE_CLEARED;
    LevelResult result = {
        .difficulty = run->category.difficulty,
        .level = game->player.level_index + 1,
        .game = game_number(run),
        .fate = game->phase == PHASE_CLEARED ? if_cleared : FATE_LOST,
        .points = stats->points < INT_MAX ? (int)stats->points : INT_MAX,
        .ticks = game->ticks,
        .bricks = stats->bricks,
        .balls_lost = stats->lives_lost,
        .combo = stats->best_multiplier,
        .medals = run_earns_medals(run) ? medals_earned(game) : 0,
    };
    memcpy(result.table, run->category.pack, sizeof result.table);
    return result;
}

Results run_store_result(const Run *run, Profile *profile)
{
    const LevelResult result = run_result(run);
    if (result.fate == FATE_CLEARED && !run->set.repeats && run->game->player.climb.tier == 0)
        profile_reach_level(profile, run->set.name, result.level + 1);
    /* The rest of a level that was begun earlier would set a best time that nobody could match. */
    return run->game->player.resumed ? results_load(profile) : results_add(profile, &result);
}
