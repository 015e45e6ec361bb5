/* A script that plays as a person does: it reacts late, and misjudges where the ball will land. */
#ifndef BREAKOUT_BOTS_AMATEUR_H
#define BREAKOUT_BOTS_AMATEUR_H

#include "bots/autopilot.h"

enum { LONGEST_DELAY = SECONDS(1) };

typedef struct Skill {
    int delay;   /* the ticks from seeing to moving, up to LONGEST_DELAY */
    Fixed error; /* the standard deviation of its judgement, for a ball at 30 columns a second */
} Skill;

/* The skill that the game is balanced for. */
#define USUAL_SKILL ((Skill){.delay = SECONDS(1) / 4, .error = UNIT * 5 / 2})

typedef struct Amateur {
    Skill skill;
    Autopilot pilot;
    Random random; /* its own, so that it leaves the game's stream alone */
    Fixed misjudgement;
    Fixed decided[LONGEST_DELAY + 1]; /* a ring of the places that it has chosen to go to */
    Fixed goal;                       /* the one that it is going to now */
    int64_t ticks;
} Amateur;

Amateur amateur_new(Skill skill, uint64_t seed);

/* Call once for each tick. */
Input amateur_input(Amateur *amateur, const Game *game);

#endif
