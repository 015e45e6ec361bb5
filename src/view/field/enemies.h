/* Drifters, bosses and their attacks. */
#ifndef BREAKOUT_VIEW_FIELD_ENEMIES_H
#define BREAKOUT_VIEW_FIELD_ENEMIES_H

#include "game/objects/sprite.h"
#include "view/field/viewport.h"

/* Every figure is drawn for a body of this many pixels, and may reach beyond its body. */
enum { FIGURE_WIDTH = 19, FIGURE_HEIGHT = 10 };

void paint_enemy(const Scene *scene, const Sprite *sprite);
void paint_missile(const Scene *scene, const Sprite *sprite);
void paint_warning(const Scene *scene, const Sprite *sprite);
void paint_beam(const Scene *scene, const Sprite *sprite);

/* At rest, stretched over the cells. */
void draw_portrait(Canvas *canvas, Rect cells, Species species);

/* It points up at what the player should hit. */
wchar_t aim_arrow(const Look *look);

/* Draws a boss wincing in its last phase, stretched over these pixels. */
void draw_beaten_boss(Canvas *canvas, Rect pixels, Species species);

#endif
