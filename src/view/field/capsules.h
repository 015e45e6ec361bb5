/* Capsules, as pills. A bad one has spikes, so that its colour is not all that tells of it. */
#ifndef BREAKOUT_VIEW_FIELD_CAPSULES_H
#define BREAKOUT_VIEW_FIELD_CAPSULES_H

#include "game/objects/sprite.h"
#include "view/field/viewport.h"

void paint_capsule(const Scene *scene, const Sprite *sprite);

/* As it is at a scale of 1: two columns wider than its name. Returns the column after it. */
int draw_capsule_label(Canvas *canvas, int x, int y, Power power);
Colour power_colour(Power power);

#endif
