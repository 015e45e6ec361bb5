#include "base/clock.h"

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

Micros clock_wall_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (Micros)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

uint64_t unique_number(void)
{
    const int64_t parts[] = {clock_now(), clock_wall_time(), getpid()};
    /* Without this wait, a second call in the same microsecond would return the same number. */
    while (clock_now() == parts[0]) {
    }
    return slice_hash((Slice){(const char *)parts, sizeof parts}) | 1;
}

Line date_today(void)
{
    const time_t now = time(NULL);
    Line date;
    strftime(date.text, DATE_SIZE, "%Y-%m-%d", gmtime_r(&now, &(struct tm){0}));
    return date;
}

bool is_date(Slice text)
{
    int part = 0;
    return text.length == DATE_SIZE - 1 &&
           slice_to_int(slice_take_until(&text, '-'), 1000, 9999, &part) &&
           slice_to_int(slice_take_until(&text, '-'), 1, 12, &part) &&
           slice_to_int(text, 1, 31, &part);
}

/* The macros for an fd_set draw this warning in musl. */
#pragma GCC diagnostic ignored "-Wsign-conversion"

/* This uses select() because on macOS poll() does not work on /dev/tty. */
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
