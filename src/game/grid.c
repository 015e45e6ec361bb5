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
    const int row = (index / grid->width + grid->height - grid->top) % grid->height;
    return (Span){index % grid->width, row, grid->slots[index].width};
}

bool grid_is_empty(const Grid *grid, Span span)
{
    for (int i = 0; i < span.width; i++) {
        if (grid_at(grid, span.column + i, span.row) != NO_BRICK)
            return false;
    }
    return true;
}

static void fill(Grid *grid, BrickId id, BrickId with)
{
    for (int i = 0; i < grid_slot(grid, id)->width; i++)
        grid->cells[id - FIRST_BRICK + i] = with;
}

BrickId grid_place(Grid *grid, Span span, Brick brick)
{
    const BrickId id = grid_id(grid, span.column, span.row);
    Slot *slot = grid_slot(grid, id);
    if (slot->brick.kind == BRICK_GAP)
        brick.drop = slot->brick.drop;
    *slot = (Slot){.brick = brick, .width = span.width, .target_place = grid->target_count};
    if (brick_counts(&brick))
        grid->targets[grid->target_count++] = id;
    if (brick.kind != BRICK_GAP)
        fill(grid, id, id);
    return id;
}

void grid_remove(Grid *grid, BrickId id)
{
    Slot *slot = grid_slot(grid, id);
    if (brick_counts(&slot->brick)) {
        const BrickId last = grid->targets[--grid->target_count];
        grid->targets[slot->target_place] = last;
        grid_slot(grid, last)->target_place = slot->target_place;
    }
    fill(grid, id, NO_BRICK);
    *slot = (Slot){0};
}

void grid_clear_row(Grid *grid, int row)
{
    for (int column = 0; column < grid->width; column++) {
        if (grid_at(grid, column, row) != NO_BRICK)
            grid_remove(grid, grid_at(grid, column, row));
        *grid_slot(grid, grid_id(grid, column, row)) = (Slot){0};
    }
}

void grid_descend(Grid *grid)
{
    grid->top = cycled(grid->top, -1, grid->height);
    grid_clear_row(grid, 0);
}
