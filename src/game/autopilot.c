#include "game/autopilot.h"

#include "base/util.h"
#include "game/ball.h"
#include "game/forecast.h"

#include <limits.h>
#include <stdlib.h>

enum { SERVE_DELAY = SECONDS(1) / 2, PLAN_LIFE = SECONDS(1) / 2, PLAN_AHEAD = SECONDS(3) / 2 };

typedef struct Watch {
    const Game *game;
    const Ball *ball; /* the first to come down that can be reached */
    Landing landing;
    int urgency;
} Watch;

static bool within_reach(const Game *game, Fixed x, Fixed slack, int ticks)
{
    return abs(x - game->paddle.exact_x) - slack <= (int64_t)FULL_STEER * ticks;
}

static void watch_ball(const void *object, void *context)
{
    const Ball *ball = object;
    Watch *watch = context;
    const Game *game = watch->game;
    if (ball->held || ball->object.position.y > game->paddle.object.position.y + HALF_UNIT)
        return;
    const Landing landing = forecast_landing(game, &ball->object);
    const bool savable =
        within_reach(game, landing.x, game->paddle.object.shape.half_size.x, landing.ticks);
    const int urgency = landing.ticks + (savable ? 0 : SECONDS(60));
    if (!watch->ball || urgency < watch->urgency)
        *watch = (Watch){game, ball, landing, urgency};
}

/* Tries each place the paddle could take, and keeps the one whose return hits a brick soonest. */
static Fixed choose_aim(const Game *game, Landing landing)
{
    const Paddle *paddle = &game->paddle;
    const Fixed half = paddle->object.shape.half_size.x;
    const Vector from = {landing.x, paddle_rest_y(paddle)};
    Fixed best = landing.x;
    int best_ticks = INT_MAX;
    for (int left = column_at(landing.x) - paddle->width + 2; left < column_at(landing.x); left++) {
        const Fixed centre = left * UNIT + half;
        if (left < 0 || left + paddle->width > game->grid.width ||
            !within_reach(game, centre, 0, landing.ticks - 1))
            continue;
        const Vector course = paddle_deflection(paddle, from.x - centre, 0, game_ball_speed(game));
        const int ticks = forecast_hit(game, from, course);
        if (ticks >= 0 && ticks < best_ticks) {
            best = centre;
            best_ticks = ticks;
        }
    }
    return best;
}

static Fixed destination(Autopilot *pilot, const Game *game)
{
    Watch watch = {.game = game};
    pool_inspect(&game->objects.pools[KIND_BALL], watch_ball, &watch);
    if (!watch.ball || watch.ball->object.velocity.y < 0 || watch.landing.ticks > PLAN_AHEAD)
        return game->paddle.exact_x;
    if (abs(watch.landing.x - pilot->plan_for) > HALF_UNIT || ++pilot->plan_age > PLAN_LIFE) {
        pilot->plan_for = watch.landing.x;
        pilot->plan_age = 0;
        pilot->aim = choose_aim(game, watch.landing);
    }
    return pilot->aim;
}

Input autopilot_input(Autopilot *pilot, const Game *game)
{
    pilot->serve_wait = game->phase == PHASE_SERVING ? pilot->serve_wait + 1 : 0;
    return (Input){
        .steer = clamp(destination(pilot, game) - game->paddle.exact_x, -FULL_STEER, FULL_STEER),
        .serve = pilot->serve_wait > SERVE_DELAY,
    };
}
