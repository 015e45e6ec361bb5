#include "game/forecast.h"

#include "base/util.h"
#include "game/damage.h"
#include "game/enemy.h"
#include "game/engine/step.h"

#include <stdlib.h>

enum { FARTHEST_LOOK = SECONDS(5) };

Landing forecast_landing(const Game *game, const Object *ball)
{
    const Fixed rest_y = paddle_rest_y(game->paddle);
    const Fixed fall = ball->velocity.y > 0 ? rest_y - ball->position.y : rest_y + ball->position.y;
    const int ticks = max_int(fall, 0) / max_int(abs(ball->velocity.y), 1) + 1;

    /* Bouncing between two walls is flying straight through their mirror images. */
    const int64_t room = (int64_t)game->grid.width * UNIT - BALL_SIZE;
    const int64_t unfolded = ball->position.x - BALL_SIZE / 2 + (int64_t)ball->velocity.x * ticks;
    const int64_t folded = llabs(unfolded) % (2 * room);
    return (Landing){(Fixed)(folded > room ? 2 * room - folded : folded) + BALL_SIZE / 2, ticks};
}

int forecast_hit(const Game *game, Vector position, Vector velocity)
{
    const int steps = steps_needed(game->ball_speed);
    const Force force = game->timers[POWER_ENERGY] > 0 ? FORCE_ENERGY : FORCE_HIT;
    Vector stride = {velocity.x / steps, velocity.y / steps};
    for (int taken = 0; taken < FARTHEST_LOOK * steps; taken++) {
        Contacts contacts;
        step(&game->grid, &position, &stride, &contacts);
        if (game->boss && objects_overlap(&game->boss->object, &(Object){.position = position}))
            return taken / steps;
        for (int i = 0; i < contacts.count; i++) {
            if (brick_yields(game, contacts.ids[i], force))
                return taken / steps + (game->boss ? FARTHEST_LOOK : 0);
        }
        if (position.y > paddle_rest_y(game->paddle))
            break;
    }
    return -1;
}
