/* The field: one entry per character cell, naming the brick that covers it. */
#ifndef BREAKOUT_GAME_ENGINE_GRID_H
#define BREAKOUT_GAME_ENGINE_GRID_H

#include "game/engine/units.h"

/* A brick is named after its leftmost cell, so bricks come and go with no allocation. */
typedef int32_t BrickId;

enum { NO_BRICK, FRAME, FIRST_BRICK };

typedef struct Grid {
    int width, height;
    int top; /* the first row of a ring buffer, so that rows descend without a copy */
    BrickId *cells;
} Grid;

Grid grid_create(int width, int height);
void grid_destroy(Grid *grid);

static inline int grid_index(const Grid *grid, int column, int row)
{
    row += grid->top;
    return (row < grid->height ? row : row - grid->height) * grid->width + column;
}

/* What is in this cell. Outside the field that is the frame, except below, which is open. */
static inline BrickId grid_at(const Grid *grid, int column, int row)
{
    if (column < 0 || column >= grid->width || row < 0)
        return FRAME;
    return row < grid->height ? grid->cells[grid_index(grid, column, row)] : NO_BRICK;
}

/* The name that a brick would have if it began in this cell. */
static inline BrickId grid_id(const Grid *grid, int column, int row)
{
    return FIRST_BRICK + grid_index(grid, column, row);
}

/* Whether a brick of this name is on the grid now. */
static inline bool grid_holds(const Grid *grid, BrickId id)
{
    return id >= FIRST_BRICK && grid->cells[id - FIRST_BRICK] == id;
}

/* The cells of a brick with this name and width. */
Span grid_span(const Grid *grid, BrickId id, int width);

bool grid_is_empty(const Grid *grid, Span span);
void grid_fill(Grid *grid, Span span, BrickId with);

/* Moves every row one down, and the last to the top. Bricks keep their names. */
void grid_descend(Grid *grid);

#endif
