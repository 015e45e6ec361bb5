/* The colours that escapes choose, and whether a character drawn in them can be seen. */
#ifndef BREAKOUT_LEVELS_PICTURE_PEN_H
#define BREAKOUT_LEVELS_PICTURE_PEN_H

#include "base/text.h"
#include "game/colour.h"

/* A cell's colours. Where it has none, the terminal's own apply. */
typedef struct Paint {
    Colour ink, paper; /* 0 if it has none */
    bool has_ink, has_paper;
    bool bold;
} Paint;

typedef struct Pen {
    Paint chosen;
    bool reversed, concealed, blinking;
} Pen;

/* How a PC under DOS differs from a terminal. */
typedef struct Palette {
    bool bold_is_bright;
    bool blink_is_bright; /* of the paper; art editors call this iCE colours */
} Palette;

enum { FULL_BLOCK = 0x2588 };

/* Takes the parameters of ESC [ m. */
void pen_set(Pen *pen, Slice parameters);

/* Takes the "R;G;B" that ends PabloDraw's ESC [ t. */
Colour pen_true_colour(Slice parameters);

/* What the pen leaves on the screen. Paper that is as good as black counts as none. */
Paint pen_paint(const Pen *pen, Palette palette);

/* Whether the character differs from an empty cell on a black screen. */
bool paint_shows(Paint paint, wchar_t character);

/*
 * For a thin character with no paper: lightens dim ink, and turns white into the terminal's own
 * text colour, which shows on a white background too.
 */
Paint paint_made_legible(Paint paint, wchar_t character);

bool paints_equal(Paint a, Paint b);

#endif
