/* What the tests of races, the challenge and publishing share. Their club is the folder "club". */
#ifndef BREAKOUT_TERMINAL_RACING_H
#define BREAKOUT_TERMINAL_RACING_H

#include "driver.h"

#define RECORDS_HEADER "pack\tlevel\tdifficulty\tname\tseconds\tdate\n"

/* Writes stairs.pack. A serve clears each of its two levels. */
void put_stairs(void);

void start_in_club(const char *name, const char *arguments);
void serve_and_see(const char *text);

/* Without the seconds and the dates. */
Result printed_records(void);

#endif
