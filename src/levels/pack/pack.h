/* The game's own format, which breakout(5) describes. */
#ifndef BREAKOUT_LEVELS_PACK_PACK_H
#define BREAKOUT_LEVELS_PACK_PACK_H

#include "levels/level_set.h"

enum { PACK_VERSION = 1 };

#endif
