#include "game/power.h"

#include "base/util.h"
#include "game/capsule.h"
#include "game/game.h"

#include <string.h>

static void resize_paddle(Game *game, int columns)
{
    paddle_resize(&game->paddle, &game->grid, columns);
}

static void add_ball(Game *game, int amount)
{
    (void)amount;
    const Vector from = {game->paddle.object.position.x, paddle_rest_y(&game->paddle)};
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
    score_add(game, points);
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

static void lengthen_timers(Game *game, int seconds)
{
    for (int power = 0; power < POWER_COUNT; power++)
        game->timers[power] += game->timers[power] > 0 ? SECONDS(seconds) : 0;
}

static void end_timers(Game *game, int amount)
{
    (void)amount;
    powers_end(game);
}

/* LBreakout's sets were made for a draw with no split in it, and with a joker that is a blank. */
static void draw_lots(Game *game, int amount)
{
    (void)amount;
    Power power = POWER_SPLIT;
    while (power == POWER_SPLIT || power == POWER_RANDOM)
        power = (Power)random_between(&game->random, POWER_NONE + 1, POWER_COUNT - 1);
    if (power != POWER_JOKER)
        power_apply(game, power);
}

/* A second freeze starts afresh: the times must not add up. */
static void thaw(Game *game, int amount)
{
    (void)amount;
    game->timers[POWER_FREEZE] = 0;
}

const PowerInfo POWERS[POWER_COUNT] = {
    [POWER_WIDE] = {"wide", "a wider paddle", NATURE_GOOD, 12, .act = resize_paddle, 3},
    [POWER_BALL] = {"ball", "one more ball", NATURE_GOOD, 12, .act = add_ball},
    [POWER_SPLIT] = {"split", "each ball becomes three", NATURE_GOOD, 6, .act = split_balls},
    [POWER_LASER] = {"laser", "the paddle shoots", NATURE_GOOD, 9, .seconds = 5},
    [POWER_STICKY] = {"sticky", "the paddle holds balls", NATURE_GOOD, 4, .seconds = 20},
    [POWER_ENERGY] = {"energy", "balls cut through walls", NATURE_GOOD, 4, 5, .group = GROUP_BALL},
    [POWER_EXPLOSIVE] = {"blast", "bricks explode when hit", NATURE_GOOD, 4, 10,
                         .group = GROUP_BALL},
    [POWER_SLOW] = {"slow", "balls at starting speed", NATURE_GOOD, 4, 20, .group = GROUP_SPEED},
    [POWER_FLOOR] = {"floor", "no ball can fall out", NATURE_GOOD, 6, .seconds = 11},
    [POWER_LIFE] = {"life", "one more life", NATURE_GOOD, 1, .act = add_lives, 1},
    [POWER_GOLD] = {"gold", "every brick drops points", NATURE_GOOD, .seconds = 20},
    [POWER_MAGNET] = {"magnet", "draws good capsules in", NATURE_GOOD, 2, 20, .group = GROUP_PULL},
    [POWER_JOKER] = {"joker", "all falling good, twice", NATURE_GOOD, .act = collect_all, 2},
    [POWER_200] = {"200", NULL, NATURE_GOOD, .act = add_points, 200},
    [POWER_500] = {"500", "points, 200 to 10000", NATURE_GOOD, 6, .act = add_points, 500},
    [POWER_1000] = {"1000", NULL, NATURE_GOOD, 4, .act = add_points, 1000},
    [POWER_2000] = {"2000", NULL, NATURE_GOOD, 2, .act = add_points, 2000},
    [POWER_5000] = {"5000", NULL, NATURE_GOOD, .act = add_points, 5000},
    [POWER_10000] = {"10000", NULL, NATURE_GOOD, .act = add_points, 10000},
    [POWER_NARROW] = {"narrow", "a narrower paddle", NATURE_BAD, 7, .act = resize_paddle, -3},
    [POWER_FAST] = {"fast", "balls at top speed", NATURE_BAD, 6, 20, .group = GROUP_SPEED},
    [POWER_WEAK] = {"weak", "some hits do no harm", NATURE_BAD, 0, 10, .group = GROUP_BALL},
    [POWER_FREEZE] = {"freeze", "the paddle cannot move", NATURE_BAD, .seconds = 1, .act = thaw},
    [POWER_DARK] = {"dark", "the bricks go unseen", NATURE_BAD, .seconds = 20},
    [POWER_CHAOS] = {"chaos", "bounces go anywhere", NATURE_BAD, .seconds = 10},
    [POWER_GHOST] = {"ghost", "a paddle at rest fades", NATURE_BAD, .seconds = 20},
    [POWER_JINX] = {"jinx", "draws bad capsules in", NATURE_BAD, 0, 20, .group = GROUP_PULL},
    [POWER_TIME] = {"time", "timers gain 7 seconds", NATURE_NEUTRAL, .act = lengthen_timers, 7},
    [POWER_RESET] = {"reset", "all timers end", NATURE_NEUTRAL, .act = end_timers},
    [POWER_RANDOM] = {"random", "one of the others", NATURE_NEUTRAL, .act = draw_lots},
};

void power_apply(Game *game, Power power)
{
    const PowerInfo *info = &POWERS[power];
    for (Power other = POWER_NONE; other < POWER_COUNT; other++) {
        if (info->group != GROUP_NONE && POWERS[other].group == info->group && other != power)
            game->timers[other] = 0;
    }
    if (info->act)
        info->act(game, info->amount);
    game->timers[power] += SECONDS(info->seconds);
}

Power power_by_luck(Random *random)
{
    int total = 0;
    for (int power = 0; power < POWER_COUNT; power++)
        total += POWERS[power].odds;
    Power power = POWER_NONE;
    for (int lot = random_between(random, 0, total - 1); lot >= POWERS[power].odds; power++)
        lot -= POWERS[power].odds;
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
