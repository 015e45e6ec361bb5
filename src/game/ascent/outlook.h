/* What a shot would do for the build, for the aim guide and the scripts. It changes no game. */
#ifndef BREAKOUT_GAME_ASCENT_OUTLOOK_H
#define BREAKOUT_GAME_ASCENT_OUTLOOK_H

#include "game/objects/forecast.h"

/* A return as far as it can be foreseen. */
typedef struct Attempt {
    Traits way;    /* of the return */
    Trigger hit;   /* its first; `on` is ON_NOTHING if it makes none */
    int points;    /* of what it hits */
    int pierce;    /* the bricks that it cuts through if it is a bank shot */
    bool is_serve; /* which no perk counts as a return */
    bool ceiling;  /* is touched before the hit */
} Attempt;

typedef struct Outlook {
    int64_t paid;
    int steps[SLOTS];  /* that each perk takes */
    int bricks;        /* that are broken */
    bool gains, loses; /* whether it gains a step, and whether it loses a streak */
    int64_t worth;     /* what is paid, and what the next few bricks will pay because of it */
} Outlook;

/* Plays the attempt on the build, from the return to the landing. */
Outlook outlook_try(Build *build, const Attempt *attempt);

Outlook outlook_of_course(const Game *game, const Course *course);

/* Whether a perk rewards a shot at this brick for its colour or place, and no perk punishes it. */
bool outlook_wants_brick(const Game *game, BrickId id);

#endif
