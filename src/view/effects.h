/*
 * Debris, flashes and floating points. They are made from a game's events, and change nothing in
 * it. They are drawn under everything that matters, and none looks like a ball.
 */
#ifndef BREAKOUT_VIEW_EFFECTS_H
#define BREAKOUT_VIEW_EFFECTS_H

#include "game/engine/manager.h"
#include "game/event.h"
#include "game/random.h"
#include "view/viewport.h"

typedef struct Effects {
    Manager particles;
    Random random;
} Effects;

Effects effects_create(void);
void effects_destroy(Effects *effects);
void effects_clear(Effects *effects);

/* Call after every tick of the game. */
void effects_notice(Effects *effects, const Events *events);

/* Call sixty times a second while they are moving, whether or not the game is. */
void effects_tick(Effects *effects);
bool effects_are_moving(const Effects *effects);

void effects_draw(const Effects *effects, Canvas *canvas, const Viewport *viewport);

#endif
