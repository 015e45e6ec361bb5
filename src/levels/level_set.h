/*
 * The levels of one file. Opening checks them all, but keeps only the text and where each level
 * starts, so a large file costs little more memory than its own size.
 */
#ifndef BREAKOUT_LEVELS_LEVEL_SET_H
#define BREAKOUT_LEVELS_LEVEL_SET_H

#include "base/file.h"
#include "game/level.h"

enum { MAX_FILE_MEBIBYTES = 16 };

typedef struct LevelSet LevelSet;

/* Where a format's reader stands in the text. */
typedef struct Bookmark {
    Lines lines;
} Bookmark;

typedef struct Format {
    const char *name;
    /* Reads what precedes the first level. */
    bool (*begin)(LevelSet *set, Bookmark *at, Problem *problem);
    bool (*has_more)(const Bookmark *at);
    bool (*read_level)(const LevelSet *set, Bookmark *at, Level *level, Problem *problem);
    void (*end)(LevelSet *set);
} Format;

struct LevelSet {
    const Format *format;
    void *preamble; /* the format's own */
    Bytes text;
    char title[NAME_SIZE];
    bool repeats; /* the first level follows the last */
    Bookmark *starts;
    int level_count;
    int64_t brick_count;
};

/* Takes the text over, whether or not it succeeds. `name` serves where the text gives no title. */
bool level_set_read(LevelSet *set, Bytes text, const char *name, Problem *problem);
void level_set_destroy(LevelSet *set);

Level level_set_level(const LevelSet *set, int index);

#endif
