#include "game/engine/step.h"

#include <stdbool.h>

enum { NEAR_EDGE = -BALL_SIZE / 2, FAR_EDGE = BALL_SIZE / 2 - 1 };

static void note(Contacts *contacts, BrickId id)
{
    for (int i = 0; i < contacts->count; i++) {
        if (contacts->ids[i] == id)
            return;
    }
    if (id != NO_BRICK)
        contacts->ids[contacts->count++] = id;
}

static inline bool meets(Contacts *contacts, BrickId one_corner, BrickId other_corner)
{
    if (one_corner == NO_BRICK && other_corner == NO_BRICK)
        return false;
    note(contacts, one_corner);
    note(contacts, other_corner);
    return true;
}

static Fixed leading_edge(Fixed centre, Fixed stride)
{
    return centre + (stride > 0 ? FAR_EDGE : NEAR_EDGE);
}

static Fixed flush_against(int cell, Fixed cell_size, Fixed stride)
{
    return stride > 0 ? cell * cell_size - BALL_SIZE / 2 : (cell + 1) * cell_size + BALL_SIZE / 2;
}

void step(const Grid *grid, Vector *position, Vector *stride, Contacts *contacts)
{
    Fixed x = position->x + stride->x;
    Fixed y = position->y;
    contacts->count = 0;

    const int column = column_at(leading_edge(x, stride->x));
    if (meets(contacts, grid_at(grid, column, row_at(y + NEAR_EDGE)),
              grid_at(grid, column, row_at(y + FAR_EDGE)))) {
        x = flush_against(column, UNIT, stride->x);
        stride->x = -stride->x;
    }

    y += stride->y;
    const int row = row_at(leading_edge(y, stride->y));
    if (meets(contacts, grid_at(grid, column_at(x + NEAR_EDGE), row),
              grid_at(grid, column_at(x + FAR_EDGE), row))) {
        y = flush_against(row, ROW_HEIGHT, stride->y);
        stride->y = -stride->y;
    }
    *position = (Vector){x, y};
}
