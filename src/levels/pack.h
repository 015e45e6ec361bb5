/* The game's own format, which breakout(5) describes. */
#ifndef BREAKOUT_LEVELS_PACK_H
#define BREAKOUT_LEVELS_PACK_H

#include "levels/level_set.h"

enum { PACK_VERSION = 1 };

extern const Format PACK_FORMAT;

/* A file's name without ".pack". */
Slice pack_stem(const char *name);

/* The numbers that a level can state. */
typedef struct LevelNumber {
    const char *name;
    size_t offset; /* of an int in Level */
    int least, most;
} LevelNumber;

enum { LEVEL_NUMBER_COUNT = 8 };

extern const LevelNumber LEVEL_NUMBERS[LEVEL_NUMBER_COUNT];

#endif
