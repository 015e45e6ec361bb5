/* How things look on this terminal: colours by role, and the glyphs that it can show. */
#ifndef BREAKOUT_VIEW_LOOK_H
#define BREAKOUT_VIEW_LOOK_H

#include "game/colour.h"

#include <stdbool.h>
#include <stddef.h>

/* Colours that only the view asks for. They go on from the levels' hues. */
enum {
    COLOUR_TEXT = HUE_WHITE,
    COLOUR_QUIET = HUE_END,
    COLOUR_PADDLE,
    COLOUR_GOOD,
    COLOUR_BAD,
    COLOUR_ACCENT, /* for words: yellow ones could not be read on white */
    COLOUR_END,
    TERMINAL_DEFAULT = -1,
};

typedef struct Theme {
    int16_t of_256[COLOUR_END - HUE_FIRST];
    int16_t of_8[COLOUR_END - HUE_FIRST];
    int16_t ink; /* that reads on any of the 256 */
} Theme;

typedef enum Charset { CHARSET_ASCII, CHARSET_CONSOLE, CHARSET_UNICODE, CHARSET_COUNT } Charset;

/* One glyph in each charset, as in L"#█▇". The Linux console's font has no eighths of a block. */
typedef wchar_t Glyph[CHARSET_COUNT + 1];

typedef struct Look {
    int colours; /* 0, 8 or 256 */
    const Theme *theme;
    Charset charset;
    const char *left_right, *up_down; /* the arrow keys' names */
} Look;

/* `theme` counts from 0: bright, light, colourblind. */
Look look_for(int colours, Charset charset, int theme);

/* The terminal's number for a colour, or TERMINAL_DEFAULT. */
int look_colour_number(const Look *look, Colour colour);

/* The terminal's number for the colour of text on a filled cell. */
int look_ink_on(const Look *look);

#endif
