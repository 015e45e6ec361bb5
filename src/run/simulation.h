/* Levels played by a script, as fast as the machine can. */
#ifndef BREAKOUT_RUN_SIMULATION_H
#define BREAKOUT_RUN_SIMULATION_H

#include "bots/script.h"
#include "run/run.h"

enum { LONGEST_SIMULATION = SECONDS(30 * 60) };

typedef struct Outcome {
    bool cleared;
    int ticks;
    int lives_lost;
    int longest_lull; /* ticks with no harm to a brick or the boss */
    int64_t score;
    Climb climb; /* with the perk that was chosen after it */
} Outcome;

/* The autopilot's lives do not run out, except in a level that descends, which has no other end. */
Outcome simulate(const Level *level, Player player);

/* The bot must have its `script` set. */
Source bot_source(Bot *bot);

/*
 * For a run whose source is that bot: plays its level by the real rules, and any choice after it.
 * It gives up when the recording is full. The outcome's score is what this level paid.
 */
Outcome simulate_level(Run *run, Bot *bot);

#endif
