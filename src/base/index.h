/* A hash map from ids to places in an array that the caller keeps. A zeroed one is empty. */
#ifndef BREAKOUT_BASE_INDEX_H
#define BREAKOUT_BASE_INDEX_H

#include <stddef.h>
#include <stdint.h>

typedef struct Index {
    struct IndexSlot *slots; /* the holder frees it */
    size_t size, count;
} Index;

/* Returns -1 if the id has no place. */
int index_find(const Index *index, uint64_t id);
void index_set(Index *index, uint64_t id, int place);

#endif
