#include "base/clock.h"

#include "base/text.h"

#include <errno.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

Micros clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Micros)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

/* The macros for an fd_set draw this warning in musl. */
#pragma GCC diagnostic ignored "-Wsign-conversion"

/* This uses select() because on macOS poll() does not work on /dev/tty. */
Micros clock_wall_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (Micros)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

uint64_t unique_number(void)
{
    const int64_t parts[] = {clock_now(), clock_wall_time(), getpid()};
    return slice_hash((Slice){(const char *)parts, sizeof parts}) | 1;
}

int clock_wait(const int *descriptors, int count, Readiness wanted, Micros deadline)
{
    fd_set set;
    int ready = 0;
    do {
        FD_ZERO(&set);
        int end = 0;
        for (int i = 0; i < count; i++) {
            FD_SET(descriptors[i], &set);
            end = descriptors[i] < end ? end : descriptors[i] + 1;
        }
        const Micros left = max_micros(deadline - clock_now(), 0);
        struct timeval timeout = {(time_t)(left / 1000000), (suseconds_t)(left % 1000000)};
        ready = select(end, wanted == READABLE ? &set : NULL, wanted == WRITABLE ? &set : NULL,
                       NULL, deadline == NEVER ? NULL : &timeout);
    } while (ready < 0 && errno == EINTR);
    for (int i = 0; ready > 0 && i < count; i++) {
        if (FD_ISSET(descriptors[i], &set))
            return descriptors[i];
    }
    return -1;
}
