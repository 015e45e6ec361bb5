/* Where a ball will go, as a player would judge by eye. It changes nothing. */
#ifndef BREAKOUT_GAME_OBJECTS_FORECAST_H
#define BREAKOUT_GAME_OBJECTS_FORECAST_H

#include "game/game.h"

typedef struct Landing {
    Fixed x;
    int ticks;
} Landing;

/* How far across it will be after so many ticks, if only the side walls are in the way. */
Fixed forecast_x(const Game *game, const Object *object, int ticks);

/* Where it next comes down to the paddle, if only the side walls and the ceiling are in the way. */
Landing forecast_landing(const Game *game, const Object *ball);

/*
 * The ticks that a ball, sent from there after `wait` ticks, takes to do harm, or -1 if it comes
 * back down first. A boss's body counts as later than its weak point, and a brick as later still.
 */
int forecast_hit(const Game *game, Vector position, Vector velocity, int wait);

#endif
