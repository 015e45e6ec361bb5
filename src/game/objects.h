/* The object manager: a pool for each kind, and the passes that run over them all. */
#ifndef BREAKOUT_GAME_OBJECTS_H
#define BREAKOUT_GAME_OBJECTS_H

#include "game/pool.h"

typedef struct Game Game;

/* In the order of their turns within a pass. */
typedef enum Kind {
    KIND_BALL,
    KIND_CAPSULE,
    KIND_SHOT,
    KIND_ENEMY,
    KIND_BULLET,
    KIND_PARTICLE,
    KIND_COUNT,
} Kind;

/* All that the manager knows of a kind. The visitors' context is the Game. */
typedef struct KindInfo {
    size_t size;
    int capacity;
    Visitor *update;
    Visitor *collide; /* NULL if it touches nothing */
} KindInfo;

typedef struct Objects {
    Pool pools[KIND_COUNT];
} Objects;

Objects objects_create(void);
void objects_destroy(Objects *objects);

void objects_update(Objects *objects, Game *game);
void objects_collide(Objects *objects, Game *game);

#endif
