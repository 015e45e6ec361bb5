/*
 * The levels of one file. Opening checks them all, but keeps only the text and where each level
 * starts, so a large file costs little more memory than its own size.
 */
#ifndef BREAKOUT_LEVELS_LEVEL_SET_H
#define BREAKOUT_LEVELS_LEVEL_SET_H

#include "base/file.h"
#include "game/setup/level.h"
#include "game/setup/player.h"
#include "levels/decoding.h"
#include "levels/picture/pen.h"

enum { MAX_SET_WARNINGS = 4 };

typedef struct LevelSet LevelSet;

/* Where a format's reader stands in the text. */
typedef struct Bookmark {
    Lines lines;
    /* In a picture: the colours in force, and how much of the next gap was on the row above. */
    Paint paint;
    int columns_passed;
    int floor; /* in an ascent */
} Bookmark;

/* What a file's text alone does not say. */
typedef struct ReadOptions {
    bool as_picture;
    bool ansi_art; /* the file's name ends in ".ans" */
    /* The largest field that a picture may take, or 0 for what a window of 80 by 24 holds. */
    int width; /* the window's whole width, which is where lines wrap */
    int height;
    const char *encoding; /* as iconv names it, or NULL for the file's own */
    /* If this is not NULL and the file turns out to be a recording, the text is put here. */
    Bytes *recording;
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

/* The file of an ascent or a challenge is one line, and its levels come from the set's `seed`. */
extern const Format ASCENT_FORMAT, CHALLENGE_FORMAT, PACK_FORMAT, LBREAKOUT_FORMAT, PICTURE_FORMAT;

struct LevelSet {
    const Format *format;
    void *preamble;       /* the format's own */
    Bytes text;           /* decoded; read again with `reading`, it gives the same levels */
    ReadOptions reading;  /* with no encoding, and a picture's size within the limits of a field */
    char name[NAME_SIZE]; /* under which its scores and saved games are kept */
    char title[NAME_SIZE];
    uint64_t path_hash; /* of its file's real path, or 0 if it has none */
    uint64_t seed;      /* of the game, for a format that makes its levels */
    int edition;        /* of the rules that it is played by */
    bool built_in;
    bool daily;   /* the date is its seed */
    bool repeats; /* the first level follows the last */
    Bookmark *starts;
    int level_count;
    int64_t brick_count;
    int goalless_count;               /* levels with nothing to break */
    Error warnings[MAX_SET_WARNINGS]; /* what was wrong with the file, though it can be played */
    int warning_count;
};

/* Takes the text over, whether or not it succeeds. `name` is the file's, with no folder. */
bool level_set_read(LevelSet *set, Bytes text, const char *name, ReadOptions reading, Error *error);
LevelSet level_set_copy(const LevelSet *set);
void level_set_destroy(LevelSet *set);

Level level_set_level(const LevelSet *set, int index);

/* The level that this player has come to. In an ascent it depends on their choices too. */
Level level_set_level_for(LevelSet *set, const Player *player);

/* A file's name without ".pack". */
Slice pack_stem(const char *name);

/* Adds a warning for the caller to fill in. Past the limit, it replaces the last warning. */
Error *level_set_warning(LevelSet *set);

#endif
