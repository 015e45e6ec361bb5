/* Where a ball will go, as a player would judge by eye. It changes nothing. */
#ifndef BREAKOUT_GAME_FORECAST_H
#define BREAKOUT_GAME_FORECAST_H

#include "game/game.h"

typedef struct Landing {
    Fixed x;
    int ticks;
} Landing;

/* Where it next comes down to the paddle, if only the side walls and the ceiling are in the way. */
Landing forecast_landing(const Game *game, const Object *ball);

/*
 * The ticks until a ball sent from there does harm, or -1 if it comes back down first. While a boss
 * lives, any brick counts as later than the boss.
 */
int forecast_hit(const Game *game, Vector position, Vector velocity);

#endif
