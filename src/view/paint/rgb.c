#include "view/paint/rgb.h"

#include <stdlib.h>

/* xterm's 256 colours: sixteen of the user's own, a cube of six steps each way, and the greys. */
enum { CUBE = 16, GREYS = 232, GREY_COUNT = 24 };

static const int CUBE_LEVELS[] = {0, 95, 135, 175, 215, 255};

Colour rgb_mix(Colour from, Colour to, int alpha)
{
    const int share = clamp(alpha, 0, OPAQUE);
    const int rest = OPAQUE - share;
    return RGB((red_of(from) * rest + red_of(to) * share + OPAQUE / 2) / OPAQUE << 16 |
               (green_of(from) * rest + green_of(to) * share + OPAQUE / 2) / OPAQUE << 8 |
               (blue_of(from) * rest + blue_of(to) * share + OPAQUE / 2) / OPAQUE);
}

int rgb_distance(Colour a, Colour b)
{
    return max_int(abs(red_of(a) - red_of(b)),
                   max_int(abs(green_of(a) - green_of(b)), abs(blue_of(a) - blue_of(b))));
}

/* The sRGB curve, interpolated between every fifteenth level. */
static int linear(int level)
{
    static const int CURVE[] = {0,    48,   130,  262,  452,  704,  1022, 1413,  1878, 2423,
                                3050, 3763, 4564, 5457, 6445, 7529, 8714, 10000, 10000};
    const int *below = &CURVE[level / 15];
    return below[0] + (below[1] - below[0]) * (level % 15) / 15;
}

/* Relative luminance, from 0 to 10000. */
static int luminance(Colour colour)
{
    return (2126 * linear(red_of(colour)) + 7152 * linear(green_of(colour)) +
            722 * linear(blue_of(colour))) /
           10000;
}

int rgb_contrast(Colour a, Colour b)
{
    enum { FLARE = 500 };
    const int one = luminance(a) + FLARE;
    const int other = luminance(b) + FLARE;
    return 100 * max_int(one, other) / min_int(one, other);
}

Colour rgb_of_xterm(int number)
{
    static const Colour FIRST[CUBE] = {0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD,
                                       0x00CDCD, 0xE5E5E5, 0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00,
                                       0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF};
    if (number < CUBE)
        return RGB(FIRST[number]);
    if (number >= GREYS)
        return RGB(0x010101 * (8 + 10 * (number - GREYS)));
    const int place = number - CUBE;
    return rgb(CUBE_LEVELS[place / 36], CUBE_LEVELS[place / 6 % 6], CUBE_LEVELS[place % 6]);
}

/* A colour as the eye sorts it: by lightness, red against green, and yellow against blue. */
typedef struct Appearance {
    int lightness, redness, yellowness;
} Appearance;

/*
 * The palette has no dark colours but vivid ones and greys. A strong tint counts here for little
 * more than a faint one, so a night sky is matched with a blue and not with a grey.
 */
static Appearance appearance_of(Colour colour)
{
    enum { FAINT_TINT = 24, TINT_WEIGHT = 56 };
    const int red = red_of(colour);
    const int green = green_of(colour);
    const int blue = blue_of(colour);
    const int redness = red - green;
    const int yellowness = (red + green) / 2 - blue;
    const int tint = max_int(abs(redness), abs(yellowness)) + FAINT_TINT;
    return (Appearance){(5 * red + 9 * green + 2 * blue) / 16,
                        redness / 4 + TINT_WEIGHT * redness / tint,
                        yellowness / 4 + TINT_WEIGHT * yellowness / tint};
}

static int difference(Appearance a, Appearance b)
{
    const int lightness = a.lightness - b.lightness;
    const int redness = a.redness - b.redness;
    const int yellowness = a.yellowness - b.yellowness;
    return 2 * lightness * lightness + redness * redness + yellowness * yellowness;
}

/* The step of the cube at or below a level, short of the last. */
static int step_below(int level)
{
    return level < CUBE_LEVELS[1] ? 0 : min_int((level - 55) / 40, 4);
}

/* The candidates are the nearest grey, and the eight corners of the cube around the colour. */
int rgb_to_xterm(Colour colour)
{
    const Appearance wanted = appearance_of(colour);
    const int corner = CUBE + 36 * step_below(red_of(colour)) + 6 * step_below(green_of(colour)) +
                       step_below(blue_of(colour));
    int best = GREYS + clamp((wanted.lightness - 3) / 10, 0, GREY_COUNT - 1);
    int least = difference(wanted, appearance_of(rgb_of_xterm(best)));
    for (int i = 0; i < 8 && least > 0; i++) {
        const int number = corner + 36 * (i >> 2) + 6 * (i >> 1 & 1) + (i & 1);
        const int found = difference(wanted, appearance_of(rgb_of_xterm(number)));
        if (found < least) {
            least = found;
            best = number;
        }
    }
    return best;
}
