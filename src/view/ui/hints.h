/* A centred row of keys and their meanings, written as in "p resume|q quit". */
#ifndef BREAKOUT_VIEW_UI_HINTS_H
#define BREAKOUT_VIEW_UI_HINTS_H

#include "base/text.h"
#include "view/ui/widgets.h"

typedef struct Hints {
    Rect row;
    char text[LINE_SIZE];
    int highlighted; /* the index of one hint, or -1 */
} Hints;

/* Between the area's sides, in row `y`. */
Hints hints_in(Rect area, int y, const char *format, ...) PRINTF_LIKE(3);

/* In the last row of a page. */
Hints page_hints(const Canvas *canvas, const char *format, ...) PRINTF_LIKE(2);

int hints_count(const char *text);
int hints_width(const char *text);

/* The index of the hint that covers this cell, or -1. */
int hints_find(const Hints *hints, int x, int y);

/* The first word of a hint, which names its key. */
Slice hints_key_name(const Hints *hints, int index);

void draw_hints(Canvas *canvas, Hints hints);

#endif
