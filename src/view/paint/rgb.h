/* Colours given as red, green and blue, and the arithmetic on them. */
#ifndef BREAKOUT_VIEW_PAINT_RGB_H
#define BREAKOUT_VIEW_PAINT_RGB_H

#include "base/util.h"
#include "game/colour.h"

#include <stdbool.h>

enum { RGB_MARK = 1 << 24, RGB_MASK = RGB_MARK - 1 };

/* An alpha runs from 0, which changes nothing, to OPAQUE. */
enum { OPAQUE = 256 };

/* Contrast ratios as in WCAG, in hundredths. Each has a margin for rounding. */
enum { TEXT_CONTRAST = 460, BALL_CONTRAST = 310 };

#define RGB(hex) ((Colour)(RGB_MARK | (hex)))
#define RGB_BLACK RGB(0x000000)
#define RGB_WHITE RGB(0xFFFFFF)

static inline bool is_rgb(Colour colour)
{
    return colour & RGB_MARK;
}

/* Each channel is kept within 0 to 255. */
static inline Colour rgb(int red, int green, int blue)
{
    return RGB(clamp(red, 0, 255) << 16 | clamp(green, 0, 255) << 8 | clamp(blue, 0, 255));
}

static inline int red_of(Colour colour)
{
    return colour >> 16 & 0xFF;
}

static inline int green_of(Colour colour)
{
    return colour >> 8 & 0xFF;
}

static inline int blue_of(Colour colour)
{
    return colour & 0xFF;
}

/* The rest take RGB colours only. look_rgb() makes one of any other colour. */

Colour rgb_mix(Colour from, Colour to, int alpha);

/* The largest difference in any channel. */
int rgb_distance(Colour a, Colour b);

/* The contrast ratio, in hundredths. */
int rgb_contrast(Colour a, Colour b);

/* One of the 256 colours of xterm's palette. */
Colour rgb_of_xterm(int number);

/* The nearest xterm colour, leaving out the first sixteen because users change those. */
int rgb_to_xterm(Colour colour);

#endif
