/*
 * The picture, in two layers. The backdrop stays until it is painted over. Whatever is drawn on
 * top lasts for one frame, so a screen draws what it has and never erases. Only cells that end up
 * different go to the ncurses window, and their number tells the pacer what a frame weighs.
 */
#ifndef BREAKOUT_VIEW_CANVAS_H
#define BREAKOUT_VIEW_CANVAS_H

#include "base/util.h"
#include "game/brick.h"
#include "view/look.h"

typedef enum Emphasis { PLAIN_TEXT = 0, BOLD = 1, FILLED = 2, UNDERLINED = 4 } Emphasis;

typedef struct Style {
    Colour colour;     /* of the glyph, or with FILLED of the cell around it */
    uint16_t emphasis; /* Emphasis bits */
} Style;

#define INK(colour) ((Style){(Colour)(colour), PLAIN_TEXT})

typedef struct Cell {
    wchar_t glyph;                  /* 0 in the right half of a wide one */
    wchar_t marks[FACE_LENGTH - 1]; /* that combine with it */
    Style style;
    Colour paper;
    uint16_t has_paper; /* as wide as this, so that cells compare with no padding */
} Cell;

typedef struct Rect {
    int x, y, width, height;
} Rect;

typedef struct Size {
    int width, height;
} Size;

typedef struct CellList {
    int32_t *indices;
    bool *listed;
    int count;
} CellList;

typedef struct Canvas {
    int width, height;
    Look look;
    bool on_backdrop; /* the layer that is drawn on */
    bool capitals;    /* text is drawn in capitals */
    Cell *backdrop, *picture, *shown;
    CellList covered, touched;
} Canvas;

/* Blank, as is the window after a clear. */
Canvas canvas_create(int width, int height, Look look);
void canvas_destroy(Canvas *canvas);

/* Takes away what the last frame drew on top. */
void canvas_begin_frame(Canvas *canvas);
void canvas_clear_backdrop(Canvas *canvas);

static inline wchar_t canvas_pick(const Canvas *canvas, Glyph glyph)
{
    return look_glyph(&canvas->look, glyph);
}

/* Whatever falls outside the canvas is left out. */
void canvas_put(Canvas *canvas, int x, int y, wchar_t glyph, Style style);
void canvas_put_face(Canvas *canvas, int x, int y, const Face *face, Colour colour);
void canvas_fill(Canvas *canvas, Rect area, wchar_t glyph, Style style);
wchar_t canvas_glyph_at(const Canvas *canvas, int x, int y);

/* Draws at most `room` columns of UTF-8, and returns the column after the last. */
int canvas_text_within(Canvas *canvas, int x, int y, int room, Style style, const char *text);
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text);

typedef void CellWriter(void *context, int x, int y, const Cell *cell, const Cell *before);

/* Hands over each cell that differs from the last frame's, and returns how many. */
int canvas_flush(Canvas *canvas, CellWriter *write, void *context);

#endif
