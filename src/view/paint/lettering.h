/* Large text, three pixels wide and five high: capitals, digits, - . + %, and * for "times". */
#ifndef BREAKOUT_VIEW_PAINT_LETTERING_H
#define BREAKOUT_VIEW_PAINT_LETTERING_H

#include "view/paint/canvas.h"

enum { LETTER_HEIGHT = 5 };

/* In pixels, at a zoom of 1. */
int lettering_width(const char *text);

/* Any other character is a space. ASCII cannot show them at a zoom of 1, and gets plain letters. */
void draw_lettering(Canvas *canvas, int x, int half_row, int zoom, const char *text, Colour colour);

#endif
