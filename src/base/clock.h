/* Real time, for the loop and the link. The rules know only ticks. */
#ifndef BREAKOUT_BASE_CLOCK_H
#define BREAKOUT_BASE_CLOCK_H

#include <stdint.h>
#include <sys/select.h>

typedef int64_t Micros;

#define MILLIS(count) ((Micros)1000 * (count))
#define NEVER INT64_MAX

static inline Micros min_micros(Micros a, Micros b)
{
    return a < b ? a : b;
}

static inline Micros max_micros(Micros a, Micros b)
{
    return a > b ? a : b;
}

/* Monotonic, and safe in a signal handler. */
Micros clock_now(void);

/*
 * Sleeps until a descriptor in either set is ready, a signal comes, or `deadline` passes, which may
 * be NEVER. Takes and returns what select() does. On macOS, poll() does not work on /dev/tty.
 */
int clock_select(fd_set *readable, fd_set *writable, Micros deadline);

#endif
