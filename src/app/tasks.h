/* What the command line can ask for. Each returns the exit status. */
#ifndef BREAKOUT_APP_TASKS_H
#define BREAKOUT_APP_TASKS_H

#include "app/options.h"
#include "levels/level_set.h"

enum { EXIT_USAGE = 2 };

int task_play(const Options *options);
int task_simulate(const Options *options);
int task_check(const Options *options);
int task_list(const Options *options);
int task_scores(const Options *options);

/* Opens LEVELS, or else the default pack, and checks --level. It says what is wrong, if anything.
 */
int open_levels(const Options *options, ReadOptions reading, LevelSet *set);

#endif
