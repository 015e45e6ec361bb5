/*
 * Keeps a player's run in their profile: saved while it goes on, and in the tables when it is over.
 */
#ifndef BREAKOUT_RUN_AUTOSAVE_H
#define BREAKOUT_RUN_AUTOSAVE_H

#include "run/run.h"
#include "store/saves/saved_games.h"

typedef struct Autosave {
    Run *run;
    Profile *profile;
    SaveSlot slot;
    uint64_t source;    /* a hash of the levels' text */
    int ticks_unstored; /* since autosave_store last stored it */
    bool begun;         /* storing it has been tried */
    bool failed;        /* the last try failed, so it is tried again */
    bool finished;      /* it is over, and its score has been dealt with */
    bool lost;          /* another process has continued or deleted it, so it must not go on here */
} Autosave;

/*
 * Finishes any storing that a kill or a failed write left undone. Call it on starting and on
 * leaving. It also ends a guest's saved game, and enters its score as it stands.
 */
void autosave_settle(Profile *profile);

/* For a run that has just begun. Nothing is stored until a ball is served. */
Autosave autosave_begin(Run *run, Profile *profile);

/*
 * Loads a saved game into the run, which must be zeroed but for its source and copy, and takes the
 * game over from any other process.
 */
bool autosave_continue(Autosave *autosave, Run *run, Profile *profile, const char *file);

/* Call after every tick. It adds to the stored recording several times a second. */
void autosave_tick(Autosave *autosave);

/* Stores the whole game, if it has changed. This also finds out whether it is `lost`. */
void autosave_store(Autosave *autosave);

/* Call when the run has gone on to its next level. */
void autosave_reach_level(Autosave *autosave);

/* For a run that is over: stores all that it has earned, and then deletes the saved game. */
void autosave_finish(Autosave *autosave);

/* Deletes the saved game, and enters no score. */
void autosave_discard(Autosave *autosave);

/* Stores the run, or finishes it if it is over, and then closes its files. */
void autosave_end(Autosave *autosave);

#endif
