/* All that a player, human or not, says to the rules in one tick. */
#ifndef BREAKOUT_GAME_INPUT_H
#define BREAKOUT_GAME_INPUT_H

#include "game/engine/units.h"

#include <stdbool.h>

/* The steering that moves the paddle as fast as keys can. */
enum { FULL_STEER = PER_SECOND(75) };

enum { MAX_LANES = 4 };

/* Who plays a lane. Only the score tables and the screen care. */
typedef enum PlayedBy { BY_PERSON, BY_COMPUTER, BY_SHARED_KEYS } PlayedBy;

typedef struct Input {
    Fixed steer;   /* from -FULL_STEER to FULL_STEER */
    bool pointing; /* put the paddle's centre on `column` instead */
    int column;
    bool serve;
    bool hold;      /* only the paddle moves, while the player finds the ball */
    int late_catch; /* ticks that a missed ball waits for the paddle */
    bool unseen;    /* the player's screen is late, so a missed ball keeps waiting */
    bool slowed;    /* the game runs below full speed; no rule reads this */
    int choice;     /* between the floors of an ascent: see ascent/deal.h */
    int rows;       /* that a rival has just sent */
    int lanes;      /* that the field should have from now on, or 0 to leave it as it is */
    PlayedBy played_by;
} Input;

/* One for each lane. Only the first lane's `hold`, `slowed`, `choice`, `rows` and `lanes` count. */
typedef struct Inputs {
    Input of[MAX_LANES];
} Inputs;

#endif
