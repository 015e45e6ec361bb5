/* The game's name, built of bricks. */
#ifndef BREAKOUT_VIEW_LOGO_H
#define BREAKOUT_VIEW_LOGO_H

#include "view/canvas.h"

enum { LOGO_WIDTH = 71, LOGO_HEIGHT = 5 };

void draw_logo(Canvas *canvas, int x, int y);

#endif
