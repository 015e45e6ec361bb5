/* A ball's step through the grid: four look-ups, whatever the number of bricks. */
#ifndef BREAKOUT_GAME_ENGINE_STEP_H
#define BREAKOUT_GAME_ENGINE_STEP_H

#include "game/engine/grid.h"

/* The ball is this wide and high. A longer step could pass over a cell. */
enum { BALL_SIZE = UNIT, LONGEST_STEP = UNIT };

/* What a step met, each thing once: bricks or the FRAME. */
typedef struct Contacts {
    BrickId ids[4];
    int count;
} Contacts;

/* Into how many steps one tick at this speed must be cut. */
static inline int steps_needed(Fixed speed)
{
    return speed / LONGEST_STEP + 1;
}

/*
 * Moves a ball's centre by `stride`, along X and then along Y. Where it meets something it stops
 * flush against it, and that part of the stride is reversed.
 */
void step(const Grid *grid, Vector *position, Vector *stride, Contacts *contacts);

#endif
