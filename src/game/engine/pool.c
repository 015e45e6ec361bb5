#include "game/engine/pool.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

Pool pool_create(int capacity, size_t object_size)
{
    const Pool pool = {
        .slots = allocate((size_t)capacity, object_size),
        .slot_size = object_size,
        .order = allocate((size_t)capacity, sizeof(int32_t)),
        .place = allocate((size_t)capacity, sizeof(int32_t)),
        .capacity = capacity,
    };
    for (int slot = 0; slot < capacity; slot++)
        pool.order[slot] = pool.place[slot] = slot;
    return pool;
}

void pool_destroy(Pool *pool)
{
    free(pool->slots);
    free(pool->order);
    free(pool->place);
    *pool = (Pool){0};
}

static Object *object_at(const Pool *pool, int place)
{
    return (void *)(pool->slots + (size_t)pool->order[place] * pool->slot_size);
}

void *pool_take(Pool *pool)
{
    if (pool->live == pool->capacity)
        return NULL;
    Object *object = object_at(pool, pool->live++);
    memset(object, 0, pool->slot_size);
    object->exists = true;
    return object;
}

void pool_release(Pool *pool, void *object)
{
    Object *released = object;
    if (!released->exists)
        return;
    released->exists = false;

    const int32_t slot = (int32_t)((size_t)((char *)object - pool->slots) / pool->slot_size);
    const int32_t last = pool->order[--pool->live];
    pool->order[pool->place[slot]] = last;
    pool->place[last] = pool->place[slot];
    pool->order[pool->live] = slot;
    pool->place[slot] = pool->live;
}

void pool_clear(Pool *pool)
{
    while (pool->live > 0)
        object_at(pool, --pool->live)->exists = false;
}

/* Backwards, so that the object swapped into a released place has had its turn. */
void pool_visit(Pool *pool, ObjectCallback *visit, void *context)
{
    for (int place = pool->live - 1; place >= 0; place = min_int(place, pool->live) - 1)
        visit(object_at(pool, place), context);
}

void pool_inspect(const Pool *pool, Inspector *inspect, void *context)
{
    for (int place = pool->live - 1; place >= 0; place--)
        inspect(object_at(pool, place), context);
}

bool pool_overlaps(const Pool *pool, const Object *object)
{
    for (int place = 0; place < pool->live; place++) {
        if (objects_overlap(object_at(pool, place), object))
            return true;
    }
    return false;
}
