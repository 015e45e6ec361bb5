/* A source of input that uses all that a person on a bad link does: keys, the mouse and lag. */
#ifndef BREAKOUT_UNIT_RUN_SCRIPT_H
#define BREAKOUT_UNIT_RUN_SCRIPT_H

#include "bots/autopilot.h"
#include "run/run.h"
#include "support/sandbox.h"
#include "support/test.h"

typedef struct Script {
    Autopilot pilot;
    Random random;
    Input link; /* the part of the input that changes seldom */
} Script;

Source script_source(Script *script);

/* The run must have its source. */
void begin_levels(Run *run, const char *levels, int level_index, uint64_t seed);

/* Goes on from level to level, for this many ticks or until the run is over. */
void play_on(Run *run, int ticks);

#endif
