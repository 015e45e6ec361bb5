#include "support/typist.h"

#include "app/steering.h"
#include "game/forecast.h"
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
    Fixed seen[REACTION];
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
    Steering *steering = &typist->steering;
    const Fixed away = typist->seen[game->clock % REACTION] - game->paddle->exact_x -
                       steering->direction * steering->owed;
    typist->seen[game->clock % REACTION] = look.soonest.x;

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
    return input;
}

static void play_level(Game *game, Returns *returns)
{
    Typist typist = {0};
    while (!game_finished(game) && game->clock < LONGEST_GAME) {
        const bool alone = game->objects.pools[KIND_BALL].live == 1;
        game->player.lives = MAX_LIVES;
        game_tick(game, typist_input(&typist, game));
        for (int i = 0; alone && i < game->events.count; i++) {
            returns->made += game->events.list[i].kind == EVENT_BALL_RETURNED;
            returns->missed += game->events.list[i].kind == EVENT_BALL_LOST;
        }
    }
}

void typist_play_world(const LevelSet *campaign, int world, uint64_t seed, Returns *returns)
{
    for (int stage = world * LEVELS_PER_WORLD; stage < (world + 1) * LEVELS_PER_WORLD; stage++) {
        Level level = level_set_level(campaign, stage);
        Game *game = game_create(&level, player_new(seed, NORMAL, stage));
        play_level(game, returns);
        game_destroy(game);
        level_destroy(&level);
    }
}
