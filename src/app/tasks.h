/* What the command line can ask for. Each returns the exit status. */
#ifndef BREAKOUT_APP_TASKS_H
#define BREAKOUT_APP_TASKS_H

#include "app/options.h"

enum { EXIT_USAGE = 2 };

int task_play(const Options *options);
int task_check(const Options *options);

#endif
