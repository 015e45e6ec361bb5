/* Walls made from a seed: the floors of edition 0's ascent, which the challenge uses too. */
#ifndef BREAKOUT_LEVELS_MOTIF_H
#define BREAKOUT_LEVELS_MOTIF_H

#include "game/setup/level.h"

/* `index` is below ASCENT_FLOORS. A ball can reach every brick that must be broken. */
Level motif_level(uint64_t seed, int index);

#endif
