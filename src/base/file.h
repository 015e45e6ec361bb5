/* Whole files, in and out of memory. */
#ifndef BREAKOUT_BASE_FILE_H
#define BREAKOUT_BASE_FILE_H

#include "base/problem.h"
#include "base/text.h"

typedef struct Bytes {
    char *data; /* the holder frees it */
    size_t length;
} Bytes;

static inline Slice bytes_slice(Bytes bytes)
{
    return (Slice){bytes.data, bytes.length};
}

Bytes bytes_copy(Slice slice);

/* Reads a text file of at most `most_mebibytes`; "-" is standard input. */
bool file_read_text(const char *path, int most_mebibytes, Bytes *text, Problem *problem);

#endif
