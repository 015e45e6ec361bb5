/*
 * A world is the scenery, the frame and the card that a level is shown with. It changes no rule.
 * Each is a text file in worlds/, compiled in; breakout-internals(7) gives the format.
 */
#ifndef BREAKOUT_VIEW_FIELD_WORLD_H
#define BREAKOUT_VIEW_FIELD_WORLD_H

#include "base/error.h"
#include "base/text.h"
#include "game/level.h"

#define PLAIN_WORLD "plain"

enum { MAX_PIECES = 6, MAX_PIECE_ROWS = 32, MAX_STAR_INKS = 4, INK_SYMBOLS = 128 };

/* Of xterm's 256 colours. */
typedef struct Ink {
    uint8_t on_dark, on_light;
} Ink;

/* A picture with a character for each pixel: an ink's symbol, or '.' for none. */
typedef struct Piece {
    bool repeats;     /* it is tiled across the window */
    int across, down; /* the middle of its bottom edge, in percent of the field */
    int width, height;
    const char *rows[MAX_PIECE_ROWS];
} Piece;

typedef struct World {
    const char *name;
    char title[NAME_SIZE], motto[NAME_SIZE];
    int border; /* 0 round, 1 double, 2 heavy */
    Ink frame, caption;
    Ink inks[INK_SYMBOLS];
    Slice sky;   /* symbols, from the field's top to its bottom */
    char ground; /* the symbol for all that is below the field */
    int stars;   /* in a thousand cells of open sky */
    char star_inks[MAX_STAR_INKS + 1];
    Piece pieces[MAX_PIECES]; /* from the back to the front */
    int piece_count;
} World;

/* NULL after the last. */
const char *world_name(int index);

/* Returns its index, or -1. */
int world_find(Slice name);

/* The world points into `text`, which must outlast it. */
bool world_read(World *world, Slice text, Error *error);
World world_at(int index);

/* The world that a level asks for, by its keyword or by a name like "Castle: Keep"; or -1. */
int world_asked_for(const Level *level);

/* For a level that asks for none: each in turn, by the level's number from 0. */
int world_in_turn(int level_index);

#endif
