/* A script that plays: it sees the game, and answers with the input that keys would give. */
#ifndef BREAKOUT_GAME_AUTOPILOT_H
#define BREAKOUT_GAME_AUTOPILOT_H

#include "game/game.h"

typedef struct Autopilot {
    int serve_wait;
    int plan_age;   /* in ticks */
    Fixed plan_for; /* the landing that `aim` was chosen for */
    Fixed aim;      /* where the paddle's centre should be then */
} Autopilot;

Input autopilot_input(Autopilot *pilot, const Game *game);

#endif
