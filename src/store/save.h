/*
 * A saved game: the score and lives, the level as it stands, and the levels still to come. It holds
 * state and no inputs, so that a change to the rules cannot break it.
 */
#ifndef BREAKOUT_STORE_SAVE_H
#define BREAKOUT_STORE_SAVE_H

#include "game/game.h"
#include "levels/level_set.h"
#include "store/scores.h"

typedef struct Save {
    Category category;
    Player player;
    Level level;
    LevelSet set;
} Save;

void save_write(FILE *stream, const void *save);

/* With `whole` false, only the category and the player are read. */
bool save_parse(Save *save, Slice text, bool whole, Error *error);
bool save_load(Save *save, const char *path, bool whole, Error *error);
void save_destroy(Save *save);

#endif
