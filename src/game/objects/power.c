#include "game/objects/power.h"

#include "base/util.h"
#include "game/game.h"
#include "game/objects/capsule.h"

#include <string.h>

enum { LONGEST_TIMER = SECONDS(24 * 60 * 60) };

static void widen_paddle(Game *game, int columns)
{
    paddle_resize(game, game->paddle, lane_share(game, columns));
}

static void narrow_paddle(Game *game, int columns)
{
    widen_paddle(game, -columns);
}

static void add_ball(Game *game, int amount)
{
    (void)amount;
    const Vector from = {game->paddle->object.position.x, paddle_rest_y(game->paddle)};
    ball_launch(game, from, (Vector){random_between(&game->random, -UNIT, UNIT), -UNIT});
}

static void split_balls(Game *game, int amount)
{
    (void)amount;
    pool_visit(&game->objects.pools[KIND_BALL], ball_split, game);
}

static void add_lives(Game *game, int lives)
{
    game->player.lives = min_int(game->player.lives + lives, MAX_LIVES);
}

static void add_points(Game *game, int points)
{
    score_add(game, PAID_CAPSULES, points);
}

static void count_falling(const void *object, void *context)
{
    int *counts = context;
    counts[((const Capsule *)object)->power]++;
}

static void collect_all(Game *game, int times)
{
    int counts[POWER_COUNT] = {0};
    pool_inspect(&game->objects.pools[KIND_CAPSULE], count_falling, counts);
    pool_clear(&game->objects.pools[KIND_CAPSULE]);
    for (Power power = POWER_NONE + 1; power < POWER_COUNT; power++) {
        const bool wanted = POWERS[power].nature == NATURE_GOOD || power == POWER_TIME;
        for (int i = 0; wanted && power != POWER_JOKER && i < times * counts[power]; i++)
            power_apply(game, power);
    }
}

void power_lengthen(Game *game, Power power, int seconds)
{
    game->timers[power] = min_int(game->timers[power] + SECONDS(seconds), LONGEST_TIMER);
}

static void lengthen_timers(Game *game, int seconds)
{
    for (Power power = POWER_NONE; power < POWER_COUNT; power++) {
        if (game->timers[power] > 0)
            power_lengthen(game, power, seconds);
    }
}

static void end_timers(Game *game, int amount)
{
    (void)amount;
    powers_end(game);
}

/*
 * As in LBreakout, whose sets rely on it, this never gives a split, and a joker does nothing. The
 * range is fixed, so that adding a power changes no recorded game.
 */
static void apply_any(Game *game, int amount)
{
    (void)amount;
    Power power = POWER_SPLIT;
    while (power == POWER_SPLIT || power == POWER_RANDOM)
        power = (Power)random_between(&game->random, POWER_WIDE, POWER_RANDOM);
    if (power != POWER_JOKER)
        power_apply(game, power);
}

/* A second freeze starts afresh: the times must not add up. */
static void restart_freeze(Game *game, int amount)
{
    (void)amount;
    game->timers[POWER_FREEZE] = 0;
}

/* clang-format off */
const PowerInfo POWERS[POWER_COUNT] = {
    [POWER_WIDE] = {"wide", "a wider paddle", NATURE_GOOD,
        .usual = {.columns = 6, .odds = 12, .amount = 3}, .act = widen_paddle},
    [POWER_BALL] = {"ball", "one more ball", NATURE_GOOD,
        .usual = {.columns = 6, .odds = 12}, .act = add_ball},
    [POWER_SPLIT] = {"split", "each ball becomes three", NATURE_GOOD,
        .usual = {.columns = 7, .odds = 6}, .act = split_balls},
    [POWER_LASER] = {"laser", "the paddle shoots", NATURE_GOOD,
        .usual = {.columns = 7, .odds = 9, .seconds = 5}},
    [POWER_STICKY] = {"sticky", "the paddle holds balls", NATURE_GOOD,
        .usual = {.columns = 8, .odds = 4, .seconds = 20}},
    [POWER_ENERGY] = {"energy", "balls cut through walls", NATURE_GOOD,
        .usual = {.columns = 8, .odds = 4, .seconds = 5}, .group = GROUP_BALL},
    [POWER_EXPLOSIVE] = {"blast", "bricks explode when hit", NATURE_GOOD,
        .usual = {.columns = 7, .odds = 4, .seconds = 10}, .group = GROUP_BALL},
    [POWER_SLOW] = {"slow", "balls at starting speed", NATURE_GOOD,
        .usual = {.columns = 6, .odds = 4, .seconds = 20}, .group = GROUP_SPEED},
    [POWER_SAFETY_NET] = {"floor", "no ball can fall out", NATURE_GOOD,
        .usual = {.columns = 7, .odds = 6, .seconds = 11}},
    [POWER_LIFE] = {"life", "one more life", NATURE_GOOD,
        .usual = {.columns = 6, .odds = 1, .amount = 1}, .act = add_lives},
    [POWER_GOLD] = {"gold", "every brick drops points", NATURE_GOOD,
        .usual = {.columns = 6, .seconds = 20}},
    [POWER_MAGNET] = {"magnet", "draws good capsules in", NATURE_GOOD,
        .usual = {.columns = 8, .odds = 2, .seconds = 20}, .group = GROUP_PULL},
    [POWER_JOKER] = {"joker", "catch all good ones twice", NATURE_GOOD,
        .usual = {.columns = 7, .amount = 2}, .act = collect_all},
    [POWER_200] = {"200", NULL, NATURE_GOOD,
        .usual = {.columns = 5, .amount = 200}, .act = add_points},
    [POWER_500] = {"500", "points, 200 to 10000", NATURE_GOOD,
        .usual = {.columns = 5, .odds = 6, .amount = 500}, .act = add_points},
    [POWER_1000] = {"1000", NULL, NATURE_GOOD,
        .usual = {.columns = 6, .odds = 4, .amount = 1000}, .act = add_points},
    [POWER_2000] = {"2000", NULL, NATURE_GOOD,
        .usual = {.columns = 6, .odds = 2, .amount = 2000}, .act = add_points},
    [POWER_5000] = {"5000", NULL, NATURE_GOOD,
        .usual = {.columns = 6, .amount = 5000}, .act = add_points},
    [POWER_10000] = {"10000", NULL, NATURE_GOOD,
        .usual = {.columns = 7, .amount = 10000}, .act = add_points},
    [POWER_NARROW] = {"narrow", "a narrower paddle", NATURE_BAD,
        .usual = {.columns = 8, .odds = 7, .amount = 3}, .act = narrow_paddle},
    [POWER_FAST] = {"fast", "balls at top speed", NATURE_BAD,
        .usual = {.columns = 6, .odds = 6, .seconds = 20}, .group = GROUP_SPEED},
    [POWER_WEAK] = {"weak", "some hits do no harm", NATURE_BAD,
        .usual = {.columns = 6, .seconds = 10}, .group = GROUP_BALL},
    [POWER_FREEZE] = {"freeze", "the paddle cannot move", NATURE_BAD,
        .usual = {.columns = 8, .seconds = 1}, .act = restart_freeze},
    [POWER_DARK] = {"dark", "the bricks are hidden", NATURE_BAD,
        .usual = {.columns = 6, .seconds = 20}},
    [POWER_CHAOS] = {"chaos", "bounces go anywhere", NATURE_BAD,
        .usual = {.columns = 7, .seconds = 10}},
    [POWER_GHOST] = {"ghost", "a paddle at rest fades", NATURE_BAD,
        .usual = {.columns = 7, .seconds = 20}},
    [POWER_JINX] = {"jinx", "draws bad capsules in", NATURE_BAD,
        .usual = {.columns = 6, .seconds = 20}, .group = GROUP_PULL},
    [POWER_TIME] = {"time", "timers gain 7 seconds", NATURE_NEUTRAL,
        .usual = {.columns = 6, .amount = 7}, .act = lengthen_timers},
    [POWER_RESET] = {"reset", "all timers end", NATURE_NEUTRAL,
        .usual = {.columns = 7}, .act = end_timers},
    [POWER_RANDOM] = {"random", "one of the others", NATURE_NEUTRAL,
        .usual = {.columns = 8}, .act = apply_any},
};
/* clang-format on */

void power_apply(Game *game, Power power)
{
    const PowerInfo *info = &POWERS[power];
    const PowerRules *rules = &game->rules.powers[power];
    for (Power other = POWER_NONE; other < POWER_COUNT; other++) {
        if (info->group != GROUP_NONE && POWERS[other].group == info->group && other != power)
            game->timers[other] = 0;
    }
    if (info->act)
        info->act(game, rules->amount);
    power_lengthen(game, power, rules->seconds);
}

Power power_by_luck(Game *game)
{
    const PowerRules *powers = game->rules.powers;
    int total = 0;
    for (int power = 0; power < POWER_COUNT; power++)
        total += powers[power].odds;
    if (total == 0)
        return POWER_NONE;
    Power power = POWER_NONE;
    for (int lot = random_between(&game->random, 0, total - 1); lot >= powers[power].odds; power++)
        lot -= powers[power].odds;
    return power;
}

void powers_count_down(Game *game)
{
    for (int power = 0; power < POWER_COUNT; power++)
        game->timers[power] -= game->timers[power] > 0;
}

void powers_end(Game *game)
{
    memset(game->timers, 0, sizeof game->timers);
}
