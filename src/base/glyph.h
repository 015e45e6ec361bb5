/* A character to draw, in each of the sets that a terminal may be limited to. */
#ifndef BREAKOUT_BASE_GLYPH_H
#define BREAKOUT_BASE_GLYPH_H

#include <stddef.h>

typedef struct Glyph {
    wchar_t ascii;
    wchar_t unicode;
    wchar_t console; /* 0 if the Linux console's font has the Unicode one */
} Glyph;

#endif
