/* The shots that the paddle fires. */
#ifndef BREAKOUT_GAME_OBJECTS_SHOT_H
#define BREAKOUT_GAME_OBJECTS_SHOT_H

#include "game/objects/paddle.h"

typedef struct Shot {
    Object object;
    bool piercing; /* it breaks each brick that it can, and nothing stops it */
} Shot;

extern const KindInfo SHOT_KIND;

/* Returns NULL if there is no room. */
Shot *shot_fire(Game *game, Fixed x);

/* The laser fires by itself: on a plain keyboard, a fire key would stop the paddle. */
void laser_update(Game *game, const Paddle *paddle);

#endif
