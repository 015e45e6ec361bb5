/* How a script chooses between the floors of an ascent. */
#ifndef BREAKOUT_BOTS_CHOOSER_H
#define BREAKOUT_BOTS_CHOOSER_H

#include "game/game.h"

/* How accurately a script expects to aim. */
typedef enum Marksmanship { AIMS_EXACTLY, AIMS_ROUGHLY, AIMS_NOT_AT_ALL } Marksmanship;

/* For a game in which ascent_is_choosing(). It ends the ascent at the summit. */
int chooser_choose(const Game *game, Marksmanship aim);

#endif
