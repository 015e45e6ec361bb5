/*
 * Trails, debris, flashes and floating words. They are made from a game's events, and change
 * nothing in it. They are drawn under everything that matters, and none is as bright as a ball.
 */
#ifndef BREAKOUT_VIEW_EFFECTS_EFFECTS_H
#define BREAKOUT_VIEW_EFFECTS_EFFECTS_H

#include "game/engine/manager.h"
#include "game/game.h"
#include "view/effects/trails.h"

typedef struct Effects {
    Manager particles;
    Random random;
    Trails trails;
    Event last_broken;
    int awarded_at; /* by the game's clock: when an ascent's points last floated up */
} Effects;

Effects effects_create(void);
void effects_destroy(Effects *effects);

/* Clears those of the level before, and starts the shine with which a level arrives. */
void effects_begin_level(Effects *effects, const Game *game, const Look *look);

/* Call after every tick of the game. The look decides which effects there are. */
void effects_notice(Effects *effects, const Game *game, const Look *look);

/* Call sixty times a second while they are moving, whether or not the game is. */
void effects_tick(Effects *effects);
bool effects_are_moving(const Effects *effects);

void effects_draw(const Effects *effects, Canvas *canvas, const Viewport *viewport,
                  const Game *game);

#endif
