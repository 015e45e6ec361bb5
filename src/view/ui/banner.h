/* The words over the field between rallies: a level's name, a call to serve, the result. */
#ifndef BREAKOUT_VIEW_UI_BANNER_H
#define BREAKOUT_VIEW_UI_BANNER_H

#include "game/game.h"
#include "view/field/viewport.h"

/* `resuming` is the moment after a pause. Only a `person` is told how to serve. */
void draw_banner(Canvas *canvas, const Viewport *viewport, const Game *game, bool resuming,
                 bool person);

#endif
