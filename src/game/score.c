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
    versus_note_combo(game);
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
    const Rules *rules = &game->rules;
    const int percent = rules->points_percent * (100 + rules->extra_points_percent) / 100;
    const int added = game->unearned ? 0 : scaled(points, percent, 100);
    const int64_t before = game->player.score;
    game->player.score += added;
    game->stats.points += added;
    const int step = rules->points_per_life;
    if (step > 0 && game->player.score / step > before / step && game->player.lives < MAX_LIVES) {
        game->player.lives++;
        game_report(game, EVENT_LIFE_EARNED, object_span(&game->paddle->object), COLOUR_GOOD);
    }
    game->stats.earned |= !game->unearned;
    return added;
}

void score_add_bonus(Game *game)
{
    if (game->stats.earned)
        game->stats.bonus =
            score_add(game, game->rules.bonus_per_multiple * game->stats.best_multiplier);
}
