/* How a brick is drawn. Its kind and its strength never rest on colour alone. */
#ifndef BREAKOUT_VIEW_FIELD_BRICKS_H
#define BREAKOUT_VIEW_FIELD_BRICKS_H

#include "view/field/viewport.h"

/* Invisible bricks and gaps are drawn too: play leaves them out. */
void draw_brick(Canvas *canvas, Rect area, const Brick *brick);

/* In its place in a field of any scale. A `cracked` one has been damaged. */
void draw_brick_at(Canvas *canvas, const Viewport *viewport, Span span, const Brick *brick,
                   bool cracked);

/* The one colour that stands for it where it is too small for more. */
Colour brick_colour(const Brick *brick);

#endif
