/* What becomes of a brick that is hit: it weakens, breaks, explodes, sows others or heals. */
#ifndef BREAKOUT_GAME_DAMAGE_H
#define BREAKOUT_GAME_DAMAGE_H

#include "game/grid.h"

typedef enum Force {
    FORCE_HIT,       /* takes one hit off */
    FORCE_BLAST,     /* breaks a brick that counts, whatever its strength */
    FORCE_EXPLOSIVE, /* the same, and the brick explodes */
    FORCE_ENERGY,    /* breaks walls too */
} Force;

/* `id` may be anything that the grid names. Returns whether harm was done. */
bool damage_brick(Game *game, BrickId id, Force force);

/* Whether damage_brick would do harm. */
bool brick_yields(const Grid *grid, BrickId id, Force force);

/* The span must be empty. */
void bricks_add(Game *game, Span span, Brick brick);

/* Adds a plain brick, unless a brick, a ball or the paddle's rows are in the way. */
void bricks_grow(Game *game, Span span, Colour colour);

/* Sets off the blasts, and heals the bricks, whose time has come. */
void bricks_update(Game *game);

#endif
