#include "view/field/field.h"

#include "view/field/bricks.h"
#include "view/ui/widgets.h"

#include <string.h>

static const bool CHANGES_BRICKS[EVENT_KIND_COUNT] = {
    [EVENT_BRICK_BROKEN] = true, [EVENT_BRICK_HIT] = true, [EVENT_BRICK_CHANGED] = true};

void field_notice(FieldView *view, const Events *events)
{
    if (events->incomplete || events->happened[EVENT_ROWS_DESCENDED])
        memset(view->changed, true, sizeof view->changed);
    for (int i = 0; i < events->count; i++) {
        if (CHANGES_BRICKS[events->list[i].kind])
            view->changed[events->list[i].span.row] = true;
    }
}

static void draw_row_of_bricks(const Scene *scene, int row)
{
    const Game *game = scene->game;
    for (int column = 0; column < game->grid.width; column++) {
        const BrickId id = grid_id(&game->grid, column, row);
        if (grid_holds(&game->grid, id) && !brick_kind(field_brick(game, id))->hidden)
            draw_brick_at(scene->canvas, scene->viewport, field_span(game, id),
                          field_brick(game, id), field_is_damaged(game, id));
    }
}

/* At most scales a row of the window shows parts of several rows of the field. */
static void paint_window_row(const FieldView *view, const Scene *scene, int y, bool moved)
{
    Canvas *canvas = scene->canvas;
    const Viewport *viewport = scene->viewport;
    const int top = y - viewport->field.y;
    const int rows = viewport->level.height;
    const int first = 2 * top * rows / viewport->half_rows;
    const int last = min_int((2 * top + 2) * rows / viewport->half_rows, rows - 1);
    if (!view->all_changed && !moved &&
        !memchr(view->changed + first, true, (size_t)(last - first) + 1))
        return;
    const Rect cells = {viewport->field.x, y, viewport->field.width, 1};
    const Rect clip = canvas_clip(canvas, cells);
    draw_scenery(canvas, viewport->area, &view->world, view->moment, cells);
    canvas->solid = true;
    for (int row = first; row <= last && !view->dark; row++)
        draw_row_of_bricks(scene, row);
    canvas->solid = false;
    canvas->clip = clip;
}

/* What lies beside the field is dimmed, and a fine line shows where the ball will bounce. */
static void paint_walls(Canvas *canvas, const Viewport *viewport, Colour colour)
{
    const Rect area = viewport->area;
    const Rect field = viewport->field;
    const int right = field.x + field.width;
    const int bottom = field.y + field.height;
    const Rect outside[] = {
        {area.x, field.y, field.x - area.x, area.y + area.height - field.y},
        {right, field.y, area.x + area.width - right, area.y + area.height - field.y},
        {area.x, area.y, area.width, field.y - area.y},
        {field.x, bottom, field.width, area.y + area.height - bottom}};
    for (int i = 0; i < COUNT_OF(outside) && canvas->look.colours == ALL_COLOURS; i++)
        canvas_tint(canvas, outside[i], COLOUR_PAGE, OPAQUE / 2);
    canvas_fill(canvas, (Rect){field.x - 1, field.y, 1, field.height}, L'▕', INK(colour));
    canvas_fill(canvas, (Rect){right, field.y, 1, field.height}, L'▏', INK(colour));
}

/* The lean look leaves the frame in the text colour, which costs no bytes to select. */
static void paint_surroundings(FieldView *view, const Scene *scene, Rect cells)
{
    Canvas *canvas = scene->canvas;
    const Look *look = &canvas->look;
    const Rect frame = viewport_frame(scene->viewport);
    const Rect clip = canvas_clip(canvas, cells);
    const Game *game = scene->game;
    view->world = world_of_level(&game->level, game->player.level_index, game->is_picture);
    draw_scenery(canvas, scene->viewport->area, &view->world, view->moment, cells);
    const Colour colour = look->painted ? ink_colour(look, view->world.frame) : COLOUR_LINE;
    if (look_has_pixels(look))
        paint_walls(canvas, scene->viewport, colour);
    else
        draw_open_border(canvas, frame, (Border)view->world.border, colour);
    canvas->clip = clip;
}

void field_draw(FieldView *view, Canvas *canvas, const Viewport *viewport, const Game *game)
{
    const Scene scene = {canvas, viewport, game};
    const bool dark = game->timers[POWER_DARK] > 0;
    view->all_changed |=
        dark != view->dark || memcmp(viewport, &view->viewport, sizeof *viewport) != 0;
    const Rect moved =
        scenery_moved(&canvas->look, viewport->area, &view->world, view->moment.ticks, game->ticks);
    view->moment = (Moment){hour_of_level(game->player.level_index), game->ticks};
    view->dark = dark;
    view->viewport = *viewport;
    canvas->on_backdrop = true;
    if (view->all_changed || moved.width > 0)
        paint_surroundings(view, &scene, view->all_changed ? viewport->area : moved);
    for (int y = viewport->field.y; y < viewport->field.y + viewport->field.height; y++)
        paint_window_row(view, &scene, y, rect_holds(moved, moved.x, y));
    canvas->on_backdrop = false;
    view->all_changed = false;
    memset(view->changed, false, sizeof view->changed);
}
