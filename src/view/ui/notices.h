/* What a newcomer is told in the empty part of the field. Play never waits for any of it. */
#ifndef BREAKOUT_VIEW_UI_NOTICES_H
#define BREAKOUT_VIEW_UI_NOTICES_H

#include "view/field/viewport.h"
#include "view/field/world.h"

/* The world's name and motto, as large as the room under the bricks allows. */
void draw_world_card(Canvas *canvas, const Viewport *viewport, const World *world);

/* What a capsule does, in one line. */
void draw_capsule_notice(Canvas *canvas, const Viewport *viewport, Power power);

void draw_steering_notice(Canvas *canvas, const Viewport *viewport);

#endif
