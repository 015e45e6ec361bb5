/* The level sets of LBreakout2 and LBreakoutHD. */
#ifndef BREAKOUT_LEVELS_LBREAKOUT_H
#define BREAKOUT_LEVELS_LBREAKOUT_H

#include "levels/level_set.h"

extern const Format LBREAKOUT_FORMAT;

#endif
