/* Signals, turned into something that the loop can wait for. */
#ifndef BREAKOUT_TERM_SIGNALS_H
#define BREAKOUT_TERM_SIGNALS_H

#include <stdbool.h>

typedef struct Signals {
    int fatal; /* the signal to die of, or 0 */
    bool stop;
    bool continued;
    bool resized;
} Signals;

/* Called from a handler when the process cannot go on. It may write only if `may_write`. */
typedef void LastResort(void *context, bool may_write);

/*
 * Returns a descriptor that is readable when a signal has come, or -1.
 *
 * From now until signals_begin_closing, a fatal signal points standard output at /dev/null. That
 * frees a write that is blocked on a stalled terminal, so the caller always gets to store its work,
 * and may take as long as it needs.
 */
int signals_catch(LastResort *last_resort, void *context);

/* Gives standard output back. A fatal signal, past or future, now kills after this long. */
void signals_begin_closing(unsigned seconds);
void signals_release(void);

/* What has come since the last call. */
Signals signals_take(void);

/* Stops the process group as Ctrl-Z does, and returns when it is continued. */
void signals_stop(void);

/* Raises a fatal signal a little after this long, unless this is called again. 0 does nothing. */
void signals_set_idle_limit(unsigned seconds);

_Noreturn void signals_die_of(int number);

#endif
