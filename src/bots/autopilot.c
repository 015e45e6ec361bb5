#include "bots/autopilot.h"

#include "base/util.h"
#include "game/ascent/deal.h"
#include "game/ascent/outlook.h"
#include "game/objects/attack.h"
#include "game/objects/capsule.h"
#include "game/objects/forecast.h"
#include "game/score/flight.h"

#include <limits.h>
#include <stdlib.h>

enum {
    SERVE_DELAY = SECONDS(1) / 2,
    PLAN_LIFE = SECONDS(1) / 2,
    PLAN_AHEAD = SECONDS(3) / 2,
    SPARE_TICKS = 6,
    PASS_WORTH = 600,
    TIME_TO_AIM = SECONDS(1) / 2,
    DODGE_MARGIN = 2 * UNIT,
};

typedef struct Threat {
    const Game *game;
    const Paddle *paddle;
    const Ball *ball; /* the first to come down that can be reached */
    Landing landing;
    int urgency;
} Threat;

static bool within_reach(const Paddle *paddle, Fixed x, Fixed slack, int ticks)
{
    return abs(x - paddle->exact_x) - slack <= (int64_t)FULL_STEER * ticks;
}

static void consider_ball(const void *object, void *context)
{
    const Ball *ball = object;
    Threat *threat = context;
    const Game *game = threat->game;
    if (ball->held || ball->object.position.y > game->paddle->object.position.y + HALF_UNIT)
        return;
    const Landing landing = forecast_landing(game, &ball->object);
    /* A ball that lands on the line between two lanes is for both. */
    const Paddle *paddle = threat->paddle;
    if (landing.x < paddle->left - UNIT || landing.x > paddle->right + UNIT)
        return;
    const bool savable =
        within_reach(paddle, landing.x, paddle->object.shape.half_size.x, landing.ticks);
    const int urgency = landing.ticks + (savable ? 0 : SECONDS(60));
    if (!threat->ball || urgency < threat->urgency)
        *threat = (Threat){game, paddle, ball, landing, urgency};
}

/* What a script thinks that a hit is worth. Each four ticks of flight take off one. */
enum {
    WORTH_BRICK = 80,
    WORTH_GIFT = 60, /* more, for a brick that explodes or holds a good capsule */
    WORTH_COMBO_STEP = 200,
    WORTH_BOSS = 300,
    WORTH_SHIELD = 500,
    WORTH_WEAK_POINT = 600,
};

static int worth_of_brick(const Game *game, const Course *course)
{
    const Brick *brick = field_brick(game, course->brick);
    if (brick->kind == BRICK_SHIELD)
        return WORTH_SHIELD;
    const bool gift = brick->drop != POWER_NONE && POWERS[brick->drop].nature == NATURE_GOOD;
    const int hits = combo_hits_for(game, course->flight, course->velocity);
    return WORTH_BRICK + WORTH_COMBO_STEP * hits / game->rules.hits_per_multiple +
           (gift || brick->kind == BRICK_EXPLOSIVE ? WORTH_GIFT : 0);
}

/* In an ascent only the score counts, so this compares the return with the multiplier as it is. */
static int worth_to_build(const Game *game, const Course *course)
{
    enum { HIGHEST = 100000 };
    const int64_t now =
        build_award(&game->ascent.build, BRICK_POINTS, IS_BLASTED | IS_PIERCED).total;
    const int64_t worth = 100 * (outlook_of_course(game, course).worth / 8) / (now + 1) * 8;
    return worth < HIGHEST ? (int)worth : HIGHEST;
}

static int worth_of(const Game *game, const Course *course)
{
    static const int BY_TARGET[] = {
        [TARGET_BOSS] = WORTH_BOSS, [TARGET_WEAK_POINT] = WORTH_WEAK_POINT};
    const int worth =
        course->target == TARGET_BRICK ? worth_of_brick(game, course) : BY_TARGET[course->target];
    if (game->ascent.on)
        return worth_to_build(game, course) + worth / 4;
    return worth > 0 ? worth - course->ticks / 4 : 0;
}

/* The worth of a return from each of the paddle's columns. */
typedef struct Choices {
    int worth[MAX_FIELD_WIDTH];
    int count;
} Choices;

/* A script that errs prefers a place whose neighbours are good as well. */
static int worth_around(const Choices *choices, int place, int spread)
{
    int sum = 0;
    for (int i = max_int(place - spread, 0); i <= min_int(place + spread, choices->count - 1); i++)
        sum += choices->worth[i] * (spread + 1 - abs(i - place));
    return sum;
}

/* Tries each place that the paddle could take, and keeps the one whose return is worth most. */
static Fixed choose_aim(const Autopilot *pilot, const Game *game, Landing landing)
{
    const Paddle *paddle = game->paddles[pilot->lane];
    const Fixed half = paddle->object.shape.half_size.x;
    const Vector from = {landing.x, paddle_rest_y(paddle)};
    /* With no hit in sight, it tries another angle each time. */
    const Fixed usable = max_int(half - pilot->margin, UNIT);
    Fixed best = landing.x +
                 scaled(usable, (pilot->steady ? paddle->deeds.returns : game->ticks) % 7 - 3, 5);
    if (pilot->aimless)
        return best;

    const Fixed first = (column_at(landing.x) - paddle->width + 1) * UNIT + half;
    Choices choices = {.count = paddle->width};
    for (int i = 0; i < choices.count; i++) {
        const Fixed offset = from.x - paddle_within_lane(paddle, first + i * UNIT);
        const Course course =
            forecast_course(game, from, paddle_deflection(game, paddle, offset, 0), landing.ticks);
        choices.worth[i] = worth_of(game, &course);
        const bool passes = lane_towards(game, pilot->lane, course.velocity.x) != paddle;
        if (pilot->passing == (passes ? PASSES_ON_PURPOSE : PASSES_UNWILLINGLY))
            choices.worth[i] += choices.worth[i] + PASS_WORTH;
    }
    for (int i = 1, most = 0; i < choices.count - 1; i++) {
        const Fixed centre = first + i * UNIT;
        const int worth = worth_around(&choices, i, pilot->margin / UNIT);
        if (worth > most && centre == paddle_within_lane(paddle, centre) &&
            abs(from.x - centre) <= usable &&
            within_reach(paddle, centre, 0, landing.ticks - 1 - pilot->delay)) {
            best = centre;
            most = worth;
        }
    }
    return best;
}

typedef struct Prize {
    const Threat *threat;
    int delay;
    Fixed x;
    int ticks; /* until the capsule comes down */
} Prize;

/* A good capsule is worth fetching if the paddle can be back in time, or has balls to spare. */
static void consider_capsule(const void *object, void *context)
{
    const Capsule *capsule = object;
    Prize *prize = context;
    const Threat *threat = prize->threat;
    const Vector at = capsule->object.position;
    const int ticks = (threat->game->paddle->object.position.y - at.y) / capsule->object.velocity.y;
    const int way_back = abs(threat->landing.x - at.x) / FULL_STEER + SPARE_TICKS + prize->delay;
    if (POWERS[capsule->power].nature == NATURE_GOOD && ticks >= 0 && ticks < prize->ticks &&
        lane_at(threat->game, at.x) == threat->paddle &&
        within_reach(threat->paddle, at.x, capsule->object.shape.half_size.x, ticks) &&
        (!threat->ball || threat->game->objects.pools[KIND_BALL].live > 2 ||
         ticks + way_back < threat->landing.ticks))
        *prize = (Prize){threat, prize->delay, at.x, ticks};
}

/* The nearest place that puts one of the finale's guns below a brick. */
static Fixed below_nearest_brick(const Game *game, const Paddle *paddle)
{
    const Fixed x = paddle->exact_x;
    const Fixed gun = finale_gun_offset(paddle);
    Fixed nearest = INT32_MAX;
    for (int i = 0; i < 3 * game->bricks.target_count; i++) {
        const Fixed brick = span_centre(field_span(game, game->bricks.targets[i / 3])).x;
        const Fixed place = brick + (i % 3 - 1) * gun;
        if (abs(place - paddle_within_lane(paddle, place)) <= UNIT &&
            abs(place - x) < abs(nearest - x))
            nearest = place;
    }
    return nearest == INT32_MAX ? x : nearest;
}

static Intent play(Autopilot *pilot, const Threat *threat, Fixed rest)
{
    const Game *game = threat->game;
    Prize prize = {.threat = threat, .delay = pilot->delay, .ticks = PLAN_AHEAD};
    pool_inspect(&game->objects.pools[KIND_CAPSULE], consider_capsule, &prize);
    if (prize.ticks < PLAN_AHEAD)
        return (Intent){prize.x, false};
    if (game->finale.on) {
        rest = below_nearest_brick(game, threat->paddle);
        const int way_back = abs(threat->landing.x - rest) / FULL_STEER + pilot->delay;
        if (way_back + TIME_TO_AIM < threat->landing.ticks)
            return (Intent){rest, false};
    }
    if (!threat->ball || threat->ball->object.velocity.y < 0 || threat->landing.ticks > PLAN_AHEAD)
        return (Intent){rest, false};
    if (abs(threat->landing.x - pilot->plan_for) > HALF_UNIT || ++pilot->plan_age > PLAN_LIFE) {
        pilot->plan_for = threat->landing.x;
        pilot->plan_age = 0;
        pilot->aim = choose_aim(pilot, game, threat->landing);
    }
    return (Intent){pilot->aim, true};
}

Intent autopilot_intent(Autopilot *pilot, const Game *game, Fixed rest)
{
    const Paddle *paddle = game->paddles[pilot->lane];
    Threat threat = {game, .paddle = paddle};
    pool_inspect(&game->objects.pools[KIND_BALL], consider_ball, &threat);
    Intent intent = play(pilot, &threat, rest);
    const int strike = attack_soonest(game);
    if (strike == INT_MAX)
        return intent;

    intent.x = paddle_within_lane(paddle, intent.x);
    const int trip = abs(intent.x - paddle->exact_x) / FULL_STEER + SPARE_TICKS + pilot->delay;
    const bool last_ball_first = intent.for_ball &&
                                 game->objects.pools[KIND_BALL].live <= lanes_usual_balls(game) &&
                                 threat.landing.ticks < strike + trip + SPARE_TICKS;
    const bool safe = !attack_threatens(game, paddle, intent.x, DODGE_MARGIN) && trip < strike;
    return last_ball_first || safe ? intent
                                   : (Intent){attack_shelter(game, paddle, DODGE_MARGIN), false};
}

Input autopilot_steer(Autopilot *pilot, const Game *game, Fixed x)
{
    const Paddle *paddle = game->paddles[pilot->lane];
    Fixed steer = clamp(x - paddle->exact_x, -FULL_STEER, FULL_STEER);
    if (steer == 0 && game->timers[POWER_GHOST] > 0) /* it must keep moving to stay solid */
        steer = paddle->exact_x > (paddle->left + paddle->right) / 2 ? -UNIT / 8 : UNIT / 8;
    pilot->serve_wait = (pilot->serve_wait + 1) % SERVE_DELAY;
    return (Input){.steer = steer,
                   .serve = pilot->serve_wait == 0,
                   .choice = ascent_is_choosing(game) ? chooser_choose(game, pilot->marksmanship)
                                                      : NO_CHOICE};
}

Input autopilot_input(Autopilot *pilot, const Game *game)
{
    return autopilot_steer(pilot, game,
                           autopilot_intent(pilot, game, game->paddles[pilot->lane]->exact_x).x);
}
