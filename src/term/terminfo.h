/* What the terminal's type, as named in TERM, says about it. */
#ifndef BREAKOUT_TERM_TERMINFO_H
#define BREAKOUT_TERM_TERMINFO_H

#include "base/error.h"

#include <stddef.h>

enum { DIRECT_COLOURS = 1 << 24 };

/* The type to start curses with, or NULL. Raises `colours` to the number that the type has. */
const char *terminfo_usable_type(int *colours, Error *error);

/* Whether it is the Linux console or a DEC terminal, whose fonts have few glyphs. */
bool terminfo_is_console(const char *type);

bool terminfo_may_ask_colours(const char *type);

/* These two need curses to have started. This one returns how many colours curses can send. */
int terminfo_start_colours(void);

/* The escapes that endwin() would send, for when it cannot be called. */
void terminfo_restoring_escapes(char *escapes, size_t size);

#endif
