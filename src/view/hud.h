/* What stands around the field: the score, the level, the lives, timers and a boss's health. */
#ifndef BREAKOUT_VIEW_HUD_H
#define BREAKOUT_VIEW_HUD_H

#include "game/game.h"
#include "view/viewport.h"

/* `hints` go under the field, if the window has a row for them and no timer needs it. */
void draw_hud(Canvas *canvas, const Viewport *viewport, const Game *game, const char *caption,
              const char *hints);

#endif
