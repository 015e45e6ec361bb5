/*
 * Reads a recording. It checks the whole text and notes where each level is, without playing any.
 * The text may be cut anywhere, and more of it can be added as it is written.
 */
#ifndef BREAKOUT_RUN_RECORDING_RECORDING_H
#define BREAKOUT_RUN_RECORDING_RECORDING_H

#include "run/recording/recorder.h"

/* One level of a recording. Places are offsets in the text, which moves when it grows. */
typedef struct Chapter {
    Player player;
    size_t rules_at, level_at, input_at;
    int first_line, input_line;
    int first_tick; /* counted from the start of the recording */
} Chapter;

typedef struct Recording {
    Bytes text;
    RecordingHeading heading;
    Chapter *chapters;
    int chapter_count;
    int ticks;

    /* How far the text has been read. The rest is an incomplete word or level. */
    size_t read;
    int lines_read;
    int unchecked_ticks;
} Recording;

/* Takes the text over, whether or not it succeeds. It fails if not one level is whole. */
bool recording_read(Recording *recording, Bytes text, Error *error);
void recording_destroy(Recording *recording);

/* The recording may be zeroed. After a failure, what came before the fault can still be played. */
bool recording_extend(Recording *recording, Slice more, Error *error);

Rules recording_rules(const Recording *recording, int chapter);
Level recording_level(const Recording *recording, int chapter);

/* A number and its mark. */
typedef struct Word {
    int64_t number;
    char mark; /* 0 if there is no whole word yet, or if the level's input has ended */
} Word;

/* Takes the next word of input, before `recording->read`. `line` counts the lines passed. */
Word recording_take_word(const Recording *recording, size_t *place, int *line);

/* The input that this letter sets, or NULL. */
const Attribute *input_named(char mark);

#endif
