#include "game/objects/shot.h"

#include "base/util.h"
#include "game/bricks/damage.h"
#include "game/game.h"
#include "game/objects/enemy.h"

enum { MAX_SHOTS = 32 };

Shot *shot_fire(Game *game, Fixed x)
{
    const Fixed speed = min_int(game_scaled(game, game->rules.shot_speed), ROW_HEIGHT);
    Shot *shot = pool_take(&game->objects.pools[KIND_SHOT]);
    if (shot)
        shot->object = (Object){
            true, {x, paddle_rest_y(game->paddle)}, {0, -speed}, .shape.radius = HALF_UNIT};
    return shot;
}

void laser_update(Game *game, const Paddle *paddle)
{
    const int rate = game->rules.shots_per_minute;
    const bool turret =
        rate > 0 && game->phase == PHASE_PLAYING && game->ticks % (SECONDS(60) / rate) == 0;
    if (turret || (game->timers[POWER_LASER] > 0 && game->ticks % game->rules.reload_time == 0))
        shot_fire(game, paddle->object.position.x);
}

static void fly(void *object, void *context)
{
    (void)context;
    object_move(object);
}

static void collide_shot(void *object, void *context)
{
    Shot *shot = object;
    Game *game = context;
    const Vector at = shot->object.position;
    const BrickId left = grid_at(&game->grid, column_at(at.x - HALF_UNIT), row_at(at.y));
    const BrickId right = grid_at(&game->grid, column_at(at.x + HALF_UNIT - 1), row_at(at.y));
    if (left == NO_BRICK && right == NO_BRICK && !enemies_shoot(game, &shot->object))
        return;
    if (!shot->piercing || at.y < 0)
        pool_release(&game->objects.pools[KIND_SHOT], shot);
    const Force usual = shot->piercing ? FORCE_BLAST : FORCE_HIT;
    const Force force = game->rules.explosive_shots ? FORCE_EXPLOSIVE : usual;
    damage_brick(game, left, force);
    if (right != left)
        damage_brick(game, right, force);
}

static void draw_shot(const void *object, void *context)
{
    const Shot *shot = object;
    const Glyph plain = {.ascii = '|', .unicode = L'│'};
    const Glyph piercing = {.ascii = '^', .unicode = L'▲'};
    draw_sprite(context,
                (Sprite){SPRITE_GLYPH, object, shot->piercing ? COLOUR_ACCENT : COLOUR_PADDLE,
                         .glyph = shot->piercing ? piercing : plain});
}

const KindInfo SHOT_KIND = {sizeof(Shot), MAX_SHOTS, fly, collide_shot, draw_shot};
