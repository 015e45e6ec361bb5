/* Help that comes when progress stops, stronger each time, so that every level ends. */
#ifndef BREAKOUT_GAME_RESCUE_H
#define BREAKOUT_GAME_RESCUE_H

#include "game/ball.h"

typedef struct Rescue {
    int waited;   /* ticks since the last progress or help */
    int strength; /* of the next help */
    int earned;   /* the player's hits since the strength last changed */
    bool guiding;
} Rescue;

void rescue_note_progress(Game *game);
void rescue_update(Game *game);

/* While the help is guiding, turns a ball that leaves the paddle towards a brick. */
void rescue_guide(Game *game, Ball *ball);

#endif
