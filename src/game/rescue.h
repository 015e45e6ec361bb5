/* Help that comes when progress stops, stronger each time, so that every level ends. */
#ifndef BREAKOUT_GAME_RESCUE_H
#define BREAKOUT_GAME_RESCUE_H

#include "game/ball.h"

typedef struct Rescue {
    int waited;   /* ticks since the last progress or help */
    int strength; /* how many rungs of help have been climbed */
    int earned;   /* bricks broken towards the next rung back down */
    bool guiding;
} Rescue;

void rescue_note_progress(Rescue *rescue);
void rescue_update(Game *game);

/* While the help is guiding, turns a ball that leaves the paddle towards a brick. */
void rescue_guide(Game *game, Ball *ball);

#endif
