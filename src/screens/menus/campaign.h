/* The campaign, and what the player has done in it, for the home screen, map and statistics. */
#ifndef BREAKOUT_SCREENS_MENUS_CAMPAIGN_H
#define BREAKOUT_SCREENS_MENUS_CAMPAIGN_H

#include "app/app.h"
#include "run/run.h"
#include "store/results.h"
#include "view/field/world.h"

enum { WORLD_LEVELS = 10, CAMPAIGN_WORLDS = 3, CAMPAIGN_LEVELS = CAMPAIGN_WORLDS * WORLD_LEVELS };

typedef struct Campaign {
    LevelSet set;
    World worlds[CAMPAIGN_WORLDS];
    Difficulty difficulty; /* each has its own bests and medals */
    int reached;           /* from 1, on any difficulty */
    Best bests[CAMPAIGN_LEVELS];
} Campaign;

/* The caller destroys `set`. */
void campaign_load(Campaign *campaign, App *app, Results results);

/* Of `count` levels from index `first`. */
int campaign_medals(const Campaign *campaign, int first, int count);

#endif
