/* Turns the sprites of a game's draw pass into cells. */
#ifndef BREAKOUT_VIEW_FIELD_SPRITES_H
#define BREAKOUT_VIEW_FIELD_SPRITES_H

#include "game/game.h"
#include "view/field/viewport.h"

Rect ball_pixels(const Viewport *viewport, Vector centre);

/* The ball's diameter, in the units that a Spot uses. */
Fixed ball_diameter(const Viewport *viewport);

/* `own_lanes` are those that this player steers, or NULL for all. */
void draw_sprites(Canvas *canvas, const Viewport *viewport, const Game *game,
                  const bool *own_lanes);

#endif
