/* The file that --record names. It follows the recording of the first game that is played. */
#ifndef BREAKOUT_RUN_RECORDING_COPY_H
#define BREAKOUT_RUN_RECORDING_COPY_H

#include "base/file.h"

typedef struct RecordingCopy {
    int file;
    bool is_new; /* opening created the file */
    size_t written;
    uint64_t start; /* a hash of the text's start, which identifies the game */
    FileError failure;
} RecordingCopy;

/* It replaces only a recording. On failure, see `failure`. */
bool recording_copy_open(RecordingCopy *copy, const char *path);
void recording_copy_close(RecordingCopy *copy);

/* Whether this is the game that the file has begun with, or the file has none yet. */
bool recording_copy_accepts(const RecordingCopy *copy, Slice recording);

/* Writes what the file does not have yet. */
void recording_copy_update(RecordingCopy *copy, Slice recording);

#endif
