/*
 * Keeps a player's run in their profile: saved while it goes on, and in the tables when it is over.
 */
#ifndef BREAKOUT_RUN_AUTOSAVE_H
#define BREAKOUT_RUN_AUTOSAVE_H

#include "run/run.h"
#include "store/profile.h"

typedef struct Autosave {
    Run *run;
    Profile *profile;
    char file[NAME_MAX + 1]; /* empty until the run is first saved */
    bool finished;           /* its score has been entered */
} Autosave;

/* For a run that has just begun. */
Autosave autosave_begin(Run *run, Profile *profile);

/* Loads a saved game into the run, which must be zeroed but for its source. */
bool autosave_continue(Autosave *autosave, Run *run, Profile *profile, const char *file);

/* Saves the run, or if it is over enters its score and deletes the save. */
void autosave_store(Autosave *autosave);

/* Call when the run has gone on to its next level. */
void autosave_reach_level(Autosave *autosave);

#endif
