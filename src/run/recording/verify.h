/*
 * Whether a recording is the game that it claims to be. Replaying shows only that it agrees with
 * itself, which a recording of made-up rules or levels does too.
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
