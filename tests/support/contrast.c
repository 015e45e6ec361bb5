#include "support/contrast.h"

#include <math.h>

static double linear(int level)
{
    const double value = (level & 0xFF) / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(int colour)
{
    return 0.2126 * linear(colour >> 16) + 0.7152 * linear(colour >> 8) + 0.0722 * linear(colour);
}

double contrast_ratio(int one, int other)
{
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return ratio < 1 ? 1 / ratio : ratio;
}

static int cube_level(int step)
{
    return step == 0 ? 0 : 55 + 40 * step;
}

int xterm_colour(int number)
{
    static const int FIRST[] = {0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD,
                                0x00CDCD, 0xE5E5E5, 0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00,
                                0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF};
    if (number < 16)
        return FIRST[number];
    if (number >= 232)
        return 0x010101 * (10 * number - 2312);
    const int place = number - 16;
    return cube_level(place / 36) << 16 | cube_level(place / 6 % 6) << 8 | cube_level(place % 6);
}
