/* The three scripts that the game is balanced with, behind one call. */
#ifndef BREAKOUT_BOTS_SCRIPT_H
#define BREAKOUT_BOTS_SCRIPT_H

#include "bots/amateur.h"

typedef enum ScriptKind {
    SCRIPT_FOLLOWER, /* keeps the paddle under the lowest falling ball, and has no plan */
    SCRIPT_AMATEUR,
    SCRIPT_AUTOPILOT,
    SCRIPT_COUNT
} ScriptKind;

extern const char *const SCRIPT_NAMES[SCRIPT_COUNT];

typedef struct Bot {
    ScriptKind script;
    Amateur amateur;
    Autopilot pilot;
} Bot;

/* A bot for one level, which has just begun. */
Bot bot_new(ScriptKind script, const Game *game);

/* Call once for each tick. */
Input bot_input(Bot *bot, const Game *game);

#endif
