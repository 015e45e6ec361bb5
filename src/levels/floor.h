/* The floors of an ascent, made from a seed. */
#ifndef BREAKOUT_LEVELS_FLOOR_H
#define BREAKOUT_LEVELS_FLOOR_H

#include "levels/level_set.h"

/* `index` is below ASCENT_FLOORS. A ball can reach every brick that must be broken. */
Level floor_make(uint64_t seed, int index);

#endif
