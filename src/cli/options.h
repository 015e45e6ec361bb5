/* The command line. */
#ifndef BREAKOUT_CLI_OPTIONS_H
#define BREAKOUT_CLI_OPTIONS_H

#include "game/setup/rules.h"

#include <stdbool.h>
#include <stdio.h>

/* The order matters: options.c tells which options and operands go with a command by its place. */
typedef enum CommandName {
    COMMAND_PLAY,
    COMMAND_DEMO,
    COMMAND_EDIT,
    COMMAND_PUBLISH,
    COMMAND_WITHDRAW,
    COMMAND_SIMULATE,
    COMMAND_CHECK,
    COMMAND_LIST,
    COMMAND_SCORES,
    COMMAND_RECORDS,
    COMMAND_REPORT,
    COMMAND_BAR,
    COMMAND_HELP,
    COMMAND_VERSION,
} CommandName;

typedef struct Options {
    CommandName command;
    char **operands; /* LEVELS, or the files to check */
    int operand_count;
    int level; /* from 1 */
    uint64_t seed;
    Difficulty difficulty;
    bool level_given, difficulty_given;
    int look;   /* a value of SETTING_LOOK */
    int script; /* a ScriptKind */
    bool look_given, script_given;
    bool utf8; /* the locale uses UTF-8 */
    bool ascii, picture, kiosk;
    int fps;  /* 0 for no cap */
    int lag;  /* in milliseconds */
    int idle; /* the program ends after this many seconds with no key; 0 for never */
    const char *edit, *score_file, *record, *name, *encoding;
    const char *club;
    const char *room, *watched; /* for --versus and --watch: empty for any, and NULL without them */
    const char *rival; /* for --race: empty for the next faster time, and NULL without it */
    const char *publish, *withdraw;
    const char *barred;
    const char *together; /* the room: empty for any, and NULL without --together */
    int players;          /* at this terminal */
    int seats, key_seats;
} Options;

/* On wrong usage, says so on standard error and returns false. */
bool options_parse(Options *options, int argc, char **argv);
void options_print_help(void);

#endif
