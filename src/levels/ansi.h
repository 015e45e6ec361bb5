/* Text as a terminal would take it: colours are followed, and every other escape is dropped. */
#ifndef BREAKOUT_LEVELS_ANSI_H
#define BREAKOUT_LEVELS_ANSI_H

#include "base/text.h"
#include "game/colour.h"

typedef struct Pen {
    Colour ink, paper;
    bool has_ink, has_paper;
    bool bold, reversed;
} Pen;

/* The next character that is no part of an escape, or 0 at the end. It may be a control. */
wchar_t ansi_take(Slice *rest, Pen *pen);

#endif
