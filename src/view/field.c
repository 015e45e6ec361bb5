#include "view/field.h"

#include "view/bricks.h"
#include "view/widgets.h"

static const bool CHANGES_BRICKS[EVENT_KIND_COUNT] = {
    [EVENT_BRICK_BROKEN] = true, [EVENT_BRICK_HIT] = true, [EVENT_BRICK_CHANGED] = true};

void field_notice(FieldView *view, const Events *events)
{
    view->all_changed |= events->incomplete;
    for (int i = 0; i < events->count; i++) {
        if (!CHANGES_BRICKS[events->list[i].kind])
            continue;
        if (view->changed_count < MAX_CHANGED_SPANS)
            view->changed[view->changed_count++] = events->list[i].span;
        else
            view->all_changed = true;
    }
}

static void paint_span(const FieldView *view, Canvas *canvas, const Grid *grid, Span span)
{
    canvas_fill(canvas, viewport_rect(&view->viewport, span), L' ', INK(COLOUR_TEXT));
    for (int column = span.column; column < span.column + span.width; column++) {
        const BrickId id = grid_at(grid, column, span.row);
        if (id < FIRST_BRICK || view->dark || grid_brick(grid, id)->kind == BRICK_INVISIBLE)
            continue;
        const Span brick = grid_span(grid, id);
        draw_brick(canvas, viewport_rect(&view->viewport, brick), grid_brick(grid, id));
        column = brick.column + brick.width - 1;
    }
}

void field_draw(FieldView *view, Canvas *canvas, const Game *game)
{
    const Grid *grid = &game->grid;
    const bool dark = game->timers[POWER_DARK] > 0;
    view->all_changed |= dark != view->dark;
    view->dark = dark;
    canvas->on_backdrop = true;
    if (view->all_changed) {
        draw_open_frame(canvas, viewport_frame(&view->viewport));
        for (int row = 0; row < grid->height; row++)
            paint_span(view, canvas, grid, (Span){0, row, grid->width});
    } else {
        for (int i = 0; i < view->changed_count; i++)
            paint_span(view, canvas, grid, view->changed[i]);
    }
    canvas->on_backdrop = false;
    view->all_changed = false;
    view->changed_count = 0;
}
