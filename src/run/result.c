#include "run/result.h"

#include "store/ascents.h"
#include "store/kept_recordings.h"
#include "store/progress.h"

#include <string.h>

bool run_earns_medals(const Run *run)
{
    return level_offers_medals(&run->game->level) && !run->game->player.resumed &&
           run->category.assist == ASSIST_NONE;
}

LevelResult run_result(const Run *run)
{
    const Game *game = run->game;
    const LevelStats *stats = &game->stats;
    const Fate if_cleared = run_is_over(run) ? FATE_WON : FATE_CLEARED;
    return (LevelResult){
        .category = run->category,
        .level = game->player.level_index + 1,
        .game = run->id,
        .fate = game->phase == PHASE_CLEARED ? if_cleared : FATE_LOST,
        .points = stats->points < INT_MAX ? (int)stats->points : INT_MAX,
        .ticks = game->ticks,
        .bricks = stats->bricks,
        .balls_lost = stats->lives_lost,
        .combo = stats->best_multiplier,
        .medals = run_earns_medals(run) ? medals_earned(game) : 0,
    };
}

bool run_store_result(const Run *run, Profile *profile)
{
    const LevelResult result = run_result(run);
    if (result.fate == FATE_CLEARED && !run->set.repeats && run->category.kind == GAME_OF_LEVELS)
        profile_reach_level(profile, run->set.name, result.level + 1);
    /* The rest of a level that was begun earlier would set a best time that nobody could match. */
    return run->game->player.resumed || results_add(profile, result);
}

/* An ascent unlocks perks and tiers only if it began on the first floor and could be lost. */
static bool store_unlocks(Profile *profile, const SaveHeading *game)
{
    const Category *category = &game->category;
    if (!game->ended[0] || category->tier == 0 || category->first_level > 1 ||
        category->assist == ASSIST_PRACTICE)
        return true;
    const int floors_cleared = game->player.level_index + (game->player.lives > 0);
    return profile_note_ascent(profile, game->game, category->tier,
                               min_int(floors_cleared, ASCENT_FLOORS));
}

/* Keeps the recording too, if the score is among the best. */
static bool store_score(Profile *profile, const SaveHeading *game, Slice recording)
{
    Score score = score_for(profile, &game->category, &game->player);
    score.game = game->game;
    if (game->ended[0]) {
        memcpy(score.name, game->name, sizeof score.name);
        memcpy(score.date, game->ended, sizeof score.date);
    }
    Scores scores = scores_load(profile, NULL);
    const Scores table = scores_table(&scores, &score.category);
    bool listed = false;
    for (int i = 0; i < table.count; i++)
        listed |= table.list[i].game == score.game;
    bool stored = scores_enter(profile, score);
    if (stored && recording.length > 0 &&
        (listed || scores_rank(table, score.points) < TOP_SCORES)) {
        if (!listed && table.count == TOP_SCORES)
            recording_drop(profile, &table.list[TOP_SCORES - 1]);
        stored = recording_keep(profile, &score, recording);
    }
    scores_destroy(&scores);
    return stored;
}

bool store_earnings(Profile *profile, const SaveHeading *game, const Run *run, Slice recording)
{
    const bool result = !run || run_store_result(run, profile);
    const bool unlocks = store_unlocks(profile, game);
    return store_score(profile, game, recording) && result && unlocks;
}
