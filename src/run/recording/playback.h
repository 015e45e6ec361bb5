/* A run whose source of input, and of levels, is a recording. It checks the game as it goes. */
#ifndef BREAKOUT_RUN_RECORDING_PLAYBACK_H
#define BREAKOUT_RUN_RECORDING_PLAYBACK_H

#include "run/recording/recording.h"
#include "run/run.h"

/* Do not move or copy a Playback once it has begun, because its run points to it. */
typedef struct Playback {
    Recording recording;
    Run run;
    int chapter;
    int tick; /* those played, from the start of the recording */
    size_t place;
    int line;
    Inputs inputs;
    int lane;           /* that words of input are for */
    int ticks_of_input; /* left before the next word is read */
    bool diverged;      /* the game differs from the recorded one */
    Error error;        /* where it diverged */
} Playback;

/* Starts playing at the given level. Call it once `recording` holds at least one level. */
void playback_begin(Playback *playback, int chapter);
void playback_destroy(Playback *playback);

void playback_enter_chapter(Playback *playback, int chapter);
void playback_seek(Playback *playback, int tick);

/* Plays all the rest, and returns whether it reproduced. */
bool playback_finish(Playback *playback);

/* For a finished playback: a recorder that adds to the same recording, as if it had written it. */
Recorder playback_take_recorder(Playback *playback);

#endif
