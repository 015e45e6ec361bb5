/*
 * Soft light on the backdrop: trails, glows, blasts and rings. It is drawn before all else in a
 * frame, and becomes the ground of what follows. Where two spots overlap, the stronger one shows.
 */
#ifndef BREAKOUT_VIEW_PAINT_LIGHT_H
#define BREAKOUT_VIEW_PAINT_LIGHT_H

#include "game/engine/units.h"
#include "view/paint/canvas.h"

/* It is measured in the window's pixels, each of which is a UNIT wide. */
typedef struct Spot {
    Vector centre;
    Fixed stretch; /* the centre is drawn out this far to the left and to the right */
    Fixed radius;  /* it has its full strength up to here, */
    Fixed blur;    /* and fades out over this much more */
    bool hollow;   /* it fades inwards too, and so is a ring */
    bool on_bricks;
    Colour colour;
    int alpha;
} Spot;

/* A disc with a smooth edge. */
Spot spot_disc(Vector centre, Fixed diameter, Colour colour, int alpha);

/* The pixels that it can reach, and its alpha at one of them. */
Rect spot_pixels(const Spot *spot);
int spot_alpha(const Spot *spot, int x, int half_row);

/* A look without pixels gets dots where the light is strong. */
void draw_spot(Canvas *canvas, Spot spot);

/* The halo of the glow look, which other looks leave out. */
void draw_glow(Canvas *canvas, Spot spot);

#endif
