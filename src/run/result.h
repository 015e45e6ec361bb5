/* What a run's finished level leaves in the player's profile. */
#ifndef BREAKOUT_RUN_RESULT_H
#define BREAKOUT_RUN_RESULT_H

#include "run/run.h"
#include "store/results.h"

/* Whether the level in play can earn medals: it offers them, and is played whole and unassisted. */
bool run_earns_medals(const Run *run);

/* For a level that has been cleared or lost. */
LevelResult run_result(const Run *run);

/* Stores it and opens the next level, however often it is called. Returns the earlier results. */
Results run_store_result(const Run *run, Profile *profile);

#endif
