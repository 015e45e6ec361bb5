/* The pieces that screens are made of. */
#ifndef BREAKOUT_VIEW_WIDGETS_H
#define BREAKOUT_VIEW_WIDGETS_H

#include "view/canvas.h"

enum { LINE_SIZE = 256, PAGE_WIDTH = 80, PAGE_HEIGHT = 23 };

Rect rect_centred(const Canvas *canvas, int width, int height);

/* Centred between the area's sides, and cut to fit. */
void draw_centred(Canvas *canvas, Rect area, int y, Style style, const char *text);

/* The same on the area's second row, with its first too if the text needs both. */
void draw_two_lines(Canvas *canvas, Rect area, Style style, const char *text);

/* Centred in an edge of a frame, with a space on each side. */
void draw_title(Canvas *canvas, Rect edge, Style style, const char *title);

/* A term, and `gap` columns from its start what it means. */
void draw_pair(Canvas *canvas, int x, int y, int gap, const char *term, const char *meaning);

/* The top and the sides, on the area's outermost cells. */
void draw_open_frame(Canvas *canvas, Rect area);

/* An empty box with a title in its top edge. */
void draw_panel(Canvas *canvas, Rect area, const char *title);

/* A page is a panel the size of the standard field. This returns its inside. */
Rect draw_page(Canvas *canvas, const char *title);
Rect page_outline(const Canvas *canvas);
Rect page_inside(const Canvas *canvas);

/* Says what size the window must have, as well as this one can. */
void draw_too_small(Canvas *canvas, int width, int height);

#endif
