/* Scripts of three strengths, to compare what each makes of a level. */
#ifndef BREAKOUT_SUPPORT_SCRIPTS_H
#define BREAKOUT_SUPPORT_SCRIPTS_H

#include "bots/script.h"

/* Plays until the level is won or lost. If `immortal`, lives never run out. */
void script_play(ScriptKind script, Game *game, bool immortal);

#endif
