/* Help that comes when progress stops, stronger each time, so that every level ends. */
#ifndef BREAKOUT_GAME_RESCUE_H
#define BREAKOUT_GAME_RESCUE_H

#include "game/objects/ball.h"

typedef struct Rescue {
    int waited;   /* ticks since the last progress or help */
    int strength; /* of the next help */
    int earned;   /* the player's hits since the strength last changed */
    bool guiding;
    int gift_ends; /* the tick until which an energy ball is the rescue's gift */
} Rescue;

void rescue_note_progress(Game *game);
void rescue_update(Game *game);

/* Whether the balls have their energy from a capsule that the rescue dropped. */
bool rescue_gift_is_working(const Game *game);

/* Turns a ball that leaves the paddle towards a brick, if the rescue is at its guiding stage. */
void rescue_guide(Game *game, Ball *ball);

#endif
