/* What went wrong, carried up to whoever can tell the user. */
#ifndef BREAKOUT_BASE_ERROR_H
#define BREAKOUT_BASE_ERROR_H

#include "base/text.h"

typedef struct Error {
    int line; /* 0 if no one line is at fault */
    char cause[256];
} Error;

/* Returns false, so that a function can fail with `return error_at(...)`. */
bool error_at(Error *error, int line, const char *format, ...) PRINTF_LIKE(3);

/* As error_at, for a system call that has just failed. */
bool error_from_errno(Error *error);

/* Moves the line's number into the cause, for a screen that shows only that. Returns false. */
bool error_name_line(Error *error);

/* Prints "FILE:LINE: cause" on standard error. */
void error_print(const Error *error, const char *file);

#endif
