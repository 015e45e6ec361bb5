/*
 * Square pixels: each is half of a cell. Their rows count from the canvas's top, two to a row of
 * cells, and a Rect of pixels is measured in those half rows.
 */
#ifndef BREAKOUT_VIEW_PAINT_PIXELS_H
#define BREAKOUT_VIEW_PAINT_PIXELS_H

#include "view/paint/canvas.h"

/* The glyphs for a cell with its upper half lit, its lower half, or both. */
typedef struct Halves {
    Glyph upper, lower, both;
} Halves;

/* The cell's other half keeps its colour, if the terminal can show both. */
void light_pixel(Canvas *canvas, int x, int half_row, const Halves *halves, Colour colour);
void fill_pixels(Canvas *canvas, Rect pixels, Colour colour);

/* What shows there now, as RGB. */
Colour pixel_colour(const Canvas *canvas, int x, int half_row);

/* Mixes the colour in. A look that cannot blend draws it only if it is at least half opaque. */
void blend_pixel(Canvas *canvas, int x, int half_row, Colour colour, int alpha);

/* The cells that the pixels touch. */
Rect cells_of(Rect pixels);

/*
 * A bitmap is rows of text, ending with NULL, with a character for each pixel:
 *
 *     r o y g c b v p n s w   a hue, as in a pack's map; a capital is its dark shade
 *     # + -                   the colour that is passed, its light shade and its dark one
 *     k                       black, or a hole where the look is not painted
 *     space .                 nothing
 *
 * Here each character becomes `zoom` pixels each way.
 */
void draw_bitmap(Canvas *canvas, int x, int half_row, int zoom, const char *const *rows,
                 Colour colour);

/* Stretched or shrunk to fill these pixels. */
void draw_bitmap_in(Canvas *canvas, Rect pixels, const char *const *rows, Colour colour);

Size bitmap_size(const char *const *rows);

#endif
