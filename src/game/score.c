#include "game/score.h"

#include "base/util.h"
#include "game/game.h"

int score_multiplier(const Game *game)
{
    const Rules *rules = &game->rules;
    return min_int(1 + game->stats.streak / rules->hits_per_multiple, rules->most_multiplier);
}

void combo_add_hit(Game *game)
{
    const int before = score_multiplier(game);
    game->stats.streak++;
    game->stats.best_multiplier = max_int(game->stats.best_multiplier, score_multiplier(game));
    if (score_multiplier(game) > before)
        game_report(game, EVENT_COMBO_RAISED, object_span(&game->paddle->object), COLOUR_ACCENT);
}

void combo_end(Game *game)
{
    if (score_multiplier(game) > 1)
        game_report(game, EVENT_COMBO_LOST, object_span(&game->paddle->object), COLOUR_QUIET);
    game->stats.streak = 0;
}

int score_add(Game *game, int points)
{
    const int added = game->unearned ? 0 : scaled(points, game->rules.points_percent, 100);
    game->player.score += added;
    game->stats.points += added;
    game->stats.earned |= !game->unearned;
    return added;
}

void score_add_bonus(Game *game)
{
    if (game->stats.earned)
        game->stats.bonus =
            score_add(game, game->rules.bonus_per_multiple * game->stats.best_multiplier);
}
