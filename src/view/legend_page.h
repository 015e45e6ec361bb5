/* What the bricks and the capsules are, drawn as they are in play. */
#ifndef BREAKOUT_VIEW_LEGEND_PAGE_H
#define BREAKOUT_VIEW_LEGEND_PAGE_H

#include "view/canvas.h"

void draw_brick_legend(Canvas *canvas, Rect area);
void draw_capsule_legend(Canvas *canvas, Rect area);

#endif
