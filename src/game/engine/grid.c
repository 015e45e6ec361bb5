#include "game/engine/grid.h"

#include "base/util.h"

#include <stdlib.h>

Grid grid_create(int width, int height)
{
    BrickId *cells = allocate((size_t)width * (size_t)height, sizeof *cells);
    return (Grid){.width = width, .height = height, .cells = cells};
}

void grid_destroy(Grid *grid)
{
    free(grid->cells);
    *grid = (Grid){0};
}

Span grid_span(const Grid *grid, BrickId id, int width)
{
    const int index = id - FIRST_BRICK;
    const int row = (index / grid->width + grid->height - grid->top) % grid->height;
    return (Span){index % grid->width, row, width};
}

bool grid_is_empty(const Grid *grid, Span span)
{
    for (int i = 0; i < span.width; i++) {
        if (grid_at(grid, span.column + i, span.row) != NO_BRICK)
            return false;
    }
    return true;
}

void grid_fill(Grid *grid, Span span, BrickId with)
{
    for (int i = 0; i < span.width; i++)
        grid->cells[grid_index(grid, span.column + i, span.row)] = with;
}

void grid_descend(Grid *grid)
{
    grid->top = cycled(grid->top, -1, grid->height);
}
