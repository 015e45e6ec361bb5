/*
 * A saved game: the standing, the level as it stands, and the levels still to come. It holds state
 * and no inputs, so that a change to the rules cannot break it.
 */
#ifndef BREAKOUT_STORE_SAVE_H
#define BREAKOUT_STORE_SAVE_H

#include "game/game.h"
#include "levels/level_set.h"
#include "store/scores.h"

typedef struct Save {
    Contest contest;
    Standing standing;
    Level level;
    LevelSet set;
} Save;

void save_write(FILE *stream, const void *save);

/* With `whole` false, only the contest and the standing are read. */
bool save_parse(Save *save, Slice text, bool whole, Problem *problem);
bool save_load(Save *save, const char *path, bool whole, Problem *problem);
void save_destroy(Save *save);

#endif
