#include "game/bricks/finale.h"

#include "base/util.h"
#include "game/game.h"
#include "game/objects/shot.h"

Finale finale_for(const Game *game)
{
    const Level *level = &game->level;
    const int percent = game->rules.finale_percent;
    if (percent == 0 || level->boss != SPECIES_NONE || level->descent > 0)
        return (Finale){0};
    const int usual = scaled(game->bricks.first_count, percent, 100);
    return (Finale){.bricks = level->finale > 0 ? level->finale : usual};
}

Fixed finale_gun_offset(const Paddle *paddle)
{
    return paddle->object.shape.half_size.x - UNIT;
}

static void fire(Game *game, const Paddle *paddle)
{
    for (int side = -1; side <= 1; side++) {
        Shot *shot = shot_fire(game, paddle->object.position.x + side * finale_gun_offset(paddle));
        if (shot)
            shot->piercing = true;
    }
}

void finale_update(Game *game)
{
    Finale *finale = &game->finale;
    const int left = game->bricks.target_count;
    if (!finale->on && left > 0 && left <= finale->bricks) {
        finale->on = true;
        game_report(game, EVENT_FINALE_BEGAN, object_span(&game->paddle->object), COLOUR_ACCENT)
            ->count = left;
    }
    /* The paddles take turns, so that a team has no more shots than one player. */
    const int reload = max_int(game->rules.finale_reload, 1);
    if (finale->on && game->ticks % reload == 0)
        fire(game, game->paddles[game->ticks / reload % lane_count(game)]);
}
