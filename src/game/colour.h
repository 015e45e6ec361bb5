/* Colours by name. The theme decides what each looks like. */
#ifndef BREAKOUT_GAME_COLOUR_H
#define BREAKOUT_GAME_COLOUR_H

#include <stdint.h>

/* An xterm colour number below 256, or a Hue. The view also keeps shades and RGB values in one. */
typedef int32_t Colour;

typedef enum Hue {
    HUE_RED = 256,
    HUE_ORANGE,
    HUE_YELLOW,
    HUE_GREEN,
    HUE_CYAN,
    HUE_BLUE,
    HUE_VIOLET,
    HUE_PINK,
    HUE_BROWN,
    HUE_SILVER,
    HUE_WHITE, /* the terminal's text colour, so black on a light background */
    HUE_END,
} Hue;

/* Colours named by their purpose. Their numbers follow the hues, and levels cannot use them. */
enum {
    COLOUR_TEXT = HUE_WHITE,
    COLOUR_QUIET = HUE_END,
    COLOUR_PADDLE,
    COLOUR_GOOD,
    COLOUR_BAD,
    COLOUR_ACCENT, /* for highlighted text, since yellow cannot be read on white */
    COLOUR_END,
};

enum { HUE_FIRST = HUE_RED, HUE_COUNT = HUE_END - HUE_FIRST };

typedef struct HueInfo {
    const char *name;
    char symbol; /* in a pack's map */
} HueInfo;

extern const HueInfo HUES[HUE_COUNT];

/* From red to pink, and round again. */
static inline Colour rainbow(int step)
{
    return (Colour)(HUE_RED + step % (HUE_PINK - HUE_RED + 1));
}

#endif
