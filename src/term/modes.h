/*
 * The raw escapes, for what ncurses has no call for. All of this is safe in a signal handler, and
 * on a terminal that has gone.
 */
#ifndef BREAKOUT_TERM_MODES_H
#define BREAKOUT_TERM_MODES_H

#include "base/clock.h"

#include <stdbool.h>

/* Focus and paste marks on; asks about the keyboard protocol, and how wide a block is. */
void modes_enter(bool ask_block_width);
void modes_set_mouse(bool on);
void modes_report_key_releases(void);
void modes_query_status(void);

/* Turns all off, then swallows what `keyboard` sends until the terminal has caught up. */
void modes_leave(int keyboard, bool reporting_releases, Micros deadline);

void modes_send(const char *escapes);

#endif
