/* How a brick is drawn. */
#ifndef BREAKOUT_VIEW_BRICKS_H
#define BREAKOUT_VIEW_BRICKS_H

#include "game/brick.h"
#include "view/canvas.h"

void draw_brick(Canvas *canvas, Rect area, const Brick *brick);

#endif
