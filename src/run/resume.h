/*
 * Turns a saved game back into a run: exactly if its recording allows, or else as nearly as
 * possible.
 */
#ifndef BREAKOUT_RUN_RESUME_H
#define BREAKOUT_RUN_RESUME_H

#include "run/run.h"
#include "store/saves/saved_games.h"

/*
 * The run must be zeroed, but for its source and copy. A damaged file is set aside, so that storing
 * the game again overwrites nothing that could not be read.
 */
bool run_resume(Run *run, Profile *profile, const char *file);

/* Brings a run that has only its set to the end of the recording, if that matches the heading. */
bool run_replay(Run *run, const SaveHeading *heading, Bytes recording);

#endif
