/* From keys and the pointer to the paddle's input. Pure logic over the clock it is given. */
#ifndef BREAKOUT_APP_INPUT_STEERING_H
#define BREAKOUT_APP_INPUT_STEERING_H

#include "base/clock.h"
#include "game/input.h"
#include "term/report.h"

typedef enum Method {
    METHOD_PLAIN,   /* only presses arrive: a tap is a short move, and a quick one a longer */
    METHOD_RELEASE, /* releases arrive too: the paddle moves while a key is down */
    METHOD_GLIDE,   /* a press starts it, and it goes on until stopped */
} Method;

typedef enum Direction { LEFTWARDS = -1, STILL = 0, RIGHTWARDS = 1 } Direction;

enum { MAX_HELD_KEYS = 4 };

typedef struct HeldKey {
    Key position;
    Direction direction;
} HeldKey;

typedef struct Steering {
    Method method;
    Direction direction;
    Fixed owed;  /* the distance still to be moved for taps already made */
    Fixed speed; /* of a held key or a glide, or 0 */

    HeldKey held[MAX_HELD_KEYS]; /* the latest last */
    int held_count;

    Micros last_press;
    Micros last_gap; /* between the last press and the one before */
    bool tapping;    /* the last press was a quick tap */
    bool nudging;    /* the last press was a nudge */

    bool pointing;
    int column;
} Steering;

/* Without key releases, a press against the paddle's motion only stops it. */
void steering_press(Steering *steering, Key position, Direction direction, Micros now);

/* Moves the paddle one column, and ends a run or a glide. */
void steering_nudge(Steering *steering, Direction direction);
void steering_release(Steering *steering, Key position);
void steering_point(Steering *steering, int column);

/* Also forgets the keys that were down: their releases may never come. */
void steering_stop(Steering *steering);

/* Call once for each tick. */
Input steering_input(Steering *steering);

#endif
