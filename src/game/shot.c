#include "game/shot.h"

#include "base/util.h"
#include "game/damage.h"
#include "game/enemy.h"
#include "game/game.h"

enum { MAX_SHOTS = 32 };

static void fire(Pool *pool, Vector position, Vector velocity)
{
    Shot *shot = pool_take(pool);
    if (shot)
        shot->object = (Object){true, position, velocity, .shape.radius = HALF_UNIT};
}

void laser_update(Game *game)
{
    const Vector muzzle = {game->paddle->object.position.x, paddle_rest_y(game->paddle)};
    const Fixed speed = min_int(game_scaled(game, game->rules.shot_speed), ROW_HEIGHT);
    if (game->timers[POWER_LASER] > 0 && game->ticks % game->rules.reload_time == 0)
        fire(&game->objects.pools[KIND_SHOT], muzzle, (Vector){0, -speed});
}

void bullet_fire(Game *game, Vector position, Vector direction)
{
    fire(&game->objects.pools[KIND_BULLET], position,
         vector_resized(direction, game_scaled(game, game->rules.bullet_speed)));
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
    const bool hit = paddle_touches(game, &bullet->object);
    if (hit) {
        game_report(game, EVENT_PADDLE_HIT, object_span(object), HUE_RED);
        paddle_resize(game, -game->rules.bullet_damage);
        combo_end(game);
    }
    if (hit || row_at(bullet->object.position.y) >= game->grid.height)
        pool_release(&game->objects.pools[KIND_BULLET], bullet);
}

static void draw_shot(const void *object, void *context)
{
    draw_sprite(context, (Sprite){SPRITE_GLYPH, object, COLOUR_PADDLE,
                                  .glyph = {.ascii = '|', .unicode = L'│'}});
}

static void draw_bullet(const void *object, void *context)
{
    draw_sprite(context, (Sprite){SPRITE_GLYPH, object, COLOUR_BAD,
                                  .glyph = {.ascii = 'V', .unicode = L'▼'}});
}

const KindInfo SHOT_KIND = {sizeof(Shot), MAX_SHOTS, fly, collide_shot, draw_shot};
const KindInfo BULLET_KIND = {sizeof(Shot), MAX_SHOTS, fly, collide_bullet, draw_bullet};
