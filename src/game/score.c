#include "game/score.h"

#include "base/util.h"
#include "game/game.h"

enum { HITS_PER_MULTIPLE = 3, BONUS_PER_MULTIPLE = 500 };

int score_multiplier(const LevelStats *stats)
{
    return min_int(1 + stats->streak / HITS_PER_MULTIPLE, MAX_MULTIPLIER);
}

void score_note_direct_hit(LevelStats *stats)
{
    stats->streak++;
    stats->best_multiplier = max_int(stats->best_multiplier, score_multiplier(stats));
}

int score_add(Game *game, int points)
{
    const int added = points * DIFFICULTIES[game->player.difficulty].points_percent / 100;
    game->player.score += added;
    return added;
}

void score_add_bonus(Game *game)
{
    if (game->stats.hits > 0)
        game->stats.bonus = score_add(game, BONUS_PER_MULTIPLE * game->stats.best_multiplier);
}
