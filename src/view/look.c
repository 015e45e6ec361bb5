#include "view/look.h"

#include "base/util.h"

const Glyph BLOCK_GLYPH = {.ascii = '#', .unicode = L'█'};
const Glyph BRICK_GLYPH = {.ascii = '#', .unicode = L'▇', .console = L'█'};
const Glyph DOT_GLYPH = {.ascii = '.', .unicode = L'·'};
const Glyph LINE_GLYPH = {.ascii = '-', .unicode = L'─'};

enum { PLAIN = TERMINAL_DEFAULT, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

#define AT(colour) [(colour)-HUE_FIRST]

/* Mid-tones, which show on a black background and on a white one. */
static const Theme BRIGHT = {
    .colours =
        {
            AT(HUE_RED) = {203, RED},
            AT(HUE_ORANGE) = {209, YELLOW},
            AT(HUE_YELLOW) = {220, YELLOW},
            AT(HUE_GREEN) = {77, GREEN},
            AT(HUE_CYAN) = {44, CYAN},
            AT(HUE_BLUE) = {33, BLUE},
            AT(HUE_VIOLET) = {135, MAGENTA},
            AT(HUE_PINK) = {205, MAGENTA},
            AT(HUE_BROWN) = {130, YELLOW},
            AT(HUE_SILVER) = {247, PLAIN},
            AT(COLOUR_TEXT) = {PLAIN, PLAIN},
            AT(COLOUR_QUIET) = {244, PLAIN},
            AT(COLOUR_PADDLE) = {39, CYAN},
            AT(COLOUR_GOOD) = {77, GREEN},
            AT(COLOUR_BAD) = {203, RED},
            AT(COLOUR_ACCENT) = {172, MAGENTA},
        },
    .ink = 16,
};

/* For a white background. */
static const Theme LIGHT = {
    .colours =
        {
            AT(HUE_RED) = {160, RED},
            AT(HUE_ORANGE) = {166, RED},
            AT(HUE_YELLOW) = {136, YELLOW},
            AT(HUE_GREEN) = {28, GREEN},
            AT(HUE_CYAN) = {30, CYAN},
            AT(HUE_BLUE) = {26, BLUE},
            AT(HUE_VIOLET) = {91, MAGENTA},
            AT(HUE_PINK) = {162, MAGENTA},
            AT(HUE_BROWN) = {94, YELLOW},
            AT(HUE_SILVER) = {241, PLAIN},
            AT(COLOUR_TEXT) = {PLAIN, PLAIN},
            AT(COLOUR_QUIET) = {243, PLAIN},
            AT(COLOUR_PADDLE) = {25, BLUE},
            AT(COLOUR_GOOD) = {28, GREEN},
            AT(COLOUR_BAD) = {160, RED},
            AT(COLOUR_ACCENT) = {130, MAGENTA},
        },
    .ink = 231,
};

/* No red stands against a green, and neighbouring hues differ in lightness. */
static const Theme COLOURBLIND = {
    .colours =
        {
            AT(HUE_RED) = {166, MAGENTA},
            AT(HUE_ORANGE) = {214, YELLOW},
            AT(HUE_YELLOW) = {228, YELLOW},
            AT(HUE_GREEN) = {36, CYAN},
            AT(HUE_CYAN) = {117, CYAN},
            AT(HUE_BLUE) = {26, BLUE},
            AT(HUE_VIOLET) = {141, MAGENTA},
            AT(HUE_PINK) = {175, MAGENTA},
            AT(HUE_BROWN) = {94, YELLOW},
            AT(HUE_SILVER) = {247, PLAIN},
            AT(COLOUR_TEXT) = {PLAIN, PLAIN},
            AT(COLOUR_QUIET) = {244, PLAIN},
            AT(COLOUR_PADDLE) = {75, CYAN},
            AT(COLOUR_GOOD) = {75, CYAN},
            AT(COLOUR_BAD) = {208, YELLOW},
            AT(COLOUR_ACCENT) = {178, MAGENTA},
        },
    .ink = 16,
};

static const Theme *const THEMES[] = {&BRIGHT, &LIGHT, &COLOURBLIND};

Look look_for(int colours, Charset charset, int theme)
{
    const bool ascii = charset == CHARSET_ASCII;
    return (Look){colours, THEMES[theme], charset, ascii ? "arrows" : "←→",
                  ascii ? "arrows" : "↑↓"};
}

wchar_t look_glyph(const Look *look, Glyph glyph)
{
    if (look->charset == CHARSET_ASCII)
        return glyph.ascii;
    return look->charset == CHARSET_CONSOLE && glyph.console ? glyph.console : glyph.unicode;
}

int look_ink_on(const Look *look)
{
    return look->colours >= 256 ? look->theme->ink : 0;
}

/* Keeps the channels that stand out. Greys become the text colour, which always shows. */
static int nearest_of_8(int number)
{
    enum { CUBE = 16, GREYS = 232 };
    int basic = number < CUBE ? number % 8 : WHITE;
    if (number >= CUBE && number < GREYS) {
        const int red = (number - CUBE) / 36;
        const int green = (number - CUBE) / 6 % 6;
        const int blue = (number - CUBE) % 6;
        const int middle = max_int(red, max_int(green, blue)) + min_int(red, min_int(green, blue));
        basic = (2 * red > middle) + 2 * (2 * green > middle) + 4 * (2 * blue > middle);
    }
    return basic == BLACK || basic == WHITE ? TERMINAL_DEFAULT : basic;
}

int look_colour_number(const Look *look, Colour colour)
{
    if (look->colours == 0)
        return TERMINAL_DEFAULT;
    if (colour >= HUE_FIRST) {
        const Shades shades = look->theme->colours[colour - HUE_FIRST];
        return look->colours == 8 ? shades.of_8 : shades.of_256;
    }
    return look->colours == 8 ? nearest_of_8(colour) : colour;
}
