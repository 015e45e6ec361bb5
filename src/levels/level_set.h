/*
 * The levels of one file. Opening checks them all, but keeps only the text and where each level
 * starts, so a large file costs little more memory than its own size.
 */
#ifndef BREAKOUT_LEVELS_LEVEL_SET_H
#define BREAKOUT_LEVELS_LEVEL_SET_H

#include "base/file.h"
#include "game/level.h"
#include "levels/ansi.h"

enum { MAX_FILE_MEBIBYTES = 16 };

typedef struct LevelSet LevelSet;

/* Where a format's reader stands in the text. */
typedef struct Bookmark {
    Lines lines;
    Pen pen; /* in a picture */
} Bookmark;

/* What a file's text alone does not say. */
typedef struct ReadOptions {
    bool as_picture;
    int width, height; /* the largest field that a picture may take; 0 for the standard one */
} ReadOptions;

typedef struct Format {
    const char *name;
    /* Whether the text is meant to be in this format, even if it is damaged. */
    bool (*recognises)(Slice text, const char *name);
    /* Reads what precedes the first level. */
    bool (*begin)(LevelSet *set, Bookmark *at, Error *error);
    bool (*has_more)(const Bookmark *at);
    bool (*read_level)(const LevelSet *set, Bookmark *at, Level *level, Error *error);
    void (*end)(LevelSet *set);
} Format;

struct LevelSet {
    const Format *format;
    void *preamble; /* the format's own */
    Bytes text;
    ReadOptions reading;  /* a picture brings its size within the limits of a field */
    char name[NAME_SIZE]; /* under which its scores and saved games are kept */
    char title[NAME_SIZE];
    bool built_in;
    bool daily;   /* the date is its seed */
    bool repeats; /* the first level follows the last */
    Bookmark *starts;
    int level_count;
    int64_t brick_count;
};

/* Takes the text over, whether or not it succeeds. `name` is the file's, with no folder. */
bool level_set_read(LevelSet *set, Bytes text, const char *name, ReadOptions reading, Error *error);
void level_set_destroy(LevelSet *set);

Level level_set_level(const LevelSet *set, int index);

#endif
