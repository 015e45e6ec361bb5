/* What the command line can ask for. Each returns the exit status. */
#ifndef BREAKOUT_CLI_COMMANDS_H
#define BREAKOUT_CLI_COMMANDS_H

#include "cli/options.h"
#include "levels/level_set.h"

enum { EXIT_USAGE = 2 };

int command_play(const Options *options);
int command_simulate(const Options *options);
int command_check(const Options *options);
int command_list(const Options *options);
int command_scores(const Options *options);
int command_records(const Options *options);
int command_today(const Options *options);
int command_withdraw(const Options *options);
int command_report(const Options *options);
int command_bar(const Options *options);

/* The part of --list that is about the club. */
int list_published(const Options *options);

/* It leaves `error` alone if the club has no pack of that name. */
bool open_published(const Options *options, const char *name, LevelSet *set, Error *error);

/* What the options say about reading a level file. */
ReadOptions read_options_of(const Options *options);

/* LEVELS, or else the default pack. */
const char *levels_source(const Options *options);

/*
 * Opens levels_source(), checks --level, and prints any error. A recording that is returned in
 * `reading.recording` counts as a failure, but nothing is printed for it.
 */
int open_levels(const Options *options, ReadOptions reading, LevelSet *set);

#endif
