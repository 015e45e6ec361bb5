/* The SAUCE record, in which art editors describe a picture at the end of its file. */
#ifndef BREAKOUT_LEVELS_PICTURE_SAUCE_H
#define BREAKOUT_LEVELS_PICTURE_SAUCE_H

#include "base/text.h"

typedef struct Sauce {
    bool is_text;      /* ASCII or ANSI art; the rest is 0 for any other kind */
    bool for_dos;      /* and not for an Amiga */
    bool ice_colours;  /* blinking means a bright background */
    int columns;       /* or 0 if it does not say */
    char encoding[32]; /* as iconv names it, or empty if it does not say */
} Sauce;

/* Cuts the record and its comments off the end of `file`. With no record, the result is all 0. */
Sauce sauce_take(Slice *file);

#endif
