/* The object manager: a pool for each kind of object, and the three passes over them all. */
#ifndef BREAKOUT_GAME_ENGINE_MANAGER_H
#define BREAKOUT_GAME_ENGINE_MANAGER_H

#include "game/engine/pool.h"

/* All that the manager knows of a kind. Each function gets the context given to its pass. */
typedef struct KindInfo {
    size_t size;
    int capacity;
    ObjectCallback *update;  /* moves it */
    ObjectCallback *collide; /* acts on what it touches; may be NULL */
    Inspector *draw;
} KindInfo;

typedef struct Manager {
    const KindInfo *const *kinds; /* from the back of the picture to the front */
    Pool *pools;                  /* in the same order */
    int kind_count;
} Manager;

/* Takes all the memory that the objects will need. */
Manager manager_create(const KindInfo *const *kinds, int kind_count);
void manager_destroy(Manager *manager);

/* Updating and drawing go from back to front. In collisions, the kind in front acts first. */
void manager_update(Manager *manager, void *context);
void manager_collide(Manager *manager, void *context);
void manager_draw(const Manager *manager, void *context);

#endif
