#include "game/score.h"

#include "base/util.h"
#include "game/game.h"

enum { HITS_PER_MULTIPLE = 3, BONUS_PER_MULTIPLE = 500 };

int score_multiplier(const Tally *tally)
{
    return min_int(1 + tally->streak / HITS_PER_MULTIPLE, MAX_MULTIPLIER);
}

void score_note_direct_hit(Tally *tally)
{
    tally->streak++;
    tally->best_multiplier = max_int(tally->best_multiplier, score_multiplier(tally));
}

int score_add(Game *game, int points)
{
    const int added = points * DIFFICULTIES[game->standing.difficulty].points_percent / 100;
    game->standing.score += added;
    return added;
}

void score_add_bonus(Game *game)
{
    if (game->tally.hits > 0)
        game->tally.bonus = score_add(game, BONUS_PER_MULTIPLE * game->tally.best_multiplier);
}
