/* The furthest level that the player has reached in each pack. */
#ifndef BREAKOUT_STORE_PROGRESS_H
#define BREAKOUT_STORE_PROGRESS_H

#include "store/file_error.h"

/* From 1. */
int progress_reached(const char *path, const char *pack, FileError *failure);
bool progress_note(const char *path, const char *pack, int level, FileError *failure);

#endif
