/* A stored file that could not be used. The game says so and plays on. */
#ifndef BREAKOUT_STORE_FILE_ERROR_H
#define BREAKOUT_STORE_FILE_ERROR_H

#include "base/paths.h"

typedef struct FileError {
    Path file; /* empty if it has no place */
    Error error;
} FileError;

static inline bool file_error_found(const FileError *failure)
{
    return failure->error.cause[0] != '\0';
}

static inline void file_error_print(const FileError *failure)
{
    error_print(&failure->error, failure->file.text[0] ? failure->file.text : "breakout");
}

#endif
