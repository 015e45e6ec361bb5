#include "game/ball.h"

#include "base/util.h"
#include "game/damage.h"
#include "game/game.h"
#include "game/step.h"

#include <stdlib.h>

enum {
    /* A course keeps these ratios between its long and its short side. */
    STEEPEST = 5,
    FLATTEST = 2,
    BOUNCES_BEFORE_NUDGE = 7,
    LONGEST_HOLD = SECONDS(3),
    LONGEST_IDLE_FLIGHT = SECONDS(10),
    WEAK_HITS_PERCENT = 40,
};

void ball_aim(Ball *ball, Vector direction)
{
    const Vector unit = vector_resized(direction, UNIT);
    const Fixed across = max_int(abs(unit.x), abs(unit.y) / STEEPEST + 1);
    const Fixed along = max_int(abs(unit.y), abs(unit.x) / FLATTEST + 1);
    const Vector course = {unit.x < 0 ? -across : across, unit.y > 0 ? along : -along};
    ball->object.velocity = vector_resized(course, ball->speed);
}

Ball *ball_launch(Game *game, Vector position, Vector direction)
{
    Ball *ball = pool_take(&game->objects.pools[KIND_BALL]);
    if (!ball)
        return NULL;
    ball->object.position = position;
    ball->object.shape.half_size = (Vector){BALL_SIZE / 2, BALL_SIZE / 2};
    ball->speed = game->ball_speed;
    ball_aim(ball, direction);
    return ball;
}

static void ride(Ball *ball, const Game *game)
{
    const Fixed x = game->paddle.object.position.x + ball->offset;
    ball->object.position = (Vector){
        clamp(x, BALL_SIZE / 2, game->grid.width * UNIT - BALL_SIZE / 2),
        paddle_rest_y(&game->paddle),
    };
}

static void hold(Ball *ball, const Game *game, Fixed offset)
{
    ball->held = true;
    ball->offset = offset;
    ball->idle_ticks = 0;
    ride(ball, game);
}

/* Off centre, so that the player sees which way it will go. */
static void hold_for_serve(Ball *ball, Game *game)
{
    const Fixed offset = random_between(&game->random, UNIT, 2 * UNIT);
    hold(ball, game, random_chance(&game->random, 50) ? offset : -offset);
}

void ball_put_on_paddle(Game *game)
{
    Ball *ball = ball_launch(game, game->paddle.object.position, (Vector){0, -UNIT});
    if (ball)
        hold_for_serve(ball, game);
}

/* `percent` is the tangent of the angle. */
static Vector turned(Vector velocity, int percent)
{
    return (Vector){velocity.x - scaled(velocity.y, percent, 100),
                    velocity.y + scaled(velocity.x, percent, 100)};
}

void ball_split(void *object, void *context)
{
    const Ball *ball = object;
    Game *game = context;
    for (int side = -1; side <= 1; side += 2) {
        Vector course = turned(ball->object.velocity, side * random_between(&game->random, 30, 70));
        course.y = -abs(course.y); /* a gift that fell straight out would be none */
        Ball *twin = ball_launch(game, ball->object.position, course);
        if (twin)
            twin->flight = FLIGHT_SCORED;
    }
}

void ball_note_hit(Ball *ball, Game *game)
{
    if (ball->flight == FLIGHT_STRAIGHT)
        score_note_direct_hit(&game->stats);
    ball->flight = FLIGHT_SCORED;
    ball->idle_bounces = ball->idle_ticks = 0;
}

bool ball_overlaps_solid(const Ball *ball, const Grid *grid)
{
    const Vector at = ball->object.position;
    const int left = column_at(at.x - BALL_SIZE / 2);
    const int width = column_at(at.x + BALL_SIZE / 2 - 1) - left + 1;
    return !grid_is_empty(grid, (Span){left, row_at(at.y - BALL_SIZE / 2), width}) ||
           !grid_is_empty(grid, (Span){left, row_at(at.y + BALL_SIZE / 2 - 1), width});
}

static void leave_paddle(Ball *ball, const Game *game)
{
    Object *object = &ball->object;
    const Fixed offset = object->position.x - game->paddle.object.position.x;
    object->position.y = paddle_rest_y(&game->paddle);
    object->velocity = paddle_deflection(&game->paddle, offset, object->velocity.x, ball->speed);
    ball->held = false;
    ball->flight = FLIGHT_STRAIGHT;
    ball->idle_ticks = 0;
}

static void update(void *object, void *context)
{
    Ball *ball = object;
    Game *game = context;
    if (ball->speed != game->ball_speed) {
        ball->speed = game->ball_speed;
        ball->object.velocity = vector_resized(ball->object.velocity, ball->speed);
    }
    ball->idle_ticks += game->phase == PHASE_PLAYING && !ball->missed;
    if (ball->held) {
        ride(ball, game);
        if (game->input.serve || ball->idle_ticks > LONGEST_HOLD || game_paddle_faded(game))
            leave_paddle(ball, game);
    } else if (ball->idle_ticks > LONGEST_IDLE_FLIGHT * 100 / min_int(game->level.speed, 100)) {
        hold_for_serve(ball, game);
    }
}

/* Any way at all, except back into what it has just met. */
static void scatter(Ball *ball, Random *random, Vector before)
{
    const Vector after = ball->object.velocity;
    Vector course;
    course.x = random_between(random, -UNIT, UNIT);
    course.y = random_between(random, -UNIT, UNIT);
    if (after.x != before.x)
        course.x = after.x < 0 ? -abs(course.x) - 1 : abs(course.x) + 1;
    if (after.y != before.y)
        course.y = after.y < 0 ? -abs(course.y) - 1 : abs(course.y) + 1;
    ball_aim(ball, course);
}

static bool strike(Game *game, BrickId id)
{
    if (game->timers[POWER_WEAK] > 0 && random_chance(&game->random, WEAK_HITS_PERCENT))
        return false;
    return damage_brick(game, id, game->timers[POWER_EXPLOSIVE] > 0 ? FORCE_EXPLOSIVE : FORCE_HIT);
}

static void bounce(Ball *ball, Game *game, const Contacts *contacts, Vector before)
{
    bool did_damage = false;
    bool chaotic = game->timers[POWER_CHAOS] > 0;
    for (int i = 0; i < contacts->count; i++) {
        const BrickId id = contacts->ids[i];
        chaotic |= id != FRAME && grid_brick(&game->grid, id)->kind == BRICK_CHAOTIC;
        did_damage |= strike(game, id);
    }
    if (did_damage)
        ball_note_hit(ball, game);
    else if (ball->flight == FLIGHT_STRAIGHT)
        ball->flight = FLIGHT_BOUNCED;

    if (chaotic)
        scatter(ball, &game->random, before);
    else if (!did_damage && ++ball->idle_bounces % BOUNCES_BEFORE_NUDGE == 0)
        /* Up to 14 degrees, which is enough to leave any repeating path. */
        ball_aim(ball, turned(ball->object.velocity, random_between(&game->random, -25, 25)));
}

static bool burn_through(Ball *ball, Game *game, const Contacts *contacts)
{
    bool burnt = false;
    for (int i = 0; i < contacts->count; i++)
        burnt |= damage_brick(game, contacts->ids[i], FORCE_ENERGY);
    if (burnt)
        ball_note_hit(ball, game);
    return burnt;
}

static void take_step(Ball *ball, Game *game, int steps)
{
    const Vector before = ball->object.velocity;
    const Vector planned = {before.x / steps, before.y / steps};
    Vector position = ball->object.position;
    Vector stride = planned;
    Contacts contacts;
    step(&game->grid, &position, &stride, &contacts);
    /* An energy ball spends this step on breaking what is in its way, and keeps its course. */
    if (game->timers[POWER_ENERGY] > 0 && burn_through(ball, game, &contacts))
        return;
    ball->object.position = position;
    if (contacts.count == 0)
        return;
    ball->object.velocity = (Vector){stride.x == planned.x ? before.x : -before.x,
                                     stride.y == planned.y ? before.y : -before.y};
    bounce(ball, game, &contacts, before);
}

static Event event_at(const Ball *ball, EventKind kind)
{
    return (Event){kind, object_span(&ball->object), HUE_WHITE, 0};
}

/* A paddle that comes from the side returns the ball too: it is lifted out, never squeezed. */
static void meet_paddle(Ball *ball, Game *game)
{
    if (!game_paddle_touches(game, &ball->object))
        return;
    if (ball->flight == FLIGHT_BOUNCED)
        game->stats.streak = 0;
    leave_paddle(ball, game);
    rescue_guide(game, ball);
    if (game->timers[POWER_STICKY] > 0)
        hold(ball, game, ball->object.position.x - game->paddle.object.position.x);
    events_add(&game->events, event_at(ball, EVENT_BALL_RETURNED));
}

/* The late catch gives a distant player the time that a local one has. */
static void wait_for_paddle(Ball *ball, const Game *game)
{
    Vector *position = &ball->object.position;
    const Fixed rest_y = paddle_rest_y(&game->paddle);
    if (position->y <= rest_y || ball->object.velocity.y < 0) {
        ball->missed = false;
        ball->waited = 0;
        return;
    }
    if (!ball->missed)
        ball->miss_x = position->x;
    ball->missed = true;
    if (game->input.unseen || ball->waited++ < game->input.late_catch)
        *position = (Vector){ball->miss_x, rest_y};
}

static void collide(void *object, void *context)
{
    Ball *ball = object;
    Game *game = context;
    const int steps = steps_needed(ball->speed);
    for (int i = 0; i < steps && !ball->held; i++) {
        take_step(ball, game, steps);
        meet_paddle(ball, game);
    }
    wait_for_paddle(ball, game);
    if (game->timers[POWER_FLOOR] > 0 && ball->object.position.y > game->paddle.object.position.y)
        ball->object.velocity.y = -abs(ball->object.velocity.y);
    if (row_at(ball->object.position.y) >= game->grid.height && ball->object.velocity.y > 0) {
        events_add(&game->events, event_at(ball, EVENT_BALL_LOST));
        pool_release(&game->objects.pools[KIND_BALL], ball);
    }
}

const KindInfo BALL_KIND = {sizeof(Ball), MAX_BALLS, update, collide};
