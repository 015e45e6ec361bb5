/* A world's sky and landscape, as the ground that everything else is drawn on. */
#ifndef BREAKOUT_VIEW_FIELD_SCENERY_H
#define BREAKOUT_VIEW_FIELD_SCENERY_H

#include "view/field/viewport.h"
#include "view/field/world.h"

#define PAGE_WORLD "castle"

Colour ink_colour(const Look *look, Ink ink);

/*
 * Empties `cells` and paints their part of the scenery, which is laid out round the viewport's
 * field and goes on to any distance from it. A look that is not painted gets only empty cells.
 */
void draw_scenery(Canvas *canvas, const Viewport *viewport, const World *world, Rect cells);

/* Over the whole backdrop, with its ground at the window's bottom and no moon in its sky. */
void draw_scenery_behind(Canvas *canvas, const char *world_name);

#endif
