#include "game/grid.h"

#include "base/util.h"

#include <stdlib.h>

Grid grid_create(int width, int height)
{
    const size_t cells = (size_t)width * (size_t)height;
    return (Grid){
        .width = width,
        .height = height,
        .cells = allocate(cells, sizeof(BrickId)),
        .slots = allocate(cells, sizeof(Slot)),
        .targets = allocate(cells, sizeof(BrickId)),
    };
}

void grid_destroy(Grid *grid)
{
    free(grid->cells);
    free(grid->slots);
    free(grid->targets);
    *grid = (Grid){0};
}

Span grid_span(const Grid *grid, BrickId id)
{
    const int index = id - FIRST_BRICK;
    return (Span){index % grid->width, index / grid->width, grid->slots[index].width};
}

static void fill(Grid *grid, int index, BrickId id)
{
    for (int i = 0; i < grid->slots[index].width; i++)
        grid->cells[index + i] = id;
}

BrickId grid_place(Grid *grid, Span span, Brick brick)
{
    const int index = grid_index(grid, span.column, span.row);
    const BrickId id = FIRST_BRICK + index;
    grid->slots[index] = (Slot){brick, span.width, grid->target_count};
    grid->targets[grid->target_count++] = id;
    fill(grid, index, id);
    return id;
}

void grid_remove(Grid *grid, BrickId id)
{
    const int index = id - FIRST_BRICK;
    const int32_t place = grid->slots[index].target_place;
    const BrickId last = grid->targets[--grid->target_count];
    grid->targets[place] = last;
    grid->slots[last - FIRST_BRICK].target_place = place;
    fill(grid, index, NO_BRICK);
}
