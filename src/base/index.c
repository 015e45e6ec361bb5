#include "base/index.h"

#include "base/util.h"

#include <stdlib.h>

typedef struct IndexSlot {
    uint64_t id;
    int number; /* the place, counted from 1, or 0 in an empty slot */
} IndexSlot;

static IndexSlot *find_slot(const Index *index, uint64_t id)
{
    size_t at = (size_t)(id * 0x9E3779B97F4A7C15 >> 32) & (index->size - 1);
    while (index->slots[at].number && index->slots[at].id != id)
        at = (at + 1) & (index->size - 1);
    return &index->slots[at];
}

int index_find(const Index *index, uint64_t id)
{
    return index->size > 0 ? find_slot(index, id)->number - 1 : -1;
}

void index_set(Index *index, uint64_t id, int place)
{
    if (2 * index->count >= index->size) {
        const Index old = *index;
        index->size = old.size > 0 ? 2 * old.size : 16;
        index->slots = allocate(index->size, sizeof(IndexSlot));
        for (size_t i = 0; i < old.size; i++) {
            if (old.slots[i].number)
                *find_slot(index, old.slots[i].id) = old.slots[i];
        }
        free(old.slots);
    }
    IndexSlot *slot = find_slot(index, id);
    index->count += slot->number == 0;
    *slot = (IndexSlot){id, place + 1};
}
