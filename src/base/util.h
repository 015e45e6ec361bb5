/* The few helpers that C leaves to every program. */
#ifndef BREAKOUT_BASE_UTIL_H
#define BREAKOUT_BASE_UTIL_H

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at) __attribute__((format(printf, (format_at), (format_at) + 1)))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* Adds `step` to `place`, and wraps the result into the range from 0 to `count` - 1. */
static inline int cycled(int place, int step, int count)
{
    return (place + step + count) % count;
}

#define OUT_OF_MEMORY "breakout: out of memory\n"

/* These never return NULL: out of memory, they say so and exit. */
void *or_out_of_memory(void *memory);
void *allocate(size_t count, size_t size);
void *reallocate(void *memory, size_t count, size_t size);

/* Returns `array` with room for one more than `count`. Its capacity is the next power of two. */
void *make_room(void *array, int count, size_t size);

#endif
