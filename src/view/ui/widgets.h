/* The pieces that screens are made of. */
#ifndef BREAKOUT_VIEW_UI_WIDGETS_H
#define BREAKOUT_VIEW_UI_WIDGETS_H

#include "base/text.h"
#include "view/paint/canvas.h"

/* A page's usual size, and the smallest size that it shrinks to in a small window. */
enum { PAGE_WIDTH = 80, PAGE_HEIGHT = 23, LEAST_WIDTH = 46, LEAST_HEIGHT = 19 };

typedef enum Border { BORDER_ROUND, BORDER_DOUBLE, BORDER_HEAVY, BORDER_COUNT } Border;

/* No larger than the canvas. */
Rect rect_centred(const Canvas *canvas, int width, int height);
Rect rect_inset(Rect area, int columns, int rows);

/* Centred between the area's sides, and cut to fit. */
void draw_centred(Canvas *canvas, Rect area, int y, Style style, const char *text);

/* Broken at spaces into as many centred lines as the area has rows. Returns how many it drew. */
int draw_wrapped(Canvas *canvas, Rect area, Style style, const char *text);
int wrapped_height(const char *text, int width);

/* Takes as many words as fit, and at least one. */
Line take_wrapped_line(Slice *rest, int width);

/* As draw_wrapped, with each line at the area's left. */
int draw_paragraph(Canvas *canvas, Rect area, Style style, const char *text);

/* A heading and a paragraph. Returns what is left of the area, after a blank row. */
Rect draw_section(Canvas *canvas, Rect area, const char *heading, const char *text);

/* Centred in an edge of a frame, with a space on each side. */
void draw_title(Canvas *canvas, Rect edge, Style style, const char *title);

/* Draws a term, and then its meaning `gap` columns after the term's start. */
void draw_pair(Canvas *canvas, int x, int y, int gap, const char *term, const char *meaning);

/* A figure at the row's right end, and at its left as much of the label as fits. */
void draw_at_ends(Canvas *canvas, Rect row, Style label_style, const char *label, Style style,
                  const char *figure);

/* The same, with a quiet label and a bold figure. */
void draw_labelled(Canvas *canvas, Rect row, const char *label, Line figure);

/* As in 1:05, or 2:01:05. */
Line time_describe(int64_t ticks);

/* A row that is filled in the proportion of `part` to `whole`, and not empty until `part` is 0. */
void draw_bar(Canvas *canvas, Rect row, int part, int whole, Colour colour);

/* Marks a row of a list as the selected one. Its first column takes the pointer. */
void draw_selection(Canvas *canvas, Rect row);

/* The top and the sides, on the area's outermost cells. */
void draw_open_border(Canvas *canvas, Rect area, Border border, Colour colour);

/* An empty box. `ground` is COLOUR_PANEL, or COLOUR_RAISED for one that is selected. */
void draw_box(Canvas *canvas, Rect area, Border border, Colour colour, Colour ground);

/* The usual box, with a title, or NULL, in its top edge. */
void draw_panel(Canvas *canvas, Rect area, const char *title);

/* A panel that lies on scenery. Where the look is painted it has no frame, and is translucent. */
void draw_sheet(Canvas *canvas, Rect area, const char *title);

/* A page is a sheet the size of the standard field, with scenery round it. Returns its inside. */
Rect draw_page(Canvas *canvas, const char *title);
Rect page_outline(const Canvas *canvas);

/* 74 x 18, and at the least 42 x 15. The hints go under it. */
Rect page_inside(const Canvas *canvas);

/* Tells the player what size the window must have, in as many words as fit. */
void draw_too_small(Canvas *canvas, int width, int height);

#endif
