/* A stored file that could not be used. The game says so and plays on. */
#ifndef BREAKOUT_STORE_TROUBLE_H
#define BREAKOUT_STORE_TROUBLE_H

#include "base/paths.h"

typedef struct Trouble {
    Path file; /* empty if it has no place */
    Problem problem;
} Trouble;

static inline bool trouble_found(const Trouble *trouble)
{
    return trouble->problem.cause[0] != '\0';
}

static inline void trouble_print(const Trouble *trouble)
{
    problem_print(&trouble->problem, trouble->file.text[0] ? trouble->file.text : "breakout");
}

#endif
