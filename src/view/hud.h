/* What the frame carries: the score, the level and the lives. */
#ifndef BREAKOUT_VIEW_HUD_H
#define BREAKOUT_VIEW_HUD_H

#include "game/game.h"
#include "view/viewport.h"

void draw_hud(Canvas *canvas, const Viewport *viewport, const Game *game, const char *caption);

#endif
