/* A level played by the autopilot, as fast as the machine can. */
#ifndef BREAKOUT_RUN_SIMULATION_H
#define BREAKOUT_RUN_SIMULATION_H

#include "game/game.h"

enum { LONGEST_SIMULATION = SECONDS(30 * 60) };

typedef struct Outcome {
    bool cleared;
    int ticks;
    int lives_lost;
    int longest_lull; /* ticks with no harm to a brick or the boss */
    int64_t score;
    Climb climb; /* with the perk that was chosen after it */
} Outcome;

/* Lives do not run out, except in a level that descends, which has no other end. */
Outcome simulate(const Level *level, Player player);

#endif
