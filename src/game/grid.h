/* The field: one entry per character cell, naming the brick that covers it. */
#ifndef BREAKOUT_GAME_GRID_H
#define BREAKOUT_GAME_GRID_H

#include "game/brick.h"
#include "game/units.h"

/* A brick is named after its leftmost cell, so bricks come and go with no allocation. */
typedef int32_t BrickId;

enum { NO_BRICK, FRAME, FIRST_BRICK };

typedef struct Slot {
    Brick brick;
    int32_t width;
    int32_t target_place; /* in `targets` */
    int32_t heals_at;
} Slot;

typedef struct Grid {
    int width, height;
    int top; /* the rows are a ring that starts here, so that they can descend without a copy */
    BrickId *cells;
    Slot *slots;      /* one for each cell */
    BrickId *targets; /* the bricks still to be broken, in no order */
    int target_count;
} Grid;

Grid grid_create(int width, int height);
void grid_destroy(Grid *grid);

static inline int grid_index(const Grid *grid, int column, int row)
{
    row += grid->top;
    return (row < grid->height ? row : row - grid->height) * grid->width + column;
}

/* The look-up. The frame stands left, right and above; below is open. */
static inline BrickId grid_at(const Grid *grid, int column, int row)
{
    if (column < 0 || column >= grid->width || row < 0)
        return FRAME;
    return row < grid->height ? grid->cells[grid_index(grid, column, row)] : NO_BRICK;
}

static inline Slot *grid_slot(const Grid *grid, BrickId id)
{
    return &grid->slots[id - FIRST_BRICK];
}

static inline const Brick *grid_brick(const Grid *grid, BrickId id)
{
    return &grid_slot(grid, id)->brick;
}

/* The name of a brick that begins in this cell, whether or not one does. */
static inline BrickId grid_id(const Grid *grid, int column, int row)
{
    return FIRST_BRICK + grid_index(grid, column, row);
}

Span grid_span(const Grid *grid, BrickId id);
bool grid_is_empty(const Grid *grid, Span span);

/* The span must be empty. A gap covers no cell, and hands its drop to the next brick there. */
BrickId grid_place(Grid *grid, Span span, Brick brick);
void grid_remove(Grid *grid, BrickId id);
void grid_clear_row(Grid *grid, int row);

/* Moves everything one row down. Bricks keep their names. */
void grid_descend(Grid *grid);

#endif
