/* The kinds of object in a game. They are updated and collided with the Game as their context. */
#ifndef BREAKOUT_GAME_OBJECTS_KINDS_H
#define BREAKOUT_GAME_OBJECTS_KINDS_H

#include "game/engine/manager.h"

typedef struct Game Game;

/* From the back of the picture to the front. The ball is last, so that nothing hides it. */
typedef enum Kind {
    KIND_ATTACK,
    KIND_PADDLE,
    KIND_ENEMY,
    KIND_SHOT,
    KIND_CAPSULE,
    KIND_BALL,
    KIND_COUNT,
} Kind;

#endif
