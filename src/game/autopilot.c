#include "game/autopilot.h"

#include "base/util.h"
#include "game/capsule.h"
#include "game/forecast.h"

#include <limits.h>
#include <stdlib.h>

enum {
    SERVE_DELAY = SECONDS(1) / 2,
    PLAN_LIFE = SECONDS(1) / 2,
    PLAN_AHEAD = SECONDS(3) / 2,
    SPARE_TICKS = 6,
};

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
    /* With no hit in sight, it tries another angle each time. */
    Fixed best = landing.x + scaled(half, game->ticks % 7 - 3, 5);
    int best_ticks = INT_MAX;
    for (int left = column_at(landing.x) - paddle->width + 2; left < column_at(landing.x); left++) {
        const Fixed centre = left * UNIT + half;
        if (left < 0 || left + paddle->width > game->grid.width ||
            !within_reach(game, centre, 0, landing.ticks - 1))
            continue;
        const Vector course = paddle_deflection(paddle, from.x - centre, 0, game->ball_speed);
        const int ticks = forecast_hit(game, from, course);
        if (ticks >= 0 && ticks < best_ticks) {
            best = centre;
            best_ticks = ticks;
        }
    }
    return best;
}

typedef struct Errand {
    const Watch *watch;
    Fixed x;
    int ticks; /* until the capsule comes down */
} Errand;

/* A good capsule is worth fetching if the paddle can be back in time, or has balls to spare. */
static void watch_capsule(const void *object, void *context)
{
    const Capsule *capsule = object;
    Errand *errand = context;
    const Watch *watch = errand->watch;
    const Vector at = capsule->object.position;
    const int ticks = (watch->game->paddle.object.position.y - at.y) / capsule->object.velocity.y;
    const int way_back = abs(watch->landing.x - at.x) / FULL_STEER + SPARE_TICKS;
    if (POWERS[capsule->power].nature == NATURE_GOOD && ticks >= 0 && ticks < errand->ticks &&
        within_reach(watch->game, at.x, capsule->object.shape.half_size.x, ticks) &&
        (!watch->ball || watch->game->objects.pools[KIND_BALL].live > 2 ||
         ticks + way_back < watch->landing.ticks))
        *errand = (Errand){watch, at.x, ticks};
}

static Fixed destination(Autopilot *pilot, const Game *game)
{
    Watch watch = {.game = game};
    pool_inspect(&game->objects.pools[KIND_BALL], watch_ball, &watch);
    Errand errand = {.watch = &watch, .ticks = PLAN_AHEAD};
    pool_inspect(&game->objects.pools[KIND_CAPSULE], watch_capsule, &errand);
    if (errand.ticks < PLAN_AHEAD)
        return errand.x;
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
    Fixed steer = clamp(destination(pilot, game) - game->paddle.exact_x, -FULL_STEER, FULL_STEER);
    if (steer == 0 && game->timers[POWER_GHOST] > 0) /* it must keep moving to stay solid */
        steer = game->paddle.exact_x > game->grid.width * HALF_UNIT ? -UNIT / 8 : UNIT / 8;
    pilot->serve_wait = (pilot->serve_wait + 1) % SERVE_DELAY;
    return (Input){.steer = steer, .serve = pilot->serve_wait == 0};
}
