/* Draws capsules as pills. A bad one has spikes, so that it can be recognised without colour. */
#ifndef BREAKOUT_VIEW_FIELD_CAPSULES_H
#define BREAKOUT_VIEW_FIELD_CAPSULES_H

#include "game/objects/sprite.h"
#include "view/field/viewport.h"

void paint_capsule(const Scene *scene, const Sprite *sprite);

/* Draws the capsule at a scale of 1, two columns wider than its name. Returns the next column. */
int draw_capsule_label(Canvas *canvas, int x, int y, Power power);
Colour power_colour(Power power);

#endif
