/* Sorts the terminal's input. The caller gets all but the replies and the control keys. */
#ifndef BREAKOUT_TERM_INPUT_H
#define BREAKOUT_TERM_INPUT_H

#include "term/terminal.h"

/* Sleeps until something arrives or the deadline passes. terminal_next then gives the reports. */
void terminal_wait(Terminal *terminal, Micros deadline);
bool terminal_next(Terminal *terminal, Report *report);

/*
 * Call this when you ignore a key because of its `auto_repeat` flag. If no more repeats follow, the
 * key was a real second press. It is then reported again within a quarter of a second, without the
 * flag.
 */
void terminal_retry_key(Terminal *terminal);

#endif
