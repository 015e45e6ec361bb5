/* How things look on this terminal: colours by role, and the glyphs that it can show. */
#ifndef BREAKOUT_VIEW_PAINT_LOOK_H
#define BREAKOUT_VIEW_PAINT_LOOK_H

#include "base/glyph.h"
#include "base/text.h"
#include "view/paint/rgb.h"

#include <stdbool.h>
#include <stddef.h>

enum { TERMINAL_DEFAULT = -1, ALL_COLOURS = 1 << 24 };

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

enum { SHADE_SHIFT = 28 };

static inline Colour unshaded(Colour colour)
{
    return colour & ((1 << SHADE_SHIFT) - 1);
}

/* A terminal with fewer than 256 colours shows the colour itself. */
static inline Colour shaded(Colour colour, Shade shade)
{
    return unshaded(colour) | (int)shade << SHADE_SHIFT;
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
    int colours; /* 0, 8, 256 or ALL_COLOURS */
    Theme theme;
    Charset charset;
    bool rich;    /* bytes are spent on trails and animation */
    bool painted; /* it is rich and has 256 colours or more, so it paints its own background */
    bool glow;    /* what moves sheds light, if the look has pixels */
    bool calm;    /* nothing flashes or shakes */

    /* Three ways to send fewer bytes, from the mildest to the strongest. */
    int thrift;   /* how far effects are cut down to keep within the budget, from 0 to OPAQUE */
    bool frugal;  /* the budget is far exceeded or the link is full, so things move in strides */
    bool sparing; /* the link is too full even for the lean look, so what moves has no colour */

    const char *left_right, *up_down; /* the arrow keys' names */
} Look;

/* The lean look. */
Look look_for(int colours, Charset charset, Theme theme);
Look look_enriched(Look look);

/* Whether a canvas can be kept. What changes from frame to frame, such as thrift, is ignored. */
bool looks_equal(const Look *a, const Look *b);

/* Such as "rich, 256 colours". */
Line look_describe(const Look *look);

bool look_is_light(const Look *look);

/* Whether each half of a cell can have any colour, and so whether colours can be blended. */
static inline bool look_has_pixels(const Look *look)
{
    return look->painted && look->charset == CHARSET_UNICODE;
}

/* Whether it sends 24-bit colour. The lean look keeps to the palette, which takes fewer bytes. */
static inline bool look_has_rgb(const Look *look)
{
    return look->painted && look->colours == ALL_COLOURS;
}

static inline bool is_block(wchar_t glyph)
{
    return glyph >= L'▀' && glyph <= L'▟';
}

/* Whether a cell with this glyph is just an upper and a lower pixel. */
static inline bool is_halves(wchar_t glyph)
{
    return glyph == L' ' || glyph == L'▀' || glyph == L'▄';
}

/* Rounds an alpha down to a step that the colours can show, so that fewer cells change. */
static inline int look_round_alpha(const Look *look, int alpha)
{
    int step = look->glow ? 32 : 64;
    if (look->colours == ALL_COLOURS && look_has_pixels(look))
        step = look->glow ? 4 : look->frugal ? 64 : 16;
    return alpha - alpha % step;
}

/* Scales an effect down while bytes are short. The alpha is the largest share that is taken off. */
static inline int look_afford(const Look *look, int amount, int most_cut)
{
    return amount - (int)((int64_t)amount * look->thrift * most_cut / (OPAQUE * OPAQUE));
}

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

/* Any colour as RGB, in this look's theme. COLOUR_CLEAR gives the page's. */
Colour look_rgb(const Look *look, Colour colour);

/* Goes `alpha` of the way from one colour of any kind to another. */
Colour look_mix(const Look *look, Colour from, Colour to, int alpha);

/* The colour, lightened or darkened until the terminal shows it with this contrast on `behind`. */
Colour look_legible(const Look *look, Colour colour, Colour behind, int contrast);

/* The terminal's number for a colour: TERMINAL_DEFAULT, one of its palette, or above that RGB. */
int look_colour_number(const Look *look, Colour colour);

/* For any number but TERMINAL_DEFAULT. */
Colour colour_of_number(int number);

/* As rgb_distance(). TERMINAL_DEFAULT is far from every other number. */
int number_distance(int a, int b);

/* Whether it is a grey too dark for eight colours to show, except as dim text. */
bool look_is_dim(const Look *look, Colour colour);

#endif
