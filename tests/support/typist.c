#include "support/typist.h"

#include "app/input/steering.h"
#include "game/objects/attack.h"
#include "game/objects/forecast.h"
#include "run/ticker.h"

#include <stdlib.h>

#define TAP_INTERVAL MILLIS(143)
#define REPEAT_DELAY MILLIS(500)
#define REPEAT_INTERVAL MILLIS(33)

enum {
    REACTION = SECONDS(1) / 5,
    NEAR = 3 * UNIT,
    WORTH_HOLDING = 35 * UNIT,
    LET_GO = 8 * UNIT,
    LONGEST_GAME = SECONDS(600),
};

typedef struct Typist {
    Steering steering;
    int round_trip;
    Fixed seen[SECONDS(1)];
    Fixed shelter; /* from the attack that was last announced */
    Direction held;
    Micros next_press;
} Typist;

typedef struct Look {
    const Game *game;
    Landing soonest;
} Look;

static void look_at_ball(const void *object, void *context)
{
    const Ball *ball = object;
    Look *look = context;
    const Landing landing = forecast_landing(look->game, &ball->object);
    if (!ball->held && ball->object.velocity.y > 0 && landing.ticks < look->soonest.ticks)
        look->soonest = landing;
}

static Input typist_input(Typist *typist, const Game *game)
{
    /* While no ball is coming down, it makes for the middle. */
    Look look = {game, {game->grid.width * HALF_UNIT, LONGEST_GAME}};
    pool_inspect(&game->objects.pools[KIND_BALL], look_at_ball, &look);
    if (game->events.happened[EVENT_ATTACK_ANNOUNCED])
        typist->shelter = attack_shelter(game, NEAR + 2 * UNIT);
    if (attack_soonest(game) < look.soonest.ticks - SECONDS(1) / 2)
        look.soonest.x = typist->shelter;
    const int delay = REACTION + typist->round_trip;
    Steering *steering = &typist->steering;
    const Fixed away = typist->seen[game->clock % delay] - game->paddle->exact_x -
                       steering->direction * steering->owed;
    typist->seen[game->clock % delay] = look.soonest.x;

    const Micros now = MILLIS(5000) + game->clock * TICK_TIME;
    const Direction wanted = away < 0 ? LEFTWARDS : RIGHTWARDS;
    if (typist->held != STILL && (typist->held != wanted || abs(away) < LET_GO)) {
        typist->held = STILL;
        typist->next_press = now + TAP_INTERVAL;
    }
    if (now >= typist->next_press && abs(away) > NEAR) {
        steering_press(steering, KEYSYM_LEFT, wanted, now);
        if (typist->held != STILL) {
            typist->next_press = now + REPEAT_INTERVAL;
        } else {
            typist->held = abs(away) > WORTH_HOLDING ? wanted : STILL;
            typist->next_press = now + (typist->held != STILL ? REPEAT_DELAY : TAP_INTERVAL);
        }
    }
    Input input = steering_input(steering, now);
    input.serve = game->clock % SECONDS(1) == SECONDS(1) - 1;
    input.late_catch = typist->round_trip;
    return input;
}

static void play_level(Game *game, int round_trip, Returns *returns)
{
    Typist typist = {.round_trip = round_trip};
    while (!game_finished(game) && game->clock < LONGEST_GAME) {
        const bool alone = game->objects.pools[KIND_BALL].live == 1;
        game->player.lives = MAX_LIVES;
        game_tick(game, typist_input(&typist, game));
        for (int i = 0; alone && i < game->events.count; i++) {
            returns->made += game->events.list[i].kind == EVENT_BALL_RETURNED;
            returns->missed += game->events.list[i].kind == EVENT_BALL_LOST;
        }
        const bool *happened = game->events.happened;
        returns->struck += alone && happened[EVENT_PADDLE_HIT];
        returns->attacks += alone && (happened[EVENT_PADDLE_HIT] || happened[EVENT_ATTACK_DODGED] ||
                                      happened[EVENT_ATTACK_PARRIED]);
    }
}

void typist_play_level(const LevelSet *campaign, int level_index, uint64_t seed, int round_trip,
                       Returns *returns)
{
    Level level = level_set_level(campaign, level_index);
    Game *game = game_create(&level, player_new(seed, NORMAL, level_index));
    play_level(game, round_trip, returns);
    game_destroy(game);
    level_destroy(&level);
}

void typist_play_world(const LevelSet *campaign, int world, uint64_t seed, Returns *returns)
{
    for (int level_index = world * LEVELS_PER_WORLD; level_index < (world + 1) * LEVELS_PER_WORLD;
         level_index++)
        typist_play_level(campaign, level_index, seed, 0, returns);
}
