/* Particles on screen. They come under everything that matters, and none looks like a ball. */
#ifndef BREAKOUT_VIEW_EFFECTS_H
#define BREAKOUT_VIEW_EFFECTS_H

#include "game/game.h"
#include "view/viewport.h"

void draw_effects(Canvas *canvas, const Viewport *viewport, const Game *game);

#endif
