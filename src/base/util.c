#include "base/util.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

void *or_out_of_memory(void *memory)
{
    if (!memory) {
        fputs(OUT_OF_MEMORY, stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return or_out_of_memory(calloc(count ? count : 1, size));
}

void *reallocate(void *memory, size_t count, size_t size)
{
    return or_out_of_memory(count <= SIZE_MAX / size ? realloc(memory, count * size) : NULL);
}

void *make_room(void *array, int count, size_t size)
{
    const bool full = (count & (count - 1)) == 0;
    return full ? reallocate(array, count ? 2 * (size_t)count : 1, size) : array;
}
