/* What went wrong, carried up to whoever can tell the user. */
#ifndef BREAKOUT_BASE_PROBLEM_H
#define BREAKOUT_BASE_PROBLEM_H

#include "base/util.h"

#include <stdbool.h>

typedef struct Problem {
    int line; /* 0 if no one line is at fault */
    char cause[256];
} Problem;

/* Returns false, so that a function can fail with `return problem_at(...)`. */
bool problem_at(Problem *problem, int line, const char *format, ...) PRINTF_LIKE(3);

/* As problem_at, for a system call that has just failed. */
bool problem_from_errno(Problem *problem);

/* Prints "FILE:LINE: cause" on standard error. */
void problem_print(const Problem *problem, const char *file);

#endif
