/* One level played by a script under the real rules, for the figures that the game is tuned by. */
#ifndef BREAKOUT_SUPPORT_TRIAL_H
#define BREAKOUT_SUPPORT_TRIAL_H

#include "bots/script.h"
#include "game/score/medal.h"
#include "levels/level_set.h"

typedef enum Entrant {
    ENTRANT_FOLLOWER,
    ENTRANT_AMATEUR,
    ENTRANT_AUTOPILOT,
    ENTRANT_TYPIST,  /* the amateur on plain keys, with the usual round trip */
    ENTRANT_AIMLESS, /* the amateur, but it returns the ball at any angle */
    ENTRANT_CLUMSY,  /* the amateur with twice its error */
    ENTRANT_COUNT,
} Entrant;

typedef struct Trial {
    bool won;
    int ticks;
    int last_fifth; /* the ticks from when a fifth of the bricks were first left */
    Medals medals;
    LevelStats stats;
    Player player; /* at the end */
} Trial;

/* Plays the player's level of the set, under the set's edition. */
Trial trial_play(const LevelSet *set, Player player, Entrant entrant);

#endif
