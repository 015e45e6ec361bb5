/*
 * Artwork is a picture written as text, with a shape on each line, which can be painted at any
 * size. Worlds and enemies are artwork; breakout(5) gives the format.
 */
#ifndef BREAKOUT_VIEW_ARTWORK_ARTWORK_H
#define BREAKOUT_VIEW_ARTWORK_ARTWORK_H

#include "base/error.h"
#include "base/text.h"
#include "view/artwork/arguments.h"
#include "view/artwork/raster.h"
#include "view/paint/canvas.h"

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
