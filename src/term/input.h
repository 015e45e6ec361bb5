/* Sorts the terminal's input. Replies and control keys are handled here; the caller gets the rest.
 */
#ifndef BREAKOUT_TERM_INPUT_H
#define BREAKOUT_TERM_INPUT_H

#include "term/terminal.h"

/* Sleeps until something arrives or the deadline passes. terminal_next then gives the reports. */
void terminal_wait(Terminal *terminal, Micros deadline);
bool terminal_next(Terminal *terminal, Report *report);

/*
 * Call this on ignoring a key because of its `auto_repeat`. If no more repeats follow, it was a
 * second press after all, and it is reported again within a quarter of a second, without the flag.
 */
void terminal_retry_key(Terminal *terminal);

#endif
