/* From keys and the pointer to the paddle's input. Pure logic over the clock it is given. */
#ifndef BREAKOUT_APP_INPUT_STEERING_H
#define BREAKOUT_APP_INPUT_STEERING_H

#include "base/clock.h"
#include "game/input.h"
#include "term/report.h"

typedef enum Method {
    METHOD_PLAIN,   /* only presses arrive: a tap is a short move, a run of repeats a long one */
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
    Fixed owed;       /* the distance that taps have asked for and not yet had */
    Micros run_until; /* full speed until then */

    HeldKey held[MAX_HELD_KEYS]; /* the latest last */
    int held_count;

    Micros last_press;
    Micros gaps[2]; /* between presses, the latest first */
    bool repeating;

    bool pointing;
    int column;
} Steering;

void steering_press(Steering *steering, Key position, Direction direction, Micros now);
void steering_release(Steering *steering, Key position);
void steering_point(Steering *steering, int column);

/* Also forgets the keys that were down: their releases may never come. */
void steering_stop(Steering *steering);

/* Call once for each tick. */
Input steering_input(Steering *steering, Micros now);

#endif
