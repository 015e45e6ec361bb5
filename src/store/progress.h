/* The furthest level that the player has reached in each pack. */
#ifndef BREAKOUT_STORE_PROGRESS_H
#define BREAKOUT_STORE_PROGRESS_H

#include "game/level.h"

typedef struct Profile Profile;

typedef struct LevelReached {
    char pack[NAME_SIZE];
    int level;
} LevelReached;

/* Levels count from 1. */
int profile_level_reached(Profile *profile, const char *pack);
void profile_reach_level(Profile *profile, const char *pack, int level);

#endif
