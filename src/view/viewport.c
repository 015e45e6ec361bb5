#include "view/viewport.h"

Viewport viewport_fit(const Canvas *canvas, int width, int height, int most_zoom)
{
    const int fits =
        min_int((canvas->width - FRAME_COLUMNS) / width, (canvas->height - FRAME_ROWS) / height);
    const int zoom = clamp(fits, 1, most_zoom);
    Rect field = {.width = width * zoom, .height = height * zoom};
    /* A field as wide as the window leaves no room for the sides of the frame. */
    field.x = (canvas->width - field.width) / 2;
    /* Centred with the row of hints under it, where there is one. */
    field.y = max_int((canvas->height - field.height) / 2, FRAME_ROWS);
    return (Viewport){field, zoom};
}

Rect viewport_frame(const Viewport *viewport)
{
    const Rect field = viewport->field;
    return (Rect){field.x - 1, field.y - 1, field.width + FRAME_COLUMNS, field.height + FRAME_ROWS};
}

Rect viewport_rect(const Viewport *viewport, Span span)
{
    const int zoom = viewport->zoom;
    return (Rect){viewport->field.x + span.column * zoom, viewport->field.y + span.row * zoom,
                  span.width * zoom, zoom};
}

int viewport_x(const Viewport *viewport, Fixed x)
{
    return viewport->field.x + column_at(x * viewport->zoom);
}

int viewport_y(const Viewport *viewport, Fixed y)
{
    return viewport->field.y + row_at(y * viewport->zoom);
}

int viewport_column(const Viewport *viewport, int x)
{
    return (x - viewport->field.x) / viewport->zoom;
}

bool viewport_shows(const Viewport *viewport, int x, int y)
{
    const Rect field = viewport->field;
    return x >= field.x && x < field.x + field.width && y >= field.y && y < field.y + field.height;
}
