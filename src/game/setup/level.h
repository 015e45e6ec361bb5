/* A level as it begins: what every file format is turned into. */
#ifndef BREAKOUT_GAME_SETUP_LEVEL_H
#define BREAKOUT_GAME_SETUP_LEVEL_H

#include "game/bricks/brick.h"
#include "game/engine/units.h"
#include "game/objects/species.h"

enum {
    STANDARD_WIDTH = 78,
    STANDARD_HEIGHT = 22,
    MIN_FIELD_WIDTH = 30,
    MIN_FIELD_HEIGHT = 12,
    MAX_FIELD_WIDTH = 500,
    MAX_FIELD_HEIGHT = 200,
    CLEAR_ROWS = 3, /* no brick stands in the paddle's row or the two above it */
    NAME_SIZE = 64,
    MAX_DRIFTERS = 6,
};

typedef struct Placement {
    Span span;
    Brick brick;
} Placement;

typedef struct Level {
    char name[NAME_SIZE];
    char author[NAME_SIZE];
    char world[16]; /* the name of its scenery, or empty; no rule reads it */
    int width, height;
    int speed;       /* of the ball, as a percentage of the difficulty's */
    int luck;        /* the percentage of bricks with no drop of their own that drop something */
    int swarm;       /* splits drop while there are more than this many bricks to a ball; or 0 */
    int drifters;    /* how many may be about at once */
    Species boss;    /* or SPECIES_NONE */
    int boss_wounds; /* that it has taken already */
    int descent;     /* seconds until the bricks first move down and a new row comes, or 0 */
    int finale;      /* the bricks left when its finale begins, or 0 for the usual share */
    int par;         /* seconds, for the medal for time; with 0 the level offers no medals */
    int combo;       /* the multiplier that earns the medal for a combo */
    Placement *bricks;
    int brick_count;
} Level;

/* The standard field, with no bricks. */
Level level_blank(void);
void level_destroy(Level *level);
void level_add(Level *level, Span span, Brick brick);

/* The same field and settings, with no bricks. */
Level level_emptied(const Level *level);
Level level_copy(const Level *level);

/* Puts the bricks in reading order. */
void level_sort(Level *level);

/* Gaps are not counted. */
int level_count_bricks(const Level *level);

/* Whether it has a boss, new rows or a brick that must be broken. If not, it ends at once. */
bool level_has_goal(const Level *level);

/* Whether it is made of characters, as judged by the first brick that must be broken. */
bool level_is_picture(const Level *level);

/* Whether the levels have the same bricks, in the same places and the same order. */
bool levels_have_same_bricks(const Level *a, const Level *b);

#endif
