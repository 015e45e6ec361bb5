/* What becomes of a brick that is hit, and the blasts and healing that follow later. */
#ifndef BREAKOUT_GAME_BRICKS_DAMAGE_H
#define BREAKOUT_GAME_BRICKS_DAMAGE_H

#include "game/engine/grid.h"
#include "game/objects/kinds.h"

typedef enum Force {
    FORCE_HIT,       /* takes one hit off */
    FORCE_BLAST,     /* breaks a brick that counts, whatever its strength */
    FORCE_EXPLOSIVE, /* the same, and the brick explodes */
    FORCE_ENERGY,    /* breaks walls too */
} Force;

/* `id` may be anything that the grid names. Returns whether harm was done. */
bool damage_brick(Game *game, BrickId id, Force force);

/* Removes a brick that has lost its hold, and returns what it paid. */
int brick_fall(Game *game, BrickId id);

/* Whether damage_brick would do harm. */
bool brick_yields(const Game *game, BrickId id, Force force);

/* After a moment, a blast breaks the bricks around the place where this one stood. */
void light_fuse(Game *game, BrickId id, Span span);

/* Lightning reaches any brick, and breaks it whatever its strength. */
void lightning_strike(Game *game, BrickId id);
void lightning_strike_bricks(Game *game, int bolts);
void lightning_strike_boss(Game *game, bool on_weak_point);

/* The brick will regain a hit, unless it is hit again first. */
void start_healing(Game *game, BrickId id);

/* Sets off the blasts, and heals the bricks, whose time has come. */
void damage_update(Game *game);

#endif
