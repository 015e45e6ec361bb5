/* What is fired: the laser's shots, which go up, and a boss's bullets, which come down. */
#ifndef BREAKOUT_GAME_SHOT_H
#define BREAKOUT_GAME_SHOT_H

#include "game/kinds.h"

typedef struct Shot {
    Object object;
} Shot;

extern const KindInfo SHOT_KIND;
extern const KindInfo BULLET_KIND;

/* The laser fires by itself: on a plain keyboard, a fire key would stop the paddle. */
void laser_update(Game *game);

void bullet_fire(Game *game, Vector position, Vector direction);

#endif
