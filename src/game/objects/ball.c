#include "game/objects/ball.h"

#include "base/util.h"
#include "game/bricks/damage.h"
#include "game/engine/step.h"
#include "game/game.h"
#include "game/objects/boss.h"
#include "game/objects/forecast.h"
#include "game/score/flight.h"

#include <stdlib.h>

/* The limits of a ball's slope: vertical over horizontal speed, and horizontal over vertical. */
enum { STEEPEST = 5, FLATTEST = 2 };

/* As a tangent in percent, which is 14 degrees. That is enough to leave any repeating path. */
enum { LARGEST_NUDGE = 25 };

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
    ball->lane = game->paddle->lane;
    ball->speed = game->ball_speed;
    ball->drift = direction.x;
    ball_aim(ball, direction);
    return ball;
}

static void ride(Ball *ball, const Game *game)
{
    const Fixed x = game->paddles[ball->lane]->object.position.x + ball->offset;
    ball->object.position = (Vector){
        clamp(x, BALL_SIZE / 2, game->grid.width * UNIT - BALL_SIZE / 2),
        paddle_rest_y(game->paddle),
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

void ball_put_on_paddle(Game *game, int lane)
{
    Ball *ball = ball_launch(game, game->paddle->object.position, (Vector){0, -UNIT});
    if (!ball)
        return;
    ball->lane = lane;
    hold_for_serve(ball, game);
}

/* `percent` is the tangent of the angle. */
static Vector turned(Vector velocity, int percent)
{
    return (Vector){velocity.x - scaled(velocity.y, percent, 100),
                    velocity.y + scaled(velocity.x, percent, 100)};
}

void ball_add_twin(Game *game, const Ball *ball, int side)
{
    Vector course = turned(ball->object.velocity, side * random_between(&game->random, 30, 70));
    course.y = -abs(course.y); /* upwards, or the new ball could be lost at once */
    Ball *twin = ball_launch(game, ball->object.position, course);
    if (!twin)
        return;
    twin->flight = FLIGHT_SCORED;
    twin->lane = ball->lane;
}

void ball_split(void *object, void *context)
{
    ball_add_twin(context, object, -1);
    ball_add_twin(context, object, 1);
}

static void keep_lower(const void *object, void *context)
{
    const Ball *ball = object;
    const Ball **lowest = context;
    if (!*lowest || ball->object.position.y > (*lowest)->object.position.y)
        *lowest = ball;
}

const Ball *ball_lowest(const Game *game)
{
    const Ball *lowest = NULL;
    pool_inspect(&game->objects.pools[KIND_BALL], keep_lower, (void *)&lowest);
    return lowest;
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
    const Paddle *paddle = game->paddles[ball->lane];
    const Fixed offset = object->position.x - paddle->object.position.x;
    object->position.y = paddle_rest_y(game->paddle);
    object->velocity = paddle_deflection(game, paddle, offset, object->velocity.x);

    ball->held = false;
    ball->idle_ticks = 0;
    flight_begin(ball, game);
}

static void report(Ball *ball, Game *game, EventKind kind)
{
    game_report(game, kind, object_span(&ball->object), COLOUR_TEXT)->ball = ball;
    if (game->ascent.on)
        ascent_note_ball(game, ball, kind);
}

void ball_prepare(void *object, void *context)
{
    Ball *ball = object;
    Game *game = context;
    const Rules *rules = &game->rules;
    if (ball->speed != game->ball_speed) {
        ball->speed = game->ball_speed;
        ball->object.velocity = vector_resized(ball->object.velocity, ball->speed);
    }
    ball->idle_ticks += game->phase == PHASE_PLAYING && !ball->missed;
    if (ball->held) {
        const Paddle *paddle = game->paddles[ball->lane];
        ride(ball, game);
        if (paddle->input.serve || ball->idle_ticks > rules->longest_hold ||
            paddle_is_faded(game, paddle)) {
            leave_paddle(ball, game);
            ball->drift = ball->object.velocity.x;
            report(ball, game, EVENT_SERVED);
        }
    } else if (ball->idle_ticks >
               rules->longest_idle_flight * 100 / min_int(game->level.speed, 100)) {
        hold_for_serve(ball, game);
    }
}

/* Sends it in a random direction, but away from what it has just bounced off. */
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

/* `usual` is the force of a ball that does not explode. */
static bool hit_brick(Ball *ball, Game *game, BrickId id, Force usual)
{
    const bool explosive = game->timers[POWER_EXPLOSIVE] > 0 || ball->charges > 0;
    const bool harmed = damage_brick(game, id, explosive ? FORCE_EXPLOSIVE : usual);
    ball->charges -= harmed && ball->charges > 0;
    return harmed;
}

static bool strike(Ball *ball, Game *game, BrickId id)
{
    if (game->timers[POWER_WEAK] > 0 && random_chance(&game->random, game->rules.weak_percent))
        return false;
    return hit_brick(ball, game, id, FORCE_HIT);
}

static void bounce(Ball *ball, Game *game, const Contacts *contacts, Vector before)
{
    bool did_damage = false;
    bool chaotic = game->timers[POWER_CHAOS] > 0;
    for (int i = 0; i < contacts->count; i++) {
        const BrickId id = contacts->ids[i];
        chaotic |= id != FRAME && brick_kind(field_brick(game, id))->scatters;
        did_damage |= strike(ball, game, id);
    }
    if (did_damage)
        flight_note_hit(ball, game);
    else
        report(ball, game, EVENT_BALL_BOUNCED);
    if (did_damage && before.y > 0 && ball->object.velocity.y < 0)
        flight_note_hit_from_above(ball, game);
    flight_note_bounce(ball, game);

    if (chaotic)
        scatter(ball, &game->random, before);
    else if (!did_damage && ++ball->idle_bounces % game->rules.bounces_before_nudge == 0)
        ball_aim(ball, turned(ball->object.velocity,
                              random_between(&game->random, -LARGEST_NUDGE, LARGEST_NUDGE)));
}

static bool burn_through(Ball *ball, Game *game, const Contacts *contacts)
{
    bool burnt = false;
    for (int i = 0; i < contacts->count; i++)
        burnt |= damage_brick(game, contacts->ids[i], FORCE_ENERGY);
    if (burnt)
        flight_note_hit(ball, game);
    return burnt;
}

static bool cut_through(Ball *ball, Game *game, const Contacts *contacts)
{
    bool cut = false;
    for (int i = 0; i < contacts->count; i++)
        cut |= hit_brick(ball, game, contacts->ids[i], FORCE_BLAST);
    ball->pierce -= cut;
    if (cut)
        flight_note_hit(ball, game);
    return cut;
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
    if (ball->pierce > 0 && cut_through(ball, game, &contacts))
        return;
    ball->object.position = position;
    if (contacts.count == 0)
        return;
    ball->object.velocity = (Vector){stride.x == planned.x ? before.x : -before.x,
                                     stride.y == planned.y ? before.y : -before.y};
    bounce(ball, game, &contacts, before);
}

/* A paddle that runs into the ball from the side returns it too, by lifting it onto its top. */
static void meet_paddle(Ball *ball, Game *game)
{
    Paddle *paddle = paddle_touching(game, &ball->object);
    if (!paddle)
        return;
    Paddle *sender = game->paddles[ball->lane];
    game->paddle = paddle;
    ball->lane = paddle->lane;
    if (sender == paddle)
        flight_end(ball, game);
    game->last_return = game->ticks;
    leave_paddle(ball, game);
    rescue_guide(game, ball);
    lanes_note_return(game, ball, sender);
    if (game->timers[POWER_STICKY] > 0)
        hold(ball, game, ball->object.position.x - game->paddle->object.position.x);
    report(ball, game, EVENT_BALL_RETURNED);
}

/* A missed ball waits for one round trip, so that a distant player has as long as a local one. */
static void wait_for_paddle(Ball *ball, const Game *game)
{
    Vector *position = &ball->object.position;
    const Fixed rest_y = paddle_rest_y(game->paddle);
    if (position->y <= rest_y || ball->object.velocity.y < 0) {
        ball->missed = false;
        ball->waited = 0;
        return;
    }
    if (!ball->missed)
        ball->miss_x = position->x;
    ball->missed = true;
    const Input *input = &lane_at(game, ball->miss_x)->input;
    if (input->unseen || ball->waited++ < input->late_catch)
        *position = (Vector){ball->miss_x, rest_y};
}

/* The ball bounces as it moves, because each step must stop at whatever solid thing it meets. */
static void update(void *object, void *context)
{
    Ball *ball = object;
    Game *game = context;
    const int steps = steps_needed(ball->speed);
    game->mover = ball;
    for (int i = 0; i < steps && !ball->held && !boss_is_dying(game); i++) {
        game->unearned = ball->guided || rescue_gift_is_working(game);
        take_step(ball, game, steps);
        game->unearned = false;
        meet_paddle(ball, game);
    }
    game->mover = NULL;
}

/* At the bottom of the field, the ball is caught late, saved by the safety net, or lost. */
static void collide(void *object, void *context)
{
    Ball *ball = object;
    Game *game = context;
    lanes_guide_fall(game, ball);
    wait_for_paddle(ball, game);
    if (game->timers[POWER_SAFETY_NET] > 0 &&
        ball->object.position.y > game->paddle->object.position.y && ball->object.velocity.y > 0) {
        ball->object.velocity.y = -ball->object.velocity.y;
        report(ball, game, EVENT_BALL_SAVED);
    }
    if (row_at(ball->object.position.y) >= game->grid.height && ball->object.velocity.y > 0) {
        report(ball, game, EVENT_BALL_LOST);
        lanes_note_miss(game, ball);
        pool_release(&game->objects.pools[KIND_BALL], ball);
    }
}

static void draw_landing(const Ball *ball, const Drawing *drawing)
{
    const Game *game = drawing->game;
    const Object mark = {.position = {forecast_landing(game, &ball->object).x,
                                      game->paddle->object.position.y - ROW_HEIGHT}};
    if (!ball->held && ball->object.velocity.y > 0 && ball->object.position.y < mark.position.y)
        draw_sprite(drawing, (Sprite){SPRITE_GLYPH, &mark, HUE_VIOLET,
                                      .glyph = {.ascii = '+', .unicode = '+'}});
}

static void draw(const void *object, void *context)
{
    const Ball *ball = object;
    const Drawing *drawing = context;
    const int *timers = drawing->game->timers;
    if (drawing->game->rules.shows_landing)
        draw_landing(ball, drawing);
    /* The text colour costs no bytes to select, and stands out on any background. */
    const bool cuts = timers[POWER_ENERGY] > 0 || ball->pierce > 0;
    const bool explodes = timers[POWER_EXPLOSIVE] > 0 || ball->charges > 0;
    const Colour usual = cuts ? HUE_CYAN : COLOUR_TEXT;
    draw_sprite(drawing, (Sprite){SPRITE_BALL, object,
                                  .colour = lane_count(drawing->game) > 1 ? LANE_COLOURS[ball->lane]
                                            : explodes                    ? HUE_ORANGE
                                                                          : usual});
}

const KindInfo BALL_KIND = {sizeof(Ball), MAX_BALLS, update, collide, draw};
