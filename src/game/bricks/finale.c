#include "game/bricks/finale.h"

#include "game/game.h"

Finale finale_for(const Game *game)
{
    const Level *level = &game->level;
    const int percent = game->rules.finale_percent;
    if (percent == 0 || level->boss != SPECIES_NONE || level->descent > 0)
        return (Finale){0};
    const int usual = scaled(game->bricks.first_count, percent, 100);
    return (Finale){.bricks = level->finale > 0 ? level->finale : usual};
}

void finale_update(Game *game)
{
    const int left = game->bricks.target_count;
    if (game->finale.on || left == 0 || left > game->finale.bricks)
        return;
    game->finale.on = true;
    game_report(game, EVENT_FINALE_BEGAN, object_span(&game->paddle->object), COLOUR_ACCENT)
        ->count = left;
}
