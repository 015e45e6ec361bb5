/* What each player's run is in a round of versus, and the scripts that can take a seat. */
#ifndef BREAKOUT_RUN_VERSUS_ROUND_H
#define BREAKOUT_RUN_VERSUS_ROUND_H

#include "bots/amateur.h"
#include "run/run.h"

enum { VERSUS_WIDTH = 54 };

typedef enum RivalStrength {
    STRENGTH_WEAK,
    STRENGTH_FAIR,
    STRENGTH_STRONG,
    STRENGTH_COUNT
} RivalStrength;

typedef struct StrengthInfo {
    const char *name;
    Skill skill;
} StrengthInfo;

extern const StrengthInfo STRENGTHS[STRENGTH_COUNT];

extern const Category VERSUS_CATEGORY;

Rules versus_rules(void);
LevelSet versus_set(void);
Level versus_level(void);

/* Begins a round, and its recording. The run keeps its source, and may hold an earlier round. */
void versus_round_begin(Run *run, uint64_t seed);

#endif
