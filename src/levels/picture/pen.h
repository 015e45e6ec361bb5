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

enum { FULL_BLOCK = 0x2588 };

/* Takes the parameters of ESC [ m. */
void pen_set(Pen *pen, Slice parameters);

/* Takes three parameters, such as "R;G;B", and returns the nearest of xterm's 256 colours. */
Colour take_true_colour(Slice *rest, char separator);

/*
 * The colours that the pen leaves on the screen. A background that is nearly black counts as none.
 * Under DOS, bold means bright ink. With iCE colours, blinking means a bright background.
 */
Paint pen_paint(const Pen *pen, bool dos, bool ice_colours);

/* Whether the character differs from an empty cell on a black screen. */
bool paint_shows(Paint paint, wchar_t character);

/*
 * For a thin character with no paper: lightens dim ink, and turns white into the terminal's own
 * text colour, which shows on a white background too.
 */
Paint paint_made_legible(Paint paint, wchar_t character);

bool paints_equal(Paint a, Paint b);

#endif
