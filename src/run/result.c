#include "run/result.h"

#include "store/ascents.h"
#include "store/kept_recordings.h"
#include "store/progress.h"

#include <string.h>

bool run_earns_medals(const Run *run)
{
    return level_offers_medals(&run->game->level) && !run->game->player.resumed &&
           run->category.assist == ASSIST_NONE && run->category.team == 0;
}

LevelResult run_result(const Run *run)
{
    const Game *game = run->game;
    const LevelStats *stats = &game->stats;
    const Fate if_cleared =
        run_is_over(run) || game->player.climb.floors == ASCENT_FLOORS ? FATE_WON : FATE_CLEARED;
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

/* An ascent unlocks something only if it began on the first floor and could be lost. */
static bool store_unlocks(Profile *profile, const Category *category, uint64_t game,
                          const Player *player)
{
    return category->tier == 0 || category->first_level > 1 ||
           category->assist == ASSIST_PRACTICE || profile_note_ascent(profile, game, player);
}

bool run_store_result(const Run *run, Profile *profile)
{
    const LevelResult result = run_result(run);
    if (result.fate == FATE_CLEARED && !run->set.repeats && run->category.kind == GAME_OF_LEVELS)
        profile_reach_level(profile, run->set.name, result.level + 1);
    /* A win is stored at the summit, since the climb after it may never be finished. */
    if (result.fate == FATE_WON && run->game->ascent.on &&
        !store_unlocks(profile, &run->category, run->id, &run->game->player))
        return false;
    /* The rest of a level that was begun earlier would set a best time that nobody could match. */
    return run->game->player.resumed || results_add(profile, result);
}

static bool is_in(Scores table, uint64_t game)
{
    for (int i = 0; i < table.count; i++) {
        if (table.list[i].game == game)
            return true;
    }
    return false;
}

/*
 * A game keeps its recording while it is in the top ten, or is its player's best. A new score can
 * push out the player's own earlier best, and whichever game is now eleventh.
 */
static bool keep_recordings(Profile *profile, const Score *own, Slice recording)
{
    ScoreBook book = score_book_load(profile);
    Scores tops = scores_of_book(&book, false);
    const Scores top = scores_table(&tops, &own->category);
    const PlayerId player = profile_identify(profile, own->player, own->name).id;
    int table = book.table_count - 1;
    while (table >= 0 && categories_compare(&book.tables[table], &own->category) != 0)
        table--;
    score_book_mark_bests(&book, table);
    const BookEntry *eleventh = NULL;
    bool listed = is_in(top, own->game);
    for (int i = 0; i < book.count; i++) {
        const BookEntry *entry = &book.entries[i];
        if (entry->table != table || is_in(top, entry->game))
            continue;
        if (!eleventh || entry->points > eleventh->points)
            eleventh = entry;
        listed |= entry->best && entry->game == own->game;
        if (!entry->best && book.names[entry->who].id == player)
            recording_drop(profile, &(Score){.game = entry->game});
    }
    if (eleventh && !eleventh->best)
        recording_drop(profile, &(Score){.game = eleventh->game});
    scores_destroy(&tops);
    score_book_destroy(&book);
    return !listed || recording.length == 0 || recording_keep(profile, own, recording);
}

static bool store_score(Profile *profile, const SaveHeading *game, Slice recording)
{
    Score score = score_for(profile, &game->category, &game->player);
    score.game = game->game;
    if (game->ended[0]) {
        memcpy(score.name, game->name, sizeof score.name);
        memcpy(score.date, game->ended, sizeof score.date);
    }
    return scores_enter(profile, score) && keep_recordings(profile, &score, recording);
}

bool store_earnings(Profile *profile, const SaveHeading *game, const Run *run, Slice recording)
{
    const bool result = !run || run_store_result(run, profile);
    const bool unlocks =
        !game->ended[0] || store_unlocks(profile, &game->category, game->game, &game->player);
    return store_score(profile, game, recording) && result && unlocks;
}
