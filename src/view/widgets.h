/* The pieces that screens are made of. */
#ifndef BREAKOUT_VIEW_WIDGETS_H
#define BREAKOUT_VIEW_WIDGETS_H

#include "view/canvas.h"

enum { LINE_SIZE = 160 };

Rect rect_centred(const Canvas *canvas, int width, int height);

/* Centred between the area's sides, and cut to fit. */
void draw_centred(Canvas *canvas, Rect area, int y, Style style, const char *text);

/* Lists keys, as in "p resume|q quit": each first word stands out. Centred in the area. */
void draw_hints(Canvas *canvas, Rect area, int y, const char *hints);

/* The top and the sides, on the area's outermost cells. */
void draw_open_frame(Canvas *canvas, Rect area);

/* An empty box with a title in its top edge. */
void draw_panel(Canvas *canvas, Rect area, const char *title);

/* A box that fits a heading, an optional message and a line of hints. */
void draw_dialog(Canvas *canvas, const char *heading, const char *message, const char *hints);

/* Says what size the window must have, as well as this one can. */
void draw_too_small(Canvas *canvas, int width, int height);

#endif
