#include "view/field.h"

#include "view/bricks.h"
#include "view/widgets.h"

static const bool CHANGES_BRICKS[EVENT_KIND_COUNT] = {
    [EVENT_BRICK_BROKEN] = true, [EVENT_BRICK_HIT] = true, [EVENT_BRICK_CHANGED] = true};

void field_notice(FieldView *view, const Events *events)
{
    view->all_changed |= events->incomplete || events->happened[EVENT_ROWS_DESCENDED];
    for (int i = 0; i < events->count; i++) {
        if (!CHANGES_BRICKS[events->list[i].kind])
            continue;
        if (view->changed_count < MAX_CHANGED_SPANS)
            view->changed[view->changed_count++] = events->list[i].span;
        else
            view->all_changed = true;
    }
}

static void paint_span(const Scene *scene, const Game *game, Span span)
{
    Canvas *canvas = scene->canvas;
    const Viewport *viewport = scene->viewport;
    const bool dark = game->timers[POWER_DARK] > 0;
    canvas_fill(canvas, viewport_rect(viewport, span), L' ', INK(COLOUR_TEXT));
    for (int column = span.column; column < span.column + span.width; column++) {
        const BrickId id = grid_at(&game->grid, column, span.row);
        if (id < FIRST_BRICK || dark || brick_kind(field_brick(game, id))->hidden)
            continue;
        const Span brick = field_span(game, id);
        draw_brick(canvas, viewport_rect(viewport, brick), field_brick(game, id));
        column = brick.column + brick.width - 1;
    }
}

void field_draw(FieldView *view, Canvas *canvas, const Viewport *viewport, const Game *game)
{
    const Scene scene = {canvas, viewport};
    const Grid *grid = &game->grid;
    const bool dark = game->timers[POWER_DARK] > 0;
    view->all_changed |= dark != view->dark;
    view->dark = dark;
    canvas->on_backdrop = true;
    if (view->all_changed) {
        draw_open_frame(canvas, viewport_frame(viewport));
        for (int row = 0; row < grid->height; row++)
            paint_span(&scene, game, (Span){0, row, grid->width});
    } else {
        for (int i = 0; i < view->changed_count; i++)
            paint_span(&scene, game, view->changed[i]);
    }
    canvas->on_backdrop = false;
    view->all_changed = false;
    view->changed_count = 0;
}
