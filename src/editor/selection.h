/* The bricks in a rectangle of a level, and putting bricks into one. Each returns a new level. */
#ifndef BREAKOUT_EDITOR_SELECTION_H
#define BREAKOUT_EDITOR_SELECTION_H

#include "game/setup/level.h"

typedef struct Area {
    int column, row, width, height;
} Area;

/* The smallest area that holds both. */
Area area_between(Span one, Span other);

/* The smallest area that holds the level's bricks, of which there must be some. */
Area level_bounds(const Level *level);

/* A brick that is partly in the area counts as in it. */
Level level_inside(const Level *level, Area area);

Level level_shifted(const Level *level, int columns, int rows);

/* Flips the bricks from left to right, within their bounds. */
Level level_flipped(const Level *level);

/* Removes what the bricks of `cover` overlap. They must fit the field. */
Level level_cleared_under(const Level *level, const Level *cover);

/* As level_cleared_under, and then adds the bricks of `cover`. */
Level level_covered(const Level *level, const Level *cover);

#endif
