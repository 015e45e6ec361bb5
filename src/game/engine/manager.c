#include "game/engine/manager.h"

#include "base/util.h"

#include <stdlib.h>

Manager manager_create(const KindInfo *const *kinds, int kind_count)
{
    Pool *pools = allocate((size_t)kind_count, sizeof *pools);
    for (int kind = 0; kind < kind_count; kind++)
        pools[kind] = pool_create(kinds[kind]->capacity, kinds[kind]->size);
    return (Manager){kinds, pools, kind_count};
}

void manager_destroy(Manager *manager)
{
    for (int kind = 0; kind < manager->kind_count; kind++)
        pool_destroy(&manager->pools[kind]);
    free(manager->pools);
    *manager = (Manager){0};
}

void manager_update(Manager *manager, void *context)
{
    for (int kind = 0; kind < manager->kind_count; kind++)
        pool_visit(&manager->pools[kind], manager->kinds[kind]->update, context);
}

void manager_collide(Manager *manager, void *context)
{
    for (int kind = manager->kind_count - 1; kind >= 0; kind--) {
        if (manager->kinds[kind]->collide)
            pool_visit(&manager->pools[kind], manager->kinds[kind]->collide, context);
    }
}

void manager_draw(const Manager *manager, void *context)
{
    for (int kind = 0; kind < manager->kind_count; kind++)
        pool_inspect(&manager->pools[kind], manager->kinds[kind]->draw, context);
}
