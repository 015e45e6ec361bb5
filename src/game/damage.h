/* What becomes of a brick that is hit. */
#ifndef BREAKOUT_GAME_DAMAGE_H
#define BREAKOUT_GAME_DAMAGE_H

#include "game/grid.h"

#include <stdbool.h>

/* `id` may be anything that the grid names. Returns whether harm was done. */
bool damage_brick(Game *game, BrickId id);

#endif
