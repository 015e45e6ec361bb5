/* Writes a run's recording, in memory. The text is only ever added to, so a file can follow it. */
#ifndef BREAKOUT_RUN_RECORDING_RECORDER_H
#define BREAKOUT_RUN_RECORDING_RECORDER_H

#include "levels/level_set.h"
#include "run/recording/format.h"

typedef struct Recorder {
    Bytes text;
    size_t capacity;
    bool on; /* it goes off when the recording reaches one of its limits */
    int levels, ticks;
    Rules rules;         /* as last written */
    Inputs inputs;       /* likewise */
    int lane;            /* that the last word of input was for */
    int unwritten_ticks; /* that have had this input */
    int unchecked_ticks; /* since the last checksum */
} Recorder;

Recorder recorder_begin(const RecordingHeading *heading);
void recorder_destroy(Recorder *recorder);

void recorder_add_level(Recorder *recorder, const Level *level, Player player, const Rules *rules);

/* Call after each tick, with the input that the game was given. */
void recorder_add_tick(Recorder *recorder, const Inputs *inputs, const Game *game);

/* Ends the line with a checksum, as at the end of a level or of play. */
void recorder_add_checksum(Recorder *recorder, const Game *game);

/* The recording up to the last tick. It is valid until the recorder is next used. */
Slice recorder_text(Recorder *recorder);

/* The input, brought within the limits of a recording. The game plays the same with either. */
Input input_within_limits(Input input);

#endif
