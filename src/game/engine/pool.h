/* The one container for objects of any kind. It allocates when it is made, and never again. */
#ifndef BREAKOUT_GAME_ENGINE_POOL_H
#define BREAKOUT_GAME_ENGINE_POOL_H

#include "game/engine/object.h"

#include <stddef.h>

typedef struct Pool {
    char *slots;
    size_t slot_size;
    int32_t *order; /* slot numbers: the live ones first, then the free */
    int32_t *place; /* where each slot stands in `order` */
    int live;
    int capacity;
} Pool;

typedef void ObjectCallback(void *object, void *context);
typedef void Inspector(const void *object, void *context);

/* `object_size` is that of a struct which begins with an Object. */
Pool pool_create(int capacity, size_t object_size);
void pool_destroy(Pool *pool);

/* A zeroed object that exists, or NULL if the pool is full. O(1). */
void *pool_take(Pool *pool);

/* O(1). Releasing an object that no longer exists does nothing. */
void pool_release(Pool *pool, void *object);
void pool_clear(Pool *pool);

/*
 * Calls `visit` once for each object that exists. It may release the object it is given, or clear
 * the pool, and it may take new objects, which this visit passes over.
 */
void pool_visit(Pool *pool, ObjectCallback *visit, void *context);
void pool_inspect(const Pool *pool, Inspector *inspect, void *context);

/* Whether any object in the pool overlaps this one. */
bool pool_overlaps(const Pool *pool, const Object *object);

#endif
