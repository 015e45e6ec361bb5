/* Real time and dates. The rules know only ticks. */
#ifndef BREAKOUT_BASE_CLOCK_H
#define BREAKOUT_BASE_CLOCK_H

#include "base/text.h"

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

/* Since 1970, by the calendar's clock, which can be set back. */
Micros clock_wall_time(void);

/* An odd number that no other process will choose, and no other call. */
uint64_t unique_number(void);

enum { DATE_SIZE = sizeof "2000-01-31" };

/* Dates are in UTC, and are written as above. */
Line date_today(void);
bool is_date(Slice text);

typedef enum Readiness { READABLE, WRITABLE } Readiness;

/*
 * Sleeps until one of the descriptors is ready, and returns the first that is. Returns -1 at the
 * deadline, which may be NEVER. It is safe in a signal handler.
 */
int clock_wait(const int *descriptors, int count, Readiness wanted, Micros deadline);

#endif
