#include "view/look.h"

#include "base/util.h"

enum { PLAIN = TERMINAL_DEFAULT };

/* Mid-tones, which show on a black background and on a white one. */
static const Theme THEME = {
    "bright",
    {203, 209, 220, 77, 44, 33, 135, 205, 130, 247, PLAIN, 244, 39},
    {1, 3, 3, 2, 6, 4, 5, 5, 3, PLAIN, PLAIN, PLAIN, 6},
};

static const Glyphs GLYPHS[] = {
    [CHARSET_ASCII] = {.upper_half = L'o',
                       .lower_half = L'o',
                       .both_halves = L'o',
                       .paddle = L'=',
                       .brick = L'#',
                       .brick_left = L'[',
                       .brick_right = L']',
                       .narrow_brick = L'#',
                       .across = L'-',
                       .down = L'|',
                       .corners = {L'+', L'+', L'+', L'+'},
                       .chip = L'\'',
                       .bolt = L'!',
                       .pointer = L'>',
                       .left_right = "arrows",
                       .up_down = "arrows"},
    /* The Linux console's font has no eighths of a block. */
    [CHARSET_CONSOLE] = {.upper_half = L'▀',
                         .lower_half = L'▄',
                         .both_halves = L'█',
                         .paddle = L'▀',
                         .brick = L'█',
                         .narrow_brick = L'▌',
                         .across = L'─',
                         .down = L'│',
                         .corners = {L'┌', L'┐', L'└', L'┘'},
                         .chip = L'·',
                         .bolt = L'│',
                         .pointer = L'>',
                         .left_right = "←→",
                         .up_down = "↑↓"},
    [CHARSET_UNICODE] = {.upper_half = L'▀',
                         .lower_half = L'▄',
                         .both_halves = L'█',
                         .paddle = L'▀',
                         .brick = L'▇',
                         .narrow_brick = L'▊',
                         .across = L'─',
                         .down = L'│',
                         .corners = {L'┌', L'┐', L'└', L'┘'},
                         .chip = L'·',
                         .bolt = L'│',
                         .pointer = L'▸',
                         .left_right = "←→",
                         .up_down = "↑↓"},
};

Look look_for(int colours, Charset charset)
{
    return (Look){colours, &THEME, charset, &GLYPHS[charset]};
}

/* Keeps the channels that stand out. Greys become the text colour, which shows on any background.
 */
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
