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
    COLOUR_END,
    TERMINAL_DEFAULT = -1,
};

typedef struct Theme {
    const char *name;
    int16_t of_256[COLOUR_END - HUE_FIRST];
    int16_t of_8[COLOUR_END - HUE_FIRST];
} Theme;

typedef enum Charset { CHARSET_ASCII, CHARSET_CONSOLE, CHARSET_UNICODE } Charset;

typedef struct Glyphs {
    wchar_t upper_half, lower_half, both_halves; /* of a cell that a ball is in */
    wchar_t paddle;
    wchar_t brick, brick_left, brick_right, narrow_brick;
    wchar_t across, down, corners[4];
    wchar_t chip, bolt, pointer;
    const char *left_right, *up_down;
} Glyphs;

typedef struct Look {
    int colours; /* 0, 8 or 256 */
    const Theme *theme;
    Charset charset;
    const Glyphs *glyphs;
} Look;

Look look_for(int colours, Charset charset);

/* The terminal's number for a colour, or TERMINAL_DEFAULT. */
int look_colour_number(const Look *look, Colour colour);

#endif
