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
    ball->speed = game_ball_speed(game);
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

Ball *ball_put_on_paddle(Game *game)
{
    Ball *ball = ball_launch(game, game->paddle.object.position, (Vector){0, -UNIT});
    if (!ball)
        return NULL;
    /* Off centre, so that the player sees which way it will go. */
    const Fixed offset = random_between(&game->random, UNIT, 2 * UNIT);
    ball->offset = random_chance(&game->random, 50) ? offset : -offset;
    ball->held = true;
    ride(ball, game);
    return ball;
}

static void leave_paddle(Ball *ball, const Game *game)
{
    Object *object = &ball->object;
    const Fixed offset = object->position.x - game->paddle.object.position.x;
    object->position.y = paddle_rest_y(&game->paddle);
    object->velocity = paddle_deflection(&game->paddle, offset, object->velocity.x, ball->speed);
    ball->held = false;
}

static void update(void *object, void *context)
{
    Ball *ball = object;
    const Game *game = context;
    if (ball->speed != game_ball_speed(game)) {
        ball->speed = game_ball_speed(game);
        ball->object.velocity = vector_resized(ball->object.velocity, ball->speed);
    }
    if (ball->held) {
        ride(ball, game);
        if (game->input.serve)
            leave_paddle(ball, game);
    }
}

/* Turns it by up to 14 degrees, which is enough to leave any repeating path. */
static void nudge(Ball *ball, Random *random)
{
    const Vector velocity = ball->object.velocity;
    const int percent = random_between(random, -25, 25);
    ball_aim(ball, (Vector){velocity.x - scaled(velocity.y, percent, 100),
                            velocity.y + scaled(velocity.x, percent, 100)});
}

static void bounce(Ball *ball, Game *game, const Contacts *contacts)
{
    bool did_damage = false;
    for (int i = 0; i < contacts->count; i++)
        did_damage |= damage_brick(game, contacts->ids[i]);
    ball->idle_bounces = did_damage ? 0 : ball->idle_bounces + 1;
    if (!did_damage && ball->idle_bounces % BOUNCES_BEFORE_NUDGE == 0)
        nudge(ball, &game->random);
}

static void take_step(Ball *ball, Game *game, int steps)
{
    Vector *velocity = &ball->object.velocity;
    const Vector planned = {velocity->x / steps, velocity->y / steps};
    Vector stride = planned;
    Contacts contacts;
    step(&game->grid, &ball->object.position, &stride, &contacts);
    if (contacts.count == 0)
        return;
    if (stride.x != planned.x)
        velocity->x = -velocity->x;
    if (stride.y != planned.y)
        velocity->y = -velocity->y;
    bounce(ball, game, &contacts);
}

static Event event_at(const Ball *ball, EventKind kind)
{
    const Vector position = ball->object.position;
    return (Event){kind, {column_at(position.x), row_at(position.y), 1}, HUE_WHITE, 0};
}

/* A paddle that comes from the side returns the ball too: it is lifted out, never squeezed. */
static void meet_paddle(Ball *ball, Game *game)
{
    if (!objects_overlap(&ball->object, &game->paddle.object))
        return;
    leave_paddle(ball, game);
    rescue_guide(game, ball);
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
    if (ball->held)
        return;
    const int steps = steps_needed(ball->speed);
    for (int i = 0; i < steps; i++) {
        take_step(ball, game, steps);
        meet_paddle(ball, game);
    }
    wait_for_paddle(ball, game);
    if (row_at(ball->object.position.y) >= game->grid.height) {
        events_add(&game->events, event_at(ball, EVENT_BALL_LOST));
        pool_release(&game->objects.pools[KIND_BALL], ball);
    }
}

const KindInfo BALL_KIND = {sizeof(Ball), MAX_BALLS, update, collide};
