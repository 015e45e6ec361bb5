/* The command line. */
#ifndef BREAKOUT_APP_OPTIONS_H
#define BREAKOUT_APP_OPTIONS_H

#include "game/difficulty.h"

#include <stdbool.h>
#include <stdio.h>

typedef enum Task {
    TASK_PLAY,
    TASK_DEMO,
    TASK_EDIT,
    TASK_SIMULATE,
    TASK_CHECK,
    TASK_LIST,
    TASK_SCORES,
    TASK_HELP,
    TASK_VERSION,
} Task;

typedef struct Options {
    Task task;
    char **operands; /* LEVELS, or the files to check */
    int operand_count;
    int level; /* from 1 */
    uint64_t seed;
    Difficulty difficulty;
    bool difficulty_given;
    bool ascii, picture, kiosk;
    int fps;  /* 0 for no cap */
    int lag;  /* in milliseconds */
    int idle; /* seconds without a key that end the program, or 0 */
    const char *edit, *score_file, *name;
} Options;

/* On wrong usage, says so on standard error and returns false. */
bool options_parse(Options *options, int argc, char **argv);
void options_print_help(void);

#endif
