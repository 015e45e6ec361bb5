/*
 * Games that were made easier. The name of a game's score table says so, and that name is in its
 * saved game and its results, so such a game can never come back as an ordinary one.
 */
#ifndef BREAKOUT_STORE_ASSIST_H
#define BREAKOUT_STORE_ASSIST_H

#include "store/scores.h"

/* From the least help to the most. A game in practice may be slow as well. */
typedef enum Assist { ASSIST_NONE, ASSIST_SLOW, ASSIST_PRACTICE, ASSIST_COUNT } Assist;

extern const char *const ASSIST_NAMES[ASSIST_COUNT];

Assist category_assist(const Category *category);

/* Moves the game to a table such as "campaign (slow)", unless it has had more help already. */
void category_add_assist(Category *category, Assist assist);

#endif
