/* The draw pass: everything that moves. */
#ifndef BREAKOUT_VIEW_SPRITES_H
#define BREAKOUT_VIEW_SPRITES_H

#include "game/game.h"
#include "view/viewport.h"

void draw_effects(Canvas *canvas, const Viewport *viewport, const Game *game);

/* The balls come last, so that nothing hides one. */
void draw_sprites(Canvas *canvas, const Viewport *viewport, const Game *game);

#endif
