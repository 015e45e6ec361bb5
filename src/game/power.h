/* What a capsule does when it is caught. */
#ifndef BREAKOUT_GAME_POWER_H
#define BREAKOUT_GAME_POWER_H

#include "game/random.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Game Game;

typedef enum Power {
    POWER_NONE,
    POWER_WIDE,
    POWER_BALL,
    POWER_SPLIT,
    POWER_LASER,
    POWER_STICKY,
    POWER_ENERGY,
    POWER_EXPLOSIVE,
    POWER_SLOW,
    POWER_FLOOR,
    POWER_LIFE,
    POWER_GOLD,
    POWER_MAGNET,
    POWER_JOKER,
    POWER_200,
    POWER_500,
    POWER_1000,
    POWER_2000,
    POWER_5000,
    POWER_10000,
    POWER_NARROW,
    POWER_FAST,
    POWER_WEAK,
    POWER_FREEZE,
    POWER_DARK,
    POWER_CHAOS,
    POWER_GHOST,
    POWER_JINX,
    POWER_TIME,
    POWER_RESET,
    POWER_RANDOM,
    POWER_COUNT,
} Power;

typedef enum Nature { NATURE_GOOD, NATURE_BAD, NATURE_NEUTRAL } Nature;

/* A timed power ends the others of its group. */
typedef enum PowerGroup { GROUP_NONE, GROUP_BALL, GROUP_SPEED, GROUP_PULL } PowerGroup;

typedef struct PowerInfo {
    const char *name; /* in a pack, and in capitals on its capsule */
    const char *help;
    Nature nature;
    int odds; /* its share of the drops that come by luck */
    int seconds;
    PowerGroup group;
    void (*act)(Game *game, int amount); /* what it does at once, if anything */
    int amount;
} PowerInfo;

extern const PowerInfo POWERS[POWER_COUNT];

void power_apply(Game *game, Power power);

/* One of those that come by luck, each by its odds. */
Power power_by_luck(Random *random);

void powers_count_down(Game *game);
void powers_end(Game *game);

#endif
