/*
 * Artwork as cells. Each cell gets the block glyph and the two colours that come nearest to its
 * samples, so an edge can lie at any eighth of a row. The canvas keeps the mosaics that were used
 * last, so drawing one again, even in another place, paints no shapes.
 */
#ifndef BREAKOUT_VIEW_ARTWORK_MOSAIC_H
#define BREAKOUT_VIEW_ARTWORK_MOSAIC_H

#include "view/artwork/artwork.h"

typedef enum Layer {
    LAYER_GROUND, /* it empties its cells, and is blended if the terminal has 24-bit colour */
    LAYER_FIGURE, /* it covers all but solid cells, in flat colours, which are cheap to send */
} Layer;

void draw_mosaic(Canvas *canvas, const Staging *staging, Layer layer);

#endif
