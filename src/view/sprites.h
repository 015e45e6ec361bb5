/* Turns the sprites of a game's draw pass into cells. */
#ifndef BREAKOUT_VIEW_SPRITES_H
#define BREAKOUT_VIEW_SPRITES_H

#include "game/game.h"
#include "view/viewport.h"

void draw_sprites(Canvas *canvas, const Viewport *viewport, const Game *game);

/* "(WIDE)" if it is good, ">FAST<" if it is bad, "[TIME]" if it is neither. */
void draw_capsule_label(Canvas *canvas, int x, int y, Power power);
Colour power_colour(Power power);

#endif
