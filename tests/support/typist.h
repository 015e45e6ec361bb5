/*
 * The amateur at a terminal that reports no key releases. It keeps its own decisions, delay and
 * error, and turns them into presses that a person could make, which go through the real steering:
 * at most seven taps a second, each up to 33 ms early or late, and a held key that repeats only
 * after 500 ms. For comparison it can use the mouse, over the same link.
 */
#ifndef BREAKOUT_SUPPORT_TYPIST_H
#define BREAKOUT_SUPPORT_TYPIST_H

#include "app/input/steering.h"
#include "bots/amateur.h"
#include "levels/level_set.h"

typedef enum Habit {
    HABIT_MOUSE,
    HABIT_TAPS,      /* it holds a key only to cross half the field */
    HABIT_HOLDS,     /* it holds a key for any move longer than the paddle */
    HABIT_SLOW_TAPS, /* five a second, and never with Shift */
    HABIT_GLIDES,
    HABIT_COUNT,
} Habit;

enum {
    USUAL_ROUND_TRIP = SECONDS(15) / 100,
    TYPIST_MEMORY = 2 * LONGEST_DELAY,
    LEVELS_PER_WORLD = 10,
};

typedef struct Press {
    Direction direction; /* STILL for none */
    bool shift;
} Press;

/* What it saw and did in one tick. */
typedef struct Moment {
    Fixed paddle_x;
    Fixed expected_steer;
    Fixed goal;
    Fixed landing, aim; /* where it judged that the ball would land, and the paddle should be */
    Press arriving;     /* at the game */
} Moment;

typedef struct Typist {
    Amateur amateur;
    Habit habit;
    int round_trip; /* in ticks, up to half a second */
    Random random;
    Steering steering; /* the game's, which gets each press late */
    Steering expected; /* its own idea of what its presses do */
    Moment moments[TYPIST_MEMORY];
    int ticks;
    int next_press; /* the tick at which its finger is free, or the held key repeats */
    Direction held;
    bool shift; /* is down */
} Typist;

Typist typist_new(Skill skill, uint64_t seed, Habit habit, int round_trip);

/* Call once for each tick. */
Input typist_input(Typist *typist, const Game *game);

/* All are counted while one ball is in play: nobody returns a whole swarm. */
typedef struct Returns {
    int made, missed;
    int aimed, hit;      /* balls that it meant to send to a certain target, and those that went */
    int hit_by_chance;   /* those that would have gone there from a random part of the paddle */
    int attacks, struck; /* marks that come together are one attack */
} Returns;

/* Plays a level on normal with lives that never run out, and adds to the count. */
void typist_play_level(const LevelSet *set, int level_index, uint64_t seed, Typist typist,
                       Returns *returns);

#endif
