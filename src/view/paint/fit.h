/*
 * The last step of a picture: each cell is fitted to the colours that the terminal has. Text is
 * lightened or darkened here until it can be read on what is really behind it.
 */
#ifndef BREAKOUT_VIEW_PAINT_FIT_H
#define BREAKOUT_VIEW_PAINT_FIT_H

#include "view/paint/canvas.h"

/* A cell as the terminal is told to draw it. */
typedef struct Fitted {
    wchar_t glyph;
    int ink, paper; /* as look_colour_number() gives them */
    bool bold, underlined, dim, reversed;
} Fitted;

Fitted fit_cell(const Look *look, const Cell *cell);

#endif
