#include "view/field/viewport.h"

/* The usual brick is six columns wide, so at a whole number of sixths all bricks are alike. */
enum { WIDTH_STEPS = 6 };

Viewport viewport_stretched(Rect field, int width, int height)
{
    return (Viewport){field,
                      field,
                      {width, height},
                      2 * field.height,
                      max_int(min_int(field.width / width, field.height / height), 1)};
}

/* The lower half of the paddle's row may be cut off, since nothing that matters happens there. */
static int least_rows(int height, int halves)
{
    return (height * halves - halves / 2 + 1) / 2;
}

static Size shrunk_pixels(Size room, int width, int height)
{
    /* A field as wide as its area leaves no room for the sides of the frame. */
    const int steps =
        room.width + FRAME_COLUMNS >= width ? WIDTH_STEPS : room.width * WIDTH_STEPS / width;
    const int half_pixels = min_int(4 * room.height / height, 4);
    return (Size){steps > 0 ? width * steps / WIDTH_STEPS : max_int(room.width, 1),
                  half_pixels >= 2 ? height * half_pixels / 2 : 2 * max_int(room.height, 1)};
}

Viewport viewport_within(Rect area, int width, int height, int most_zoom)
{
    const Size room = {area.width - FRAME_COLUMNS, area.height - FRAME_ROWS};
    int halves = 2 * most_zoom;
    while (halves > 2 &&
           (width * halves / 2 > room.width || least_rows(height, halves) > room.height))
        halves--;
    const Size pixels = halves > 2 ? (Size){width * halves / 2, height * halves}
                                   : shrunk_pixels(room, width, height);
    Rect field = {.width = pixels.width, .height = min_int((pixels.height + 1) / 2, room.height)};
    field.x = area.x + (area.width - field.width) / 2;
    /* Centred with the row of hints under it, where there is one. */
    field.y = area.y + max_int((area.height - field.height) / 2, FRAME_ROWS);
    return (Viewport){area, field, {width, height}, pixels.height, halves / 2};
}

bool viewport_is_shrunk(const Viewport *viewport)
{
    return viewport->field.width < viewport->level.width ||
           viewport->half_rows < 2 * viewport->level.height;
}

Rect viewport_frame(const Viewport *viewport)
{
    const Rect field = viewport->field;
    return (Rect){field.x - 1, field.y - 1, field.width + FRAME_COLUMNS, field.height + FRAME_ROWS};
}

Fixed viewport_length(const Viewport *viewport, Fixed length)
{
    return scaled(length, viewport->field.width, viewport->level.width);
}

static Fixed down(const Viewport *viewport, Fixed length)
{
    return scaled(length, viewport->half_rows, 2 * viewport->level.height);
}

int viewport_x(const Viewport *viewport, Fixed x)
{
    return viewport->field.x + column_at(viewport_length(viewport, x));
}

int viewport_half_row(const Viewport *viewport, Fixed y)
{
    return 2 * viewport->field.y + column_at(down(viewport, y));
}

int viewport_y(const Viewport *viewport, Fixed y)
{
    return viewport_half_row(viewport, y) >> 1;
}

Vector viewport_point(const Viewport *viewport, Vector point)
{
    return (Vector){viewport->field.x * UNIT + viewport_length(viewport, point.x),
                    2 * viewport->field.y * UNIT + down(viewport, point.y)};
}

Rect viewport_pixels(const Viewport *viewport, Span span)
{
    const int x = viewport_x(viewport, span.column * UNIT);
    const int y = viewport_half_row(viewport, span.row * ROW_HEIGHT);
    return (Rect){x, y, max_int(viewport_x(viewport, (span.column + span.width) * UNIT) - x, 1),
                  max_int(viewport_half_row(viewport, (span.row + 1) * ROW_HEIGHT) - y, 1)};
}

Rect viewport_rect(const Viewport *viewport, Span span)
{
    const Rect pixels = viewport_pixels(viewport, span);
    const int top = pixels.y >> 1;
    return (Rect){pixels.x, top, pixels.width, max_int(((pixels.y + pixels.height) >> 1) - top, 1)};
}

Rect viewport_box(const Viewport *viewport, Vector centre, Vector size)
{
    const int width = max_int(column_at(viewport_length(viewport, size.x) + HALF_UNIT), 1);
    const int height = max_int(column_at(down(viewport, size.y) + HALF_UNIT), 1);
    return (Rect){viewport->field.x +
                      column_at(viewport_length(viewport, centre.x) - (width - 1) * HALF_UNIT),
                  2 * viewport->field.y +
                      column_at(down(viewport, centre.y) - (height - 1) * HALF_UNIT),
                  width, height};
}

Rect viewport_body(const Viewport *viewport, const Object *object)
{
    const Vector half = object->shape.half_size;
    return viewport_box(viewport, object->position, (Vector){2 * half.x, 2 * half.y});
}

int viewport_banner_row(const Viewport *viewport)
{
    return viewport_y(viewport, (viewport->level.height - 1) * ROW_HEIGHT - UNIT) - viewport->zoom;
}

int viewport_column(const Viewport *viewport, int x)
{
    return (2 * (x - viewport->field.x) + 1) * viewport->level.width / (2 * viewport->field.width);
}

bool viewport_shows(const Viewport *viewport, int x, int y)
{
    return rect_holds(viewport->field, x, y);
}
