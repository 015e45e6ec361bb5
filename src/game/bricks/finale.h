/* A level's finish. When few bricks are left, the paddle fires shots that go through everything. */
#ifndef BREAKOUT_GAME_BRICKS_FINALE_H
#define BREAKOUT_GAME_BRICKS_FINALE_H

#include "game/engine/units.h"
#include "game/objects/kinds.h"
#include "game/objects/paddle.h"

typedef struct Finale {
    int bricks; /* the finale begins when this many are left; 0 for no finale */
    bool on;    /* the finale has begun */
} Finale;

/* Call once the bricks are in place. */
Finale finale_for(const Game *game);

/* Begins the finale when its time has come, and fires its shots. */
void finale_update(Game *game);

/* One gun is at the paddle's centre, and two are this far from it, to reach the outer columns. */
Fixed finale_gun_offset(const Paddle *paddle);

#endif
