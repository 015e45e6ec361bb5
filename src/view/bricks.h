/* How a brick is drawn. Its kind and its strength never rest on colour alone. */
#ifndef BREAKOUT_VIEW_BRICKS_H
#define BREAKOUT_VIEW_BRICKS_H

#include "view/canvas.h"

/* Invisible bricks and gaps are drawn too: play leaves them out. */
void draw_brick(Canvas *canvas, Rect area, const Brick *brick);

#endif
