/* The furthest level that the player has reached in each pack. */
#ifndef BREAKOUT_STORE_PROGRESS_H
#define BREAKOUT_STORE_PROGRESS_H

#include "store/profile.h"

/* Levels count from 1. */
int profile_level_reached(Profile *profile, const char *pack);
void profile_reach_level(Profile *profile, const char *pack, int level);

#endif
