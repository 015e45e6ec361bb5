/* How things look on this terminal: colours by role, and the glyphs that it can show. */
#ifndef BREAKOUT_VIEW_LOOK_H
#define BREAKOUT_VIEW_LOOK_H

#include "base/glyph.h"
#include "game/colour.h"

#include <stdbool.h>
#include <stddef.h>

enum { TERMINAL_DEFAULT = -1 };

/* The terminal's numbers for one colour. */
typedef struct Shades {
    int16_t of_256, of_8;
} Shades;

typedef struct Theme {
    Shades colours[COLOUR_END - HUE_FIRST];
    int16_t ink; /* of the 256, one that can be read on any of those colours */
} Theme;

typedef enum Charset { CHARSET_ASCII, CHARSET_CONSOLE, CHARSET_UNICODE, CHARSET_COUNT } Charset;

extern const Glyph BLOCK_GLYPH, BRICK_GLYPH, DOT_GLYPH, LINE_GLYPH;

typedef struct Look {
    int colours; /* 0, 8 or 256 */
    const Theme *theme;
    Charset charset;
    const char *left_right, *up_down; /* the arrow keys' names */
} Look;

/* `theme` counts from 0: bright, light, colourblind. */
Look look_for(int colours, Charset charset, int theme);

wchar_t look_glyph(const Look *look, Glyph glyph);

/* The terminal's number for a colour, or TERMINAL_DEFAULT. */
int look_colour_number(const Look *look, Colour colour);

/* The terminal's number for the colour of text on a filled cell. */
int look_ink_on(const Look *look);

#endif
