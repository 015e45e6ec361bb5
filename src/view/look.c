#include "view/look.h"

#include "base/util.h"

enum { PLAIN = TERMINAL_DEFAULT };

static const Theme THEMES[] = {
    /* Mid-tones, which show on a black background and on a white one. */
    {{203, 209, 220, 77, 44, 33, 135, 205, 130, 247, PLAIN, 244, 39, 77, 203, 172},
     {1, 3, 3, 2, 6, 4, 5, 5, 3, PLAIN, PLAIN, PLAIN, 6, 2, 1, 5},
     16},
    {{160, 166, 136, 28, 30, 26, 91, 162, 94, 241, PLAIN, 243, 25, 28, 160, 130},
     {1, 1, 3, 2, 6, 4, 5, 5, 3, PLAIN, PLAIN, PLAIN, 4, 2, 1, 5},
     231},
    /* No red stands against a green, and neighbouring hues differ in lightness. */
    {{166, 214, 228, 36, 117, 26, 141, 175, 94, 247, PLAIN, 244, 75, 75, 208, 178},
     {5, 3, 3, 6, 6, 4, 5, 5, 3, PLAIN, PLAIN, PLAIN, 6, 6, 3, 5},
     16},
};

Look look_for(int colours, Charset charset, int theme)
{
    const bool ascii = charset == CHARSET_ASCII;
    return (Look){colours, &THEMES[theme], charset, ascii ? "arrows" : "←→",
                  ascii ? "arrows" : "↑↓"};
}

int look_ink_on(const Look *look)
{
    return look->colours >= 256 ? look->theme->ink : 0;
}

/* Keeps the channels that stand out. Greys become the text colour, which always shows. */
static int nearest_of_8(int number)
{
    enum { CUBE = 16, GREYS = 232, BLACK = 0, WHITE = 7 };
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
    if (colour >= HUE_FIRST)
        return (look->colours == 8 ? look->theme->of_8 : look->theme->of_256)[colour - HUE_FIRST];
    return look->colours == 8 ? nearest_of_8(colour) : colour;
}
