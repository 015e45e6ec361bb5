#include "support/typist.h"

#include "base/util.h"
#include "game/objects/forecast.h"
#include "run/run.h"
#include "run/ticker.h"

#include <stdlib.h>

enum {
    TIMING_ERROR = 2,
    REACH_FOR_SHIFT = SECONDS(1) / 10,
    REPEAT_DELAY = SECONDS(1) / 2,
    REPEAT_INTERVAL = SECONDS(1) / 30,
    LET_GO = 6 * UNIT,
    LONGEST_GAME = SECONDS(600),
};

enum { NOTHING = -1, BOSS = -2 };

static const struct {
    int tap_interval; /* in ticks */
    Fixed worth_holding;
    bool uses_shift;
} HABITS[HABIT_COUNT] = {
    [HABIT_TAPS] = {SECONDS(1) / 7 + 1, 35 * UNIT, true},
    [HABIT_HOLDS] = {SECONDS(1) / 7 + 1, 11 * UNIT, true},
    [HABIT_SLOW_TAPS] = {SECONDS(1) / 5, 35 * UNIT, false},
    [HABIT_GLIDES] = {SECONDS(1) / 7 + 1, INT32_MAX, true},
};

Typist typist_new(Skill skill, uint64_t seed, Habit habit, int round_trip)
{
    const Steering steering = {.method = habit == HABIT_GLIDES ? METHOD_GLIDE : METHOD_PLAIN};
    Typist typist = {.amateur = amateur_new(skill, seed),
                     .habit = habit,
                     .round_trip = round_trip,
                     .random = {~seed},
                     .steering = steering,
                     .expected = steering};
    typist.amateur.pilot.delay += round_trip;
    return typist;
}

/* `offset` is in ticks from now. */
static Moment *moment(Typist *typist, int offset)
{
    return &typist->moments[(typist->ticks + offset + TYPIST_MEMORY) % TYPIST_MEMORY];
}

static void apply(const Typist *typist, Steering *steering, Press press)
{
    if (press.shift)
        steering_nudge(steering, press.direction);
    else if (press.direction != STILL)
        steering_press(steering, KEYSYM_LEFT, press.direction,
                       MILLIS(5000) + typist->ticks * TICK_TIME);
}

static Fixed kept_inside(const Game *game, Fixed x)
{
    const Fixed half = game->paddle->object.shape.half_size.x;
    return clamp(x, half, game->grid.width * UNIT - half);
}

/* Where it last saw the paddle, plus what it expects of the presses that it has not seen work. */
static Fixed believed_x(Typist *typist, const Game *game)
{
    const int delay = typist->amateur.skill.delay;
    Fixed x = moment(typist, -min_int(delay, typist->ticks))->paddle_x;
    for (int offset = -delay - typist->round_trip; offset < 0; offset++)
        x = kept_inside(game, x + moment(typist, offset)->expected_steer);
    return x;
}

/* How far from its goal it expects a press to leave it. A glide can be stopped in passing. */
static Fixed miss_after(const Typist *typist, Press press, Fixed away)
{
    Steering trial = typist->expected;
    apply(typist, &trial, press);
    Fixed nearest = INT32_MAX;
    for (int tick = 0; tick < HABITS[typist->habit].tap_interval || trial.owed > 0; tick++) {
        away -= steering_input(&trial).steer;
        nearest = min_int(nearest, abs(away));
    }
    return press.direction == STILL && trial.speed > 0 ? nearest : abs(away);
}

static Press best_press(const Typist *typist, Fixed away)
{
    static const Press PRESSES[] = {
        {LEFTWARDS, false}, {RIGHTWARDS, false}, {LEFTWARDS, true}, {RIGHTWARDS, true}};
    Press best = {STILL, false};
    Fixed least = miss_after(typist, best, away);
    for (int i = 0; i < COUNT_OF(PRESSES); i++) {
        const Fixed miss = miss_after(typist, PRESSES[i], away);
        if (miss < least && (!PRESSES[i].shift || HABITS[typist->habit].uses_shift)) {
            best = PRESSES[i];
            least = miss;
        }
    }
    return best;
}

static void send(Typist *typist, Press press, int error, int wait)
{
    apply(typist, &typist->expected, press);
    moment(typist, max_int(typist->round_trip + error, 0))->arriving = press;
    typist->next_press = typist->ticks + wait;
}

static void use_keys(Typist *typist, Fixed away)
{
    if (typist->held != STILL && typist->held * away < LET_GO) {
        typist->held = STILL;
        typist->next_press = typist->ticks + HABITS[typist->habit].tap_interval;
    }
    if (typist->ticks < typist->next_press)
        return;
    if (typist->held != STILL) {
        send(typist, (Press){typist->held, false}, 0, REPEAT_INTERVAL);
        return;
    }
    const Press press = best_press(typist, away);
    if (press.direction == STILL)
        return;
    /* It lets go of Shift at once, but takes a moment to find it. */
    const bool reaching = press.shift && !typist->shift;
    typist->shift = press.shift;
    if (reaching) {
        typist->next_press = typist->ticks + REACH_FOR_SHIFT;
        return;
    }
    if (press.direction * away > HABITS[typist->habit].worth_holding)
        typist->held = press.direction;
    send(typist, press, random_between(&typist->random, -TIMING_ERROR, TIMING_ERROR),
         typist->held != STILL ? REPEAT_DELAY : HABITS[typist->habit].tap_interval);
}

Input typist_input(Typist *typist, const Game *game)
{
    Input input = amateur_input(&typist->amateur, game);
    Moment *now = moment(typist, 0);
    now->paddle_x = game->paddle->exact_x;
    now->landing = typist->amateur.pilot.plan_for;
    now->aim = typist->amateur.pilot.aim;
    now->goal = kept_inside(game, typist->amateur.goal);
    if (typist->habit == HABIT_MOUSE) {
        input.pointing = typist->ticks >= typist->round_trip;
        input.column = column_at(moment(typist, -typist->round_trip)->goal);
    } else {
        use_keys(typist, now->goal - believed_x(typist, game));
    }
    now->expected_steer = steering_input(&typist->expected).steer;
    apply(typist, &typist->steering, now->arriving);
    now->arriving = (Press){STILL, false};
    input.steer = steering_input(&typist->steering).steer;
    input.late_catch = typist->round_trip;
    typist->ticks++;
    return input;
}

/* What a ball from here would harm first: a brick's id, BOSS or NOTHING. */
static int target_of(const Game *game, Fixed x, Vector velocity)
{
    const Course course =
        forecast_course(game, (Vector){x, paddle_rest_y(game->paddle)}, velocity, 0);
    if (course.target == TARGET_BRICK)
        return (int)course.brick;
    return course.target >= TARGET_BOSS ? BOSS : NOTHING;
}

/* A ball that is missed did not go where it was aimed either. */
static void count_shot(Typist *typist, const Game *game, const Event *event, Returns *returns)
{
    const bool made = event->kind == EVENT_BALL_RETURNED;
    /* A later plan has not yet reached the paddle. */
    const Moment *plan = moment(typist, -1 - typist->amateur.pilot.delay);
    const Fixed x = plan->landing;
    const int meant = target_of(game, x, paddle_deflection(game, game->paddle, x - plan->aim, 0));
    returns->made += made;
    returns->missed += !made;
    if (meant == NOTHING || (made && (event->ball->held || event->ball->guided)))
        return;
    const Object *ball = made ? &event->ball->object : NULL;
    returns->aimed++;
    returns->hit += ball && target_of(game, ball->position.x, ball->velocity) == meant;
    const Fixed half = game->paddle->object.shape.half_size.x;
    const Fixed anywhere = random_between(&(Random){(uint64_t)returns->aimed}, -half, half);
    returns->hit_by_chance +=
        target_of(game, x, paddle_deflection(game, game->paddle, anywhere, 0)) == meant;
}

void typist_play_level(const LevelSet *set, int level_index, uint64_t seed, Typist typist,
                       Returns *returns)
{
    Level level = level_set_level(set, level_index);
    Game *game = game_create(&level, run_first_player(set, player_new(seed, NORMAL, level_index)));
    while (!game_finished(game) && game->clock < LONGEST_GAME) {
        const bool alone = game->objects.pools[KIND_BALL].live == 1;
        game->player.lives = MAX_LIVES;
        game_tick(game, typist_input(&typist, game));
        for (int i = 0; alone && i < game->events.count; i++) {
            const Event *event = &game->events.list[i];
            if (event->kind == EVENT_BALL_RETURNED || event->kind == EVENT_BALL_LOST)
                count_shot(&typist, game, event, returns);
        }
        const bool *happened = game->events.happened;
        returns->struck += alone && happened[EVENT_PADDLE_HIT];
        returns->attacks += alone && (happened[EVENT_PADDLE_HIT] || happened[EVENT_ATTACK_DODGED] ||
                                      happened[EVENT_ATTACK_PARRIED]);
    }
    game_destroy(game);
    level_destroy(&level);
}
