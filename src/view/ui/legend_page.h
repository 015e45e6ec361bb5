/* What the things in a field are, drawn as they are in play. Each needs 36 x 15 cells. */
#ifndef BREAKOUT_VIEW_UI_LEGEND_PAGE_H
#define BREAKOUT_VIEW_UI_LEGEND_PAGE_H

#include "view/paint/canvas.h"

void draw_legend_of_bricks(Canvas *canvas, Rect area);
void draw_legend_of_walls(Canvas *canvas, Rect area);
void draw_legend_of_good_capsules(Canvas *canvas, Rect area);
void draw_legend_of_other_capsules(Canvas *canvas, Rect area);
void draw_legend_of_bosses(Canvas *canvas, Rect area);

/* This page also explains the rescue, which helps when a level drags on. */
void draw_legend_of_drifters(Canvas *canvas, Rect area);

#endif
