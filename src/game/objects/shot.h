/* The shots that the paddle fires. */
#ifndef BREAKOUT_GAME_OBJECTS_SHOT_H
#define BREAKOUT_GAME_OBJECTS_SHOT_H

#include "game/objects/kinds.h"

typedef struct Shot {
    Object object;
} Shot;

extern const KindInfo SHOT_KIND;

void shot_fire(Game *game, Fixed x);

/* The laser fires by itself: on a plain keyboard, a fire key would stop the paddle. */
void laser_update(Game *game);

#endif
