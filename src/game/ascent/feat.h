/* The deeds that unlock perks and kits. */
#ifndef BREAKOUT_GAME_ASCENT_FEAT_H
#define BREAKOUT_GAME_ASCENT_FEAT_H

#include "base/text.h"
#include "game/ascent/trigger.h"

/* Stored files depend on this order. */
typedef enum Feat {
    FEAT_NONE,
    FEAT_FOOTHOLD,
    FEAT_HALFWAY,
    FEAT_SUMMIT,
    FEAT_BEYOND,
    FEAT_HEAT,
    FEAT_BLAZE,
    FEAT_JACKPOT,
    FEAT_THRIFT,
    FEAT_ROLL,
    FEAT_ALLOY,
    FEAT_MASTERY,
    FEAT_CUSHION,
    FEAT_BRINK,
    FEAT_PALETTE,
    FEAT_ATTIC,
    FEAT_TIMBER,
    FEAT_HAVOC,
    FEAT_CIRCUS,
    FEAT_TREASURE,
    FEAT_COUNT,
} Feat;

/* A set with a bit for every feat. */
enum { ALL_FEATS = (1 << FEAT_COUNT) - 2 };

typedef struct FeatInfo {
    const char *name;
    const char *task; /* with # for its goal */
    int goal;
    Condition counts; /* on the wall that clears a floor; the others are measured in scoring.c */
} FeatInfo;

extern const FeatInfo FEATS[FEAT_COUNT];

/* Its task, and the progress if that is above 0: "clear floor 6 (best 4)". */
Line feat_describe(Feat feat, int progress);

/* A bit for each feat whose goal is met. */
int feats_done(const int progress[FEAT_COUNT]);

static inline bool feat_is_among(int feats, Feat feat)
{
    return feat == FEAT_NONE || (feats >> feat & 1);
}

#endif
