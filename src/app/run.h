/* One game from its first level to its end. */
#ifndef BREAKOUT_APP_RUN_H
#define BREAKOUT_APP_RUN_H

#include "store/save.h"

typedef struct Run {
    LevelSet set;
    Category category;
    Game *game;
    char save_file[NAME_MAX + 1]; /* empty until it is first saved */
    bool scored;                  /* it is over, and in the tables */
} Run;

/* The seed that a game of this set takes when it is offered this one. */
uint64_t run_seed(const LevelSet *set, uint64_t offered);

/* These take the set over. The run may be zeroed, or hold an earlier one. */
void run_begin(Run *run, LevelSet set, Player start);
void run_resume(Run *run, Save save, const char *file);
void run_end(Run *run);

/* From the same level as last time, with another seed. */
void run_again(Run *run);

/* The same bricks and player, with the ball back on the paddle. */
void run_serve_afresh(Run *run);

void run_next_level(Run *run);
bool run_is_over(const Run *run);

/* It has begun, and is not over. */
bool run_goes_on(const Run *run);

/* Such as "4/30 Keep". */
void run_caption(const Run *run, char *caption, size_t size);

#endif
