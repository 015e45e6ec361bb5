/* How things look on this terminal: colours by role, and the glyphs that it can show. */
#ifndef BREAKOUT_VIEW_PAINT_LOOK_H
#define BREAKOUT_VIEW_PAINT_LOOK_H

#include "base/glyph.h"
#include "game/colour.h"

#include <stdbool.h>
#include <stddef.h>

enum { TERMINAL_DEFAULT = -1 };

/* The roles that only the view uses. */
enum {
    COLOUR_BALL = COLOUR_END, /* nothing else has it */
    COLOUR_LINE,              /* frames, and the empty part of a bar */
    COLOUR_PAGE,              /* the ground behind everything */
    COLOUR_PANEL,             /* the ground of a box */
    COLOUR_RAISED,            /* the ground of what is selected */
    COLOUR_CLEAR,             /* no colour: what is behind shows */
};

/* FADED and FAINT go towards the background, so they are light in a light theme. */
typedef enum Shade {
    SHADE_PLAIN,
    SHADE_LIGHT,
    SHADE_DARK,
    SHADE_DEEP,
    SHADE_FADED,
    SHADE_FAINT,
    SHADE_BASIC, /* the nearest of the eight colours, which take fewer bytes to select */
} Shade;

enum { SHADE_SHIFT = 12 };

static inline Colour unshaded(Colour colour)
{
    return colour & ((1 << SHADE_SHIFT) - 1);
}

/* A terminal with fewer than 256 colours shows the colour itself. */
static inline Colour shaded(Colour colour, Shade shade)
{
    return (Colour)(unshaded(colour) | (unsigned)shade << SHADE_SHIFT);
}

typedef enum Theme {
    THEME_DARK,
    THEME_LIGHT,
    THEME_COLOURBLIND,
    THEME_COLOURBLIND_LIGHT,
    THEME_COUNT,
} Theme;

typedef enum Charset { CHARSET_ASCII, CHARSET_CONSOLE, CHARSET_UNICODE, CHARSET_COUNT } Charset;

extern const Glyph BRICK_GLYPH, DOT_GLYPH, LINE_GLYPH;

typedef struct Look {
    int colours; /* 0, 8 or 256 */
    Theme theme;
    Charset charset;
    bool rich;    /* bytes are spent on trails and animation */
    bool painted; /* it is rich and has 256 colours, so it paints its own background */
    bool sparing; /* it is lean and the link is full, so what moves goes without colour */
    bool calm;    /* nothing flashes or shakes */
    const char *left_right, *up_down; /* the arrow keys' names */
} Look;

/* The lean look. */
Look look_for(int colours, Charset charset, Theme theme);
Look look_enriched(Look look);

bool looks_equal(const Look *a, const Look *b);
bool look_is_light(const Look *look);

/* For something that moves, and so is sent again and again. */
static inline Colour look_moving_colour(const Look *look, Colour colour)
{
    if (look->sparing)
        return COLOUR_TEXT;
    return look->rich ? colour : shaded(colour, SHADE_BASIC);
}

wchar_t look_glyph(const Look *look, Glyph glyph);

/* The glyph itself, or the nearest that the look's font has. */
wchar_t look_substitute(const Look *look, wchar_t glyph);

/* The terminal's number for an area of this colour, or TERMINAL_DEFAULT. */
int look_colour_number(const Look *look, Colour colour);

/* The same for text, which on a light background must be darker than an area. */
int look_text_number(const Look *look, Colour colour);

/* The terminal's number for text that can be read on an area of this colour. */
int look_ink_on(const Look *look, Colour colour);

/* Of an area, from 0 to 255, in a look that is painted. */
int look_brightness(const Look *look, Colour colour);

/* Whether it is a grey too dark for eight colours to show, except as dim text. */
bool look_is_dim(const Look *look, Colour colour);

#endif
