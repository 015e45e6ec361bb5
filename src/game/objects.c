#include "game/objects.h"

#include "game/ball.h"
#include "game/capsule.h"
#include "game/enemy.h"
#include "game/particle.h"
#include "game/shot.h"

static const KindInfo *const KINDS[KIND_COUNT] = {
    [KIND_BALL] = &BALL_KIND,   [KIND_CAPSULE] = &CAPSULE_KIND, [KIND_SHOT] = &SHOT_KIND,
    [KIND_ENEMY] = &ENEMY_KIND, [KIND_BULLET] = &BULLET_KIND,   [KIND_PARTICLE] = &PARTICLE_KIND,
};

Objects objects_create(void)
{
    Objects objects;
    for (int kind = 0; kind < KIND_COUNT; kind++)
        objects.pools[kind] = pool_create(KINDS[kind]->capacity, KINDS[kind]->size);
    return objects;
}

void objects_destroy(Objects *objects)
{
    for (int kind = 0; kind < KIND_COUNT; kind++)
        pool_destroy(&objects->pools[kind]);
}

void objects_update(Objects *objects, Game *game)
{
    for (int kind = 0; kind < KIND_COUNT; kind++)
        pool_visit(&objects->pools[kind], KINDS[kind]->update, game);
}

void objects_collide(Objects *objects, Game *game)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (KINDS[kind]->collide)
            pool_visit(&objects->pools[kind], KINDS[kind]->collide, game);
    }
}
