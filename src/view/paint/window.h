/* From the canvas to the ncurses window. */
#ifndef BREAKOUT_VIEW_PAINT_WINDOW_H
#define BREAKOUT_VIEW_PAINT_WINDOW_H

#include "view/paint/canvas.h"

/* Blanks stdscr, to match a new canvas. */
void window_clear(void);

void window_ring_bell(void);

/* Returns about how many bytes the changes will take. */
int window_update(Canvas *canvas);

#endif
