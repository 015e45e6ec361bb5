/* Changes to the scoring that make a floor harder. Boss floors have them, and so does one tier. */
#ifndef BREAKOUT_GAME_ASCENT_HANDICAP_H
#define BREAKOUT_GAME_ASCENT_HANDICAP_H

#include "game/ascent/trigger.h"

/* Those before HANDICAP_FUMBLE are the bosses'. */
typedef enum Handicap {
    HANDICAP_ECLIPSE,
    HANDICAP_DROUGHT,
    HANDICAP_FELT,
    HANDICAP_PURIST,
    HANDICAP_TOLL,
    HANDICAP_SIEGE,
    HANDICAP_RAFTERS,
    HANDICAP_BOREDOM,
    HANDICAP_SILENCE,
    HANDICAP_FLINT,
    HANDICAP_LEASH,
    HANDICAP_FUMBLE,
    HANDICAP_COUNT,
} Handicap;

enum { BOSS_HANDICAPS = HANDICAP_FUMBLE, LEASH_STEPS = 4 };

/* A handicap with neither a tax nor a condition is applied by name in build.c. */
typedef struct HandicapInfo {
    const char *name;
    const char *text;
    Traits taxed;     /* a brick with one of these pays a third */
    Condition halves; /* when this is met, every streak is halved */
} HandicapInfo;

extern const HandicapInfo HANDICAPS[HANDICAP_COUNT];

/* A set of handicaps has a bit for each. */
static inline bool handicap_is_among(int handicaps, Handicap handicap)
{
    return handicaps >> handicap & 1;
}

#endif
