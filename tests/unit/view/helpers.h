/* What several tests of the view need. */
#ifndef BREAKOUT_UNIT_VIEW_HELPERS_H
#define BREAKOUT_UNIT_VIEW_HELPERS_H

#include "game/game.h"
#include "view/field/viewport.h"

/* In the campaign's own edition. */
Game *campaign_game(int level_index);

/* In the lean look, with 256 colours. */
Canvas lean_canvas(int width, int height);
Viewport viewport_on(const Canvas *canvas, const Game *game);
int count_glyph(const Canvas *canvas, wchar_t glyph);

#endif
