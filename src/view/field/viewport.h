/* Where a field lies in the window, and at what scale. */
#ifndef BREAKOUT_VIEW_FIELD_VIEWPORT_H
#define BREAKOUT_VIEW_FIELD_VIEWPORT_H

#include "game/engine/object.h"
#include "view/paint/canvas.h"

/* The frame takes a column on each side and a row on top. */
enum { FRAME_COLUMNS = 2, FRAME_ROWS = 1 };

typedef struct Viewport {
    Rect area;     /* all that the game may draw in: the field, its frame and any spare room */
    Rect field;    /* inside the frame */
    Size level;    /* the field's own columns and rows */
    int half_rows; /* the pixels that those rows become */
    int zoom;      /* the scale, rounded down to a whole number of at least 1 */
} Viewport;

/* Where a field is being drawn. */
typedef struct Scene {
    Canvas *canvas;
    const Viewport *viewport;
    const Game *game;
} Scene;

/*
 * Centred with its frame in `area`, at the largest scale that fits, in steps of a half up to
 * `most_zoom`. Where it does not fit whole, its width and its height each shrink as far as needed.
 */
Viewport viewport_within(Rect area, int width, int height, int most_zoom);

/* Filling `field` exactly, with no room for a frame. */
Viewport viewport_stretched(Rect field, int width, int height);

bool viewport_is_shrunk(const Viewport *viewport);
Rect viewport_frame(const Viewport *viewport);

/* The pixels and the cells that a span takes. Neither is ever empty. */
Rect viewport_pixels(const Viewport *viewport, Span span);
Rect viewport_rect(const Viewport *viewport, Span span);

/* The pixels of a box with this centre and size. Their number stays the same as the box moves. */
Rect viewport_box(const Viewport *viewport, Vector centre, Vector size);
Rect viewport_body(const Viewport *viewport, const Object *object);

/* From the field to the window. */
int viewport_x(const Viewport *viewport, Fixed x);
int viewport_y(const Viewport *viewport, Fixed y);
int viewport_half_row(const Viewport *viewport, Fixed y);

/* The same in pixels, each of which is a UNIT wide, so with the fractions kept. */
Vector viewport_point(const Viewport *viewport, Vector point);

/* A length across the field, in those same units. */
Fixed viewport_length(const Viewport *viewport, Fixed length);

/* The row for words, clear above a ball that rests on the paddle. */
int viewport_banner_row(const Viewport *viewport);

/* From the window to the field. */
int viewport_column(const Viewport *viewport, int x);

bool viewport_shows(const Viewport *viewport, int x, int y);

#endif
