/* A brick, wherever it stands. */
#ifndef BREAKOUT_GAME_BRICK_H
#define BREAKOUT_GAME_BRICK_H

#include "game/colour.h"

typedef struct Brick {
    Colour colour;
    uint16_t points;
} Brick;

#endif
