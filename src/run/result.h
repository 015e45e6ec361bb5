/* What a finished level, and a finished game, leave in the player's profile. */
#ifndef BREAKOUT_RUN_RESULT_H
#define BREAKOUT_RUN_RESULT_H

#include "run/run.h"
#include "store/results.h"
#include "store/saves/save.h"

/* Whether the level in play can earn medals: it offers them, and is played whole and unassisted. */
bool run_earns_medals(const Run *run);

/* For a level that has been cleared or lost. */
LevelResult run_result(const Run *run);

/*
 * Each of these can be repeated, after a kill at any point or a write that failed, and counts
 * nothing twice. They return whether all is stored.
 */

/* Stores the level's result, and opens the next level. */
bool run_store_result(const Run *run, Profile *profile);

/* Stores a game's score, recording and unlocks, and its last result too unless `run` is NULL. */
bool store_earnings(Profile *profile, const SaveHeading *game, const Run *run, Slice recording);

#endif
