/* The floors of edition 0's ascent, made from a seed. */
#ifndef BREAKOUT_LEVELS_FLOOR_0_H
#define BREAKOUT_LEVELS_FLOOR_0_H

#include "game/level.h"

/* `index` is below ASCENT_FLOORS. A ball can reach every brick that must be broken. */
Level old_floor_make(uint64_t seed, int index);

#endif
