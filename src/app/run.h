/* One game from its first level to its end. */
#ifndef BREAKOUT_APP_RUN_H
#define BREAKOUT_APP_RUN_H

#include "game/game.h"
#include "levels/level_set.h"

typedef struct Run {
    LevelSet set;
    Standing start;
    Level level;
    Game *game;
} Run;

/* Takes the set over. The run may be zeroed, or hold an earlier one. */
void run_begin(Run *run, LevelSet set, Standing start);
void run_end(Run *run);

/* From the same level as last time, with another seed. */
void run_again(Run *run);

bool run_has_next_level(const Run *run);
void run_next_level(Run *run);

/* Such as "4/30 Keep". */
void run_caption(const Run *run, char *caption, size_t size);

#endif
