/* What a capsule does when it is caught. */
#ifndef BREAKOUT_GAME_OBJECTS_POWER_H
#define BREAKOUT_GAME_OBJECTS_POWER_H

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
    POWER_SAFETY_NET, /* packs call it "floor", which in the code means a level of an ascent */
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
    /* New powers go here, since recordings depend on the numbers of those above. */
    POWER_COUNT,
} Power;

typedef enum Nature { NATURE_GOOD, NATURE_BAD, NATURE_NEUTRAL } Nature;

/* A timed power ends the others of its group. */
typedef enum PowerGroup { GROUP_NONE, GROUP_BALL, GROUP_SPEED, GROUP_PULL } PowerGroup;

/* The part of the Rules that belongs to one power. */
typedef struct PowerRules {
    int32_t columns; /* the width of its capsule */
    int32_t odds;    /* its share of the drops that come by luck */
    int32_t seconds; /* 0 if it is not timed */
    int32_t amount;  /* given to `act` */
} PowerRules;

typedef struct PowerInfo {
    const char *name; /* in a pack, and in capitals on its capsule */
    const char *help;
    Nature nature;
    PowerRules usual;
    PowerGroup group;
    void (*act)(Game *game, int amount); /* what it does at once, if anything */
} PowerInfo;

extern const PowerInfo POWERS[POWER_COUNT];

void power_apply(Game *game, Power power);

void power_lengthen(Game *game, Power power, int seconds);

/* Picks a random power for a drop by luck, weighted by the powers' odds. */
Power power_by_luck(Game *game);

void powers_count_down(Game *game);
void powers_end(Game *game);

#endif
