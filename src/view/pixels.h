/* Square pixels: each is half of a cell. */
#ifndef BREAKOUT_VIEW_PIXELS_H
#define BREAKOUT_VIEW_PIXELS_H

#include "view/canvas.h"

/* The glyphs that light a cell's upper half, its lower half, or both. */
typedef struct Halves {
    Glyph upper, lower, both;
} Halves;

/* For anything but a ball, which in ASCII has a letter of its own. */
extern const Halves BITMAP_HALVES;

/* `half_row` counts from the canvas's top. The cell's other half may be lit already. */
void light_pixel(Canvas *canvas, int x, int half_row, const Halves *halves, Colour colour);

/* Rows of '#' and spaces, ending with NULL. Each becomes `zoom` pixels each way. */
void draw_bitmap(Canvas *canvas, int x, int half_row, int zoom, const char *const *rows,
                 Colour colour);

#endif
