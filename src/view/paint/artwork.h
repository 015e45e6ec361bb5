/*
 * Artwork is a picture written as text, with a shape on each line, which can be painted at any
 * size. Worlds and enemies are artwork; breakout(5) gives the format.
 */
#ifndef BREAKOUT_VIEW_PAINT_ARTWORK_H
#define BREAKOUT_VIEW_PAINT_ARTWORK_H

#include "base/error.h"
#include "base/text.h"
#include "view/paint/canvas.h"
#include "view/paint/shapes.h"

/* The variables that a number in artwork may depend on. */
typedef enum Cue {
    CUE_TIME, /* in seconds */
    CUE_LATE, /* from 0 to 1: a world's hour, or a boss's phase; inks change with it */
    CUE_WINDUP,
    CUE_HURT,
    CUE_WEAK,
    CUE_STEP,
    CUE_SHIELD,
    CUE_DEATH,
    CUE_COPY, /* this one and the rest are set during the painting */
    CUE_FLAT, /* 1 on a flat raster */
    CUE_CYCLE,
    CUE_WAVE,
    CUE_RANDOM,
    CUE_COUNT = CUE_RANDOM + 3,
} Cue;

typedef struct Staging {
    Slice artwork;
    Size units;         /* this much of the artwork, from its 0, 0, ... */
    Rect pixels;        /* ... is stretched over these pixels, and the rest lies round them */
    Rect cells;         /* the part of the window that is painted */
    int cues[CUE_COPY]; /* in hundredths */
} Staging;

/* The raster is as large as the staging's cells. Stops at the first line that is wrong. */
bool artwork_paint(Raster *raster, const Staging *staging, bool light_theme, Error *error);

#endif
