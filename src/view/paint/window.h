/* From the canvas to the ncurses window. */
#ifndef BREAKOUT_VIEW_PAINT_WINDOW_H
#define BREAKOUT_VIEW_PAINT_WINDOW_H

#include "view/paint/fit.h"
#include "view/paint/pairs.h"

/* What the terminal has in one cell. */
typedef struct Shown {
    Fitted fitted;
    int pair;
    bool urgent;
} Shown;

typedef struct Window {
    Shown *cells;
    Pairs pairs;
    int *changes;    /* working space: the indices of a frame's changed cells */
    int next_cell;   /* whose turn it is in a rationed frame */
    bool starved;    /* the last such frame had room only for what was urgent */
    bool unfinished; /* some changes wait for another frame */
} Window;

/* Blanks stdscr, to match a new canvas. */
Window window_create(const Canvas *canvas);
void window_destroy(Window *window);

void window_ring_bell(void);

/* Returns about how many bytes the changes will take. */
int window_update(Window *window, Canvas *canvas);

#endif
