/* The furthest level that the player has reached in each pack. */
#ifndef BREAKOUT_STORE_PROGRESS_H
#define BREAKOUT_STORE_PROGRESS_H

#include "store/trouble.h"

/* From 1. */
int progress_reached(const char *pack, Trouble *trouble);
bool progress_note(const char *pack, int level, Trouble *trouble);

#endif
