/* What an ascent shows in play: the way to the target, and what each perk is adding. */
#ifndef BREAKOUT_VIEW_UI_BUILD_PANEL_H
#define BREAKOUT_VIEW_UI_BUILD_PANEL_H

#include "game/game.h"
#include "view/field/viewport.h"

/* The columns to keep free for the panel in an area this wide. It is 0 if there is no room. */
int build_panel_width(int area_width);

/* As viewport_within, with those columns kept free. */
Viewport viewport_beside_build(Rect area, int width, int height, int most_zoom);

/* The floor's points and its target, from the left of the top bar. Returns the next column. */
int draw_target(Canvas *canvas, Rect bar, const Game *game);

/* To the right of the field. */
void draw_build_panel(Canvas *canvas, const Viewport *viewport, const Game *game);

/* The same in one row, where there is no room for the panel. */
void draw_build_strip(Canvas *canvas, Rect row, const Game *game);

/* Marks the gems, the bricks that a perk wants next, and with no colours the colour of each. */
void draw_wanted_bricks(const Scene *scene);

#endif
