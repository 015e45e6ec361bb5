/* The game's name, built of bricks. */
#ifndef BREAKOUT_VIEW_UI_LOGO_H
#define BREAKOUT_VIEW_UI_LOGO_H

#include "view/paint/canvas.h"

enum { LOGO_HEIGHT = 5 };

/* LOGO_HEIGHT, or less or more to suit the window. */
int logo_height(const Canvas *canvas);

/* Centred between the canvas's sides. */
void draw_logo(Canvas *canvas, int y);

#endif
