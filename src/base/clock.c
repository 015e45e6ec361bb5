#include "base/clock.h"

#include <time.h>

Micros clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Micros)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int clock_select(fd_set *readable, fd_set *writable, Micros deadline)
{
    const Micros left = max_micros(deadline - clock_now(), 0);
    struct timeval timeout = {(time_t)(left / 1000000), (suseconds_t)(left % 1000000)};
    return select(FD_SETSIZE, readable, writable, NULL, deadline == NEVER ? NULL : &timeout);
}
