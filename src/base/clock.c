#include "base/clock.h"

#include <limits.h>
#include <time.h>

Micros clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Micros)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int clock_poll_timeout(Micros deadline)
{
    if (deadline == NEVER)
        return -1;
    const Micros left = max_micros(deadline - clock_now(), 0);
    return (int)min_micros((left + 999) / 1000, INT_MAX);
}
