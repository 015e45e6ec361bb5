#include "game/objects/forecast.h"

#include "base/util.h"
#include "game/bricks/damage.h"
#include "game/engine/step.h"
#include "game/objects/enemy.h"

#include <stdlib.h>

enum { FARTHEST_LOOK = SECONDS(5) };

/* Bouncing between two walls is flying straight through their mirror images. */
Fixed forecast_x(const Game *game, const Object *object, int ticks)
{
    const Fixed half = object->shape.half_size.x;
    const int64_t room = (int64_t)game->grid.width * UNIT - 2 * (int64_t)half;
    const int64_t unfolded = object->position.x - half + (int64_t)object->velocity.x * ticks;
    const int64_t folded = llabs(unfolded) % (2 * room);
    return (Fixed)(folded > room ? 2 * room - folded : folded) + half;
}

Landing forecast_landing(const Game *game, const Object *ball)
{
    const Fixed rest_y = paddle_rest_y(game->paddle);
    const Fixed fall = ball->velocity.y > 0 ? rest_y - ball->position.y : rest_y + ball->position.y;
    const int ticks = max_int(fall, 0) / max_int(abs(ball->velocity.y), 1) + 1;
    return (Landing){forecast_x(game, ball, ticks), ticks};
}

/* What to add to the time of a hit on the boss, or -1 if a ball there and then would miss it. */
static int boss_handicap(const Game *game, Vector position, int ticks)
{
    Enemy boss = *game->boss;
    if (abs(position.y - boss.object.position.y) > boss.object.shape.half_size.y)
        return -1;
    boss.object.velocity.x = enemy_stride(game, &boss);
    boss.object.position.x = forecast_x(game, &boss.object, ticks);
    if (!objects_overlap(&boss.object, &(Object){.position = position}))
        return -1;
    return enemy_is_weak_at(game, &boss, position.x) ? 0 : FARTHEST_LOOK;
}

int forecast_hit(const Game *game, Vector position, Vector velocity, int wait)
{
    const int steps = steps_needed(game->ball_speed);
    const Force force = game->timers[POWER_ENERGY] > 0 ? FORCE_ENERGY : FORCE_HIT;
    Vector stride = {velocity.x / steps, velocity.y / steps};
    for (int taken = 0; taken < FARTHEST_LOOK * steps; taken++) {
        Contacts contacts;
        step(&game->grid, &position, &stride, &contacts);
        const int handicap = game->boss ? boss_handicap(game, position, wait + taken / steps) : -1;
        if (handicap >= 0)
            return taken / steps + handicap;
        for (int i = 0; i < contacts.count; i++) {
            if (brick_yields(game, contacts.ids[i], force))
                return taken / steps + (game->boss ? 2 * FARTHEST_LOOK : 0);
        }
        if (position.y > paddle_rest_y(game->paddle))
            break;
    }
    return -1;
}
