/*
 * Checks that a recording is the game that it claims to be. Replaying is not enough for that,
 * because a recording with made-up rules or levels also replays correctly.
 */
#ifndef BREAKOUT_RUN_RECORDING_VERIFY_H
#define BREAKOUT_RUN_RECORDING_VERIFY_H

#include "run/recording/recording.h"

/*
 * Compares its rules with those of its edition and difficulty, and for a built-in pack also its
 * levels and its start. `error` names the first difference.
 */
bool recording_is_genuine(const Recording *recording, Error *error);

#endif
