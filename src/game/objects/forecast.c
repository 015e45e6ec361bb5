#include "game/objects/forecast.h"

#include "base/util.h"
#include "game/bricks/damage.h"
#include "game/engine/step.h"
#include "game/objects/boss.h"
#include "game/objects/enemy.h"
#include "game/score/flight.h"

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

/* Whether a ball would touch the boss there and then. */
static bool meets_boss(const Game *game, Vector position, int ticks, Course *course)
{
    Enemy boss = *game->boss;
    if (abs(position.y - boss.object.position.y) > boss.object.shape.half_size.y)
        return false;
    boss.object.velocity.x = enemy_stride(game, &boss);
    boss.object.position.x = forecast_x(game, &boss.object, ticks);
    if (!objects_overlap(&boss.object, &(Object){.position = position}))
        return false;
    const Target open = enemy_is_weak_at(game, &boss, position.x) ? TARGET_WEAK_POINT : TARGET_BOSS;
    course->target = boss_is_shielded(game) ? TARGET_SHIELDED_BOSS : open;
    course->span = object_span(&boss.object);
    return true;
}

static bool meets_brick(const Game *game, const Contacts *contacts, Course *course)
{
    const Force force = game->timers[POWER_ENERGY] > 0 ? FORCE_ENERGY : FORCE_HIT;
    for (int i = 0; i < contacts->count; i++) {
        if (brick_yields(game, contacts->ids[i], force)) {
            course->target = TARGET_BRICK;
            course->brick = contacts->ids[i];
            course->span = field_span(game, course->brick);
            return true;
        }
    }
    return false;
}

Course forecast_course(const Game *game, Vector position, Vector velocity, int wait)
{
    const int steps = steps_needed(game->ball_speed);
    Vector stride = {velocity.x / steps, velocity.y / steps};
    Course course = {velocity, {position}, .corner_count = 1};
    for (int taken = 0; taken < FARTHEST_LOOK * steps; taken++) {
        Contacts contacts;
        step(&game->grid, &position, &stride, &contacts);
        course.ticks = taken / steps;
        if ((game->boss && meets_boss(game, position, wait + course.ticks, &course)) ||
            meets_brick(game, &contacts, &course) || position.y > paddle_rest_y(game->paddle))
            break;
        if (contacts.count == 0)
            continue;
        course.flight = flight_after_bounce(game, course.flight, position, stride);
        if (course.corner_count < MOST_CORNERS - 1)
            course.corners[course.corner_count++] = position;
    }
    course.corners[course.corner_count++] = position;
    return course;
}

typedef struct Search {
    const Game *game;
    const Paddle *paddle;
    Return next;
} Search;

static void keep_sooner(const void *object, void *context)
{
    const Ball *ball = object;
    Search *search = context;
    const Object *body = &ball->object;
    if (!ball->held &&
        (body->velocity.y < 0 || body->position.y > search->game->paddle->object.position.y))
        return;
    const Landing landing =
        ball->held ? (Landing){body->position.x, 0} : forecast_landing(search->game, body);
    if ((ball->held ? ball->lane : lane_at(search->game, landing.x)->lane) != search->paddle->lane)
        return;
    if (!search->next.ball || landing.ticks < search->next.landing.ticks)
        search->next = (Return){.ball = ball, .landing = landing};
}

Return forecast_return(const Game *game, const Paddle *paddle)
{
    Search search = {game, .paddle = paddle};
    pool_inspect(&game->objects.pools[KIND_BALL], keep_sooner, &search);
    Return next = search.next;
    const Fixed offset = next.landing.x - paddle->object.position.x;
    next.caught = next.ball && (next.ball->held ||
                                abs(offset) < paddle->object.shape.half_size.x + BALL_SIZE / 2);
    if (next.caught)
        next.course =
            forecast_course(game, (Vector){next.landing.x, paddle_rest_y(game->paddle)},
                            paddle_deflection(game, paddle, offset, next.ball->object.velocity.x),
                            next.landing.ticks);
    return next;
}
