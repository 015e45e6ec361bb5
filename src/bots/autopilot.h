/* A script that plays: it sees the game, and answers with the input that keys would give. */
#ifndef BREAKOUT_BOTS_AUTOPILOT_H
#define BREAKOUT_BOTS_AUTOPILOT_H

#include "bots/chooser.h"

typedef enum Passing { PASSES_BY_CHANCE, PASSES_ON_PURPOSE, PASSES_UNWILLINGLY } Passing;

/* A zeroed one is ready to play. */
typedef struct Autopilot {
    /* These are set by a script that carries out the autopilot's decisions late or inexactly. */
    int delay;                 /* in ticks */
    Fixed margin;              /* it keeps the ball this far from the paddle's ends */
    Marksmanship marksmanship; /* how well it aims, which affects its choice of perks */
    bool aimless; /* it returns at any angle, so that a benchmark can show what aim is worth */

    bool steady; /* it keeps one angle when no hit is in sight; needed if no plan is kept */
    int lane;
    Passing passing;

    int serve_wait;
    int plan_age;   /* in ticks */
    Fixed plan_for; /* the landing that `aim` was chosen for */
    Fixed aim;      /* where the paddle's centre should be then */
} Autopilot;

Input autopilot_input(Autopilot *pilot, const Game *game);

/* The two halves of autopilot_input follow, for other scripts to build on. */

typedef struct Intent {
    Fixed x;       /* where the paddle's centre should go */
    bool for_ball; /* the move is for a ball, and not for a capsule, a dodge or a rest */
} Intent;

/* `rest` is where to wait when there is nothing to do. */
Intent autopilot_intent(Autopilot *pilot, const Game *game, Fixed rest);
Input autopilot_steer(Autopilot *pilot, const Game *game, Fixed x);

#endif
