/* A level in miniature. */
#ifndef BREAKOUT_VIEW_PREVIEW_H
#define BREAKOUT_VIEW_PREVIEW_H

#include "game/level.h"
#include "view/canvas.h"

void draw_preview(Canvas *canvas, Rect area, const Level *level);

#endif
