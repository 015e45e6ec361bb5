/* A level as it begins: what every file format is turned into. */
#ifndef BREAKOUT_GAME_LEVEL_H
#define BREAKOUT_GAME_LEVEL_H

#include "game/brick.h"
#include "game/units.h"

enum {
    STANDARD_WIDTH = 78,
    STANDARD_HEIGHT = 22,
    MIN_FIELD_WIDTH = 30,
    MIN_FIELD_HEIGHT = 12,
    MAX_FIELD_WIDTH = 500,
    MAX_FIELD_HEIGHT = 200,
    CLEAR_ROWS = 3, /* no brick stands in the paddle's row or the two above it */
    NAME_SIZE = 64,
};

typedef struct Placement {
    Span span;
    Brick brick;
} Placement;

typedef struct Level {
    char name[NAME_SIZE];
    char author[NAME_SIZE];
    int width, height;
    Placement *bricks;
    int brick_count;
} Level;

/* The standard field, with no bricks. */
Level level_blank(void);
void level_destroy(Level *level);
void level_add(Level *level, Span span, Brick brick);

#endif
