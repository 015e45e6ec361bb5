/* Scripts of three strengths, to compare what each makes of a level. */
#ifndef BREAKOUT_SUPPORT_SCRIPTS_H
#define BREAKOUT_SUPPORT_SCRIPTS_H

#include "game/game.h"

typedef enum Script {
    SCRIPT_FOLLOWER, /* only keeps the paddle under the lowest ball: it neither aims nor dodges */
    SCRIPT_AMATEUR,
    SCRIPT_AUTOPILOT,
    SCRIPT_COUNT,
} Script;

extern const char *const SCRIPT_NAMES[SCRIPT_COUNT];

/* Plays until the level is won or lost. If `immortal`, lives never run out. */
void script_play(Script script, Game *game, bool immortal);

#endif
