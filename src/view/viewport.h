/* Where the field lies in the window. */
#ifndef BREAKOUT_VIEW_VIEWPORT_H
#define BREAKOUT_VIEW_VIEWPORT_H

#include "game/engine/units.h"
#include "view/canvas.h"

/* The frame takes a column on each side and a row on top. */
enum { FRAME_COLUMNS = 2, FRAME_ROWS = 1 };

typedef struct Viewport {
    Rect field; /* inside the frame */
    int zoom;   /* window cells to a field cell, each way */
} Viewport;

/* Where a field is being drawn. */
typedef struct Scene {
    Canvas *canvas;
    const Viewport *viewport;
} Scene;

/* Centred, at the largest zoom up to `most_zoom` that fits. */
Viewport viewport_fit(const Canvas *canvas, int width, int height, int most_zoom);

Rect viewport_frame(const Viewport *viewport);
Rect viewport_rect(const Viewport *viewport, Span span);

int viewport_x(const Viewport *viewport, Fixed x);
int viewport_y(const Viewport *viewport, Fixed y);
int viewport_column(const Viewport *viewport, int x);
bool viewport_shows(const Viewport *viewport, int x, int y);

#endif
