/* Fields in miniature. In ASCII, nothing in them looks like the player's own ball or paddle. */
#ifndef BREAKOUT_VIEW_FIELD_PREVIEW_H
#define BREAKOUT_VIEW_FIELD_PREVIEW_H

#include "game/game.h"
#include "view/paint/canvas.h"

/* A level's bricks, without the empty rows at the bottom. */
void draw_preview(Canvas *canvas, Rect area, const Level *level);

/*
 * A game as it stands now, stretched to fill an area of any size, over whatever is there. It keeps
 * no state and draws no frame, so put it inside a draw_panel.
 */
void draw_miniature(Canvas *canvas, Rect area, const Game *game, Colour paddle);

#endif
