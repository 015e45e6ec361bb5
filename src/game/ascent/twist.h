/* The rules of scoring that boss floors, and one tier, bend. */
#ifndef BREAKOUT_GAME_ASCENT_TWIST_H
#define BREAKOUT_GAME_ASCENT_TWIST_H

#include "game/ascent/trigger.h"

/* Those before TWIST_FUMBLE are the bosses'. */
typedef enum Twist {
    TWIST_ECLIPSE,
    TWIST_DROUGHT,
    TWIST_FELT,
    TWIST_PURIST,
    TWIST_TOLL,
    TWIST_SIEGE,
    TWIST_RAFTERS,
    TWIST_BOREDOM,
    TWIST_SILENCE,
    TWIST_FLINT,
    TWIST_LEASH,
    TWIST_FUMBLE,
    TWIST_COUNT,
} Twist;

enum { BOSS_TWISTS = TWIST_FUMBLE, LEASH_STEPS = 4 };

/* A twist with neither a tax nor a condition is applied by name in build.c. */
typedef struct TwistInfo {
    const char *name;
    const char *text;
    Traits taxed;     /* a brick with one of these pays a third */
    Condition halves; /* every streak */
} TwistInfo;

extern const TwistInfo TWISTS[TWIST_COUNT];

/* A set of twists has a bit for each. */
static inline bool twist_is_among(int twists, Twist twist)
{
    return twists >> twist & 1;
}

#endif
