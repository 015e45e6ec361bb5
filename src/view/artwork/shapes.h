/* The shapes that artwork can name, such as "box" and "ridge", and the outline of each. */
#ifndef BREAKOUT_VIEW_ARTWORK_SHAPES_H
#define BREAKOUT_VIEW_ARTWORK_SHAPES_H

#include "view/artwork/arguments.h"
#include "view/artwork/raster.h"

/* Where the artwork's units lie on the raster, in samples. */
typedef struct Axes {
    Point origin;
    Point right, down; /* one unit along each axis */
} Axes;

Point axes_place(const Axes *axes, float x, float y);

/* Returns -1 if no shape has this name, or if the arguments have too few numbers for it. */
int shape_find(Slice name, const Arguments *arguments);

/* The caller gives the fill its stops and its seed. The shape sets the rest. */
void shape_paint(int shape, Raster *raster, const Axes *axes, const Arguments *arguments,
                 Fill fill);

#endif
