/* Drifters, bosses and their attacks. */
#ifndef BREAKOUT_VIEW_FIELD_ENEMIES_H
#define BREAKOUT_VIEW_FIELD_ENEMIES_H

#include "game/objects/sprite.h"
#include "view/field/viewport.h"

void paint_enemy(const Scene *scene, const Sprite *sprite);
void paint_missile(const Scene *scene, const Sprite *sprite);
void paint_warning(const Scene *scene, const Sprite *sprite);
void paint_beam(const Scene *scene, const Sprite *sprite);

/* At rest, as it is at a scale of 1, with its upper left cell here. */
void draw_portrait(Canvas *canvas, int x, int y, Species species);

#endif
