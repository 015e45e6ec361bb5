/* What happens in an ascent, in the terms that perks, feats and handicaps are written in. */
#ifndef BREAKOUT_GAME_ASCENT_TRIGGER_H
#define BREAKOUT_GAME_ASCENT_TRIGGER_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Occasion {
    ON_NOTHING,
    ON_SERVE,   /* the first of a life */
    ON_RETURN,  /* a ball leaves the paddle */
    ON_HIT,     /* its first hit after that, which is the one that the player aims */
    ON_LANDING, /* it comes back to the paddle */
    ON_CEILING,
    ON_BRICK, /* broken by any means, or a hit on the boss */
    ON_CAPSULE,
    ON_BALL_LOST,
    ON_FLOOR_CLEARED,
    ON_STEP, /* of a streak */
    ON_STREAK_LOST,
} Occasion;

typedef uint32_t Traits;

enum {
    /* Of a return, and of all that it goes on to hit. */
    IS_STEEP = 1 << 0, /* from the paddle's middle */
    IS_WIDE = 1 << 1,  /* from near either end */
    IS_LEFTWARD = 1 << 2,
    IS_SWITCHED = 1 << 3, /* the other way than the return before */
    IS_BANKED = 1 << 4,   /* its first hit was a bank shot */

    /* Of a landing: its flight hit nothing, one brick, or at least three. */
    IS_EMPTY = 1 << 5,
    IS_SINGLE = 1 << 6,
    IS_RICH = 1 << 7,

    /* Of a first hit. */
    IS_FIRST = 1 << 8,
    IS_FAR_OFF = 1 << 9,  /* across from where the ball left the paddle */
    IS_NEARBY = 1 << 10,  /* near the previous first hit */
    IS_CROSSED = 1 << 11, /* in the opposite half of the field to the previous first hit */
    IS_SAME = 1 << 12,    /* the same colour as the previous first hit */
    IS_CALLED = 1 << 13,  /* of the colour that has been called */

    /* Of a brick. */
    IS_RED = 1 << 14,
    IS_YELLOW = 1 << 15,
    IS_GREEN = 1 << 16,
    IS_BLUE = 1 << 17,
    IS_GEM = 1 << 18,
    IS_STRONG = 1 << 19, /* it was built to take more than one hit */
    IS_FLANK = 1 << 20,  /* in the outer quarter on either side */
    IS_CENTRE = 1 << 21, /* in the middle third */
    IS_HIGH = 1 << 22,   /* in the wall's top three rows */

    /* Of how it was broken. */
    IS_FROM_ABOVE = 1 << 23,
    IS_PIERCED = 1 << 24,
    IS_BLASTED = 1 << 25, /* by a blast, a bolt or a gun */
    IS_FALLEN = 1 << 26,

    MANY_BALLS = 1 << 27, /* more than one ball is in play; any occasion can have this trait */

    IS_WARM = IS_RED | IS_YELLOW,
    IS_COOL = IS_GREEN | IS_BLUE,
    ANY_COLOUR = IS_WARM | IS_COOL,
};

typedef struct Trigger {
    Occasion on;
    Traits traits;
    int column; /* of a first hit */
} Trigger;

typedef struct Condition {
    Occasion on;
    Traits any;  /* it must have one of these, unless there are none */
    Traits none; /* and none of these */
} Condition;

static inline bool condition_holds(Condition condition, Trigger trigger)
{
    return condition.on == trigger.on && condition.on != ON_NOTHING &&
           (!condition.any || (trigger.traits & condition.any)) &&
           !(trigger.traits & condition.none);
}

/* A ball's flight since it left the paddle. */
typedef struct Trip {
    Traits traits;
    int column; /* where it left */
    int bricks; /* that it has broken or harmed */
    bool aimed; /* the player aimed it; false if a perk or the rescue sent it */
} Trip;

#endif
