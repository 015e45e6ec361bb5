/* A level with no end: its bricks move down, and new rows come in at the top. */
#ifndef BREAKOUT_GAME_BRICKS_DESCENT_H
#define BREAKOUT_GAME_BRICKS_DESCENT_H

#include "game/objects/kinds.h"

/* Fills the top of a field that nothing has descended into yet. */
void descent_begin(Game *game);

/* Returns whether the bricks have reached the paddle's rows, which costs a life. */
bool descent_update(Game *game);

/* A row from a rival, or for a miss. Returns whether there was no room left for it. */
bool descent_add_grey_row(Game *game);

#endif
