#include "game/shot.h"

#include "base/util.h"
#include "game/damage.h"
#include "game/enemy.h"
#include "game/game.h"

enum {
    MAX_SHOTS = 32,
    RELOAD = SECONDS(15) / 100,
    SHOT_SPEED = PER_SECOND(36),
    BULLET_SPEED = PER_SECOND(15),
    BULLET_BITE = 2, /* columns off the paddle */
};

static void fire(Pool *pool, Vector position, Vector velocity)
{
    Shot *shot = pool_take(pool);
    if (shot)
        shot->object = (Object){true, position, velocity, .shape.radius = HALF_UNIT};
}

void laser_update(Game *game)
{
    const Vector muzzle = {game->paddle.object.position.x, paddle_rest_y(&game->paddle)};
    const Fixed speed = min_int(game_scaled(game, SHOT_SPEED), ROW_HEIGHT);
    if (game->timers[POWER_LASER] > 0 && game->ticks % RELOAD == 0)
        fire(&game->objects.pools[KIND_SHOT], muzzle, (Vector){0, -speed});
}

void bullet_fire(Game *game, Vector position, Vector direction)
{
    fire(&game->objects.pools[KIND_BULLET], position,
         vector_resized(direction, game_scaled(game, BULLET_SPEED)));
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
    pool_release(&game->objects.pools[KIND_SHOT], shot);
    damage_brick(game, left, FORCE_HIT);
    if (right != left)
        damage_brick(game, right, FORCE_HIT);
}

static void collide_bullet(void *object, void *context)
{
    Shot *bullet = object;
    Game *game = context;
    const bool hit = game_paddle_touches(game, &bullet->object);
    if (hit) {
        events_add(&game->events, (Event){EVENT_PADDLE_HIT, object_span(object), HUE_RED, 0});
        paddle_resize(&game->paddle, &game->grid, -BULLET_BITE);
        game->stats.streak = 0;
    }
    if (hit || row_at(bullet->object.position.y) >= game->grid.height)
        pool_release(&game->objects.pools[KIND_BULLET], bullet);
}

const KindInfo SHOT_KIND = {sizeof(Shot), MAX_SHOTS, fly, collide_shot};
const KindInfo BULLET_KIND = {sizeof(Shot), MAX_SHOTS, fly, collide_bullet};
