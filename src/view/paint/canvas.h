/*
 * The picture, in two layers. The backdrop stays until it is painted over. Whatever is drawn on
 * top lasts for one frame, so a screen draws what it has and never erases. A colour is a name or
 * an RGB value, whatever the terminal: fit.h turns it into one that the terminal has.
 */
#ifndef BREAKOUT_VIEW_PAINT_CANVAS_H
#define BREAKOUT_VIEW_PAINT_CANVAS_H

#include "base/util.h"
#include "game/bricks/brick.h"
#include "view/paint/look.h"

typedef enum Emphasis {
    PLAIN_TEXT = 0,
    BOLD = 1,
    FILLED = 2,
    UNDERLINED = 4,
    DECORATIVE = 8, /* it is not there to be read, so it keeps its colour however faint that is */
    URGENT = 16,    /* it is sent at once, even in a frame that is rationed */
} Emphasis;

typedef struct Style {
    Colour colour;     /* of the glyph, or with FILLED of the cell around it */
    uint32_t emphasis; /* Emphasis bits */
} Style;

#define INK(colour) ((Style){(Colour)(colour), PLAIN_TEXT})

typedef struct Cell {
    wchar_t glyph;                  /* 0 in the right half of a wide one */
    wchar_t marks[FACE_LENGTH - 1]; /* that combine with it */
    Style style;
    Colour paper;      /* or COLOUR_CLEAR for the terminal's background */
    uint16_t light[2]; /* the alpha of the soft light on each half: see light.h */

    /* The members below are not sent. They affect how the next thing drawn in this cell looks. */
    uint32_t solid;   /* effects keep off it; as wide as this, so that cells have no padding */
    Colour pixels[2]; /* the upper and lower half, each COLOUR_CLEAR where the ground shows */
    Colour ground[2];
} Cell;

typedef struct Rect {
    int x, y, width, height;
} Rect;

typedef struct Size {
    int width, height;
} Size;

/* Artwork that has been fitted to cells: see view/artwork/mosaic.h. */
typedef struct Mosaic Mosaic;
enum { KEPT_MOSAICS = 24 };

typedef struct Canvas {
    int width, height;
    Look look;
    bool on_backdrop; /* the layer that is drawn on */
    bool capitals;    /* text is drawn in capitals */
    bool solid;       /* what is drawn is marked as solid */
    bool urgent;      /* what is drawn is marked as URGENT */
    bool rationed;    /* in this frame, changes that are not urgent may wait for a later one */
    bool bare;        /* nothing has been drawn on the backdrop since it was cleared */
    Rect clip;        /* nothing is drawn outside it */
    Cell *backdrop, *picture, *shown;
    bool *covered; /* by what is drawn on top */
    bool *touched; /* since the changes were last taken */
    Mosaic *mosaics[KEPT_MOSAICS];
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

static inline Rect canvas_area(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

static inline bool rect_holds(Rect area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/* Narrows the clip to this area, and returns what to set it back to. */
Rect canvas_clip(Canvas *canvas, Rect area);

/*
 * Empties the cells, and gives them the ground that text and pixels will be drawn on. A look that
 * is not painted keeps the terminal's background.
 */
void canvas_paint(Canvas *canvas, Rect area, Colour ground);
void canvas_paint_halves(Canvas *canvas, int x, int y, Colour upper, Colour lower);

/*
 * A translucent panel: empties the cells, and mixes `alpha` of the colour into what they showed.
 * A look that is not painted gets empty cells.
 */
void canvas_panel(Canvas *canvas, Rect area, Colour colour, int alpha);

/* Mixes the colour into the cells and keeps their glyphs. It does nothing unless painted. */
void canvas_tint(Canvas *canvas, Rect area, Colour colour, int alpha);

/* What one half of a cell shows, leaving any text aside. */
static inline Colour cell_half(const Cell *cell, int half)
{
    return cell->pixels[half] == COLOUR_CLEAR ? cell->ground[half] : cell->pixels[half];
}

static inline bool cell_is_lit(const Cell *cell)
{
    return cell->light[0] || cell->light[1];
}

/* Clears the cell, so that it shows only the two halves of its ground. */
void cell_show_ground(const Look *look, Cell *cell);

/* For a changed copy of the cell that is there. */
void canvas_set_cell(Canvas *canvas, int x, int y, Cell cell);

/* Whatever falls outside the clip is left out. */
void canvas_put(Canvas *canvas, int x, int y, wchar_t glyph, Style style);

/* Puts a glyph on its own background colour, or with COLOUR_CLEAR on the cell's ground. */
void canvas_put_on(Canvas *canvas, int x, int y, wchar_t glyph, Style style, Colour paper);

/* For pixels.c: the cell's ground is kept, and a paper of COLOUR_CLEAR becomes that ground. */
void canvas_put_cell(Canvas *canvas, int x, int y, Cell cell);
void canvas_put_face(Canvas *canvas, int x, int y, const Face *face, Colour colour);
void canvas_fill(Canvas *canvas, Rect area, wchar_t glyph, Style style);
wchar_t canvas_glyph_at(const Canvas *canvas, int x, int y);

/* NULL outside the clip. */
const Cell *canvas_cell_at(const Canvas *canvas, int x, int y);

/* Draws at most `room` columns of UTF-8, and returns the column after the last. */
int canvas_text_within(Canvas *canvas, int x, int y, int room, Style style, const char *text);
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text);

/* The index of the next cell from `index` on that differs from the last frame's, or -1. */
int canvas_take_change(Canvas *canvas, int index);

/* The change will be taken again in the next frame. */
void canvas_put_change_back(Canvas *canvas, int index);

#endif
