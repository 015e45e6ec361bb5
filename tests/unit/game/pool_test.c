#include "game/engine/pool.h"
#include "game/engine/random.h"
#include "support/test.h"

enum { CAPACITY = 24 };

typedef struct Thing {
    Object object;
    int tag;
    int visits;
} Thing;

/* The model is a plain list of what has been taken. */
typedef struct Model {
    Pool pool;
    Thing *things[CAPACITY];
    int tags[CAPACITY];
    int count;
    Random random;
} Model;

static void take(Model *model, int tag)
{
    Thing *thing = pool_take(&model->pool);
    ck_assert_int_eq(thing == NULL, model->count == CAPACITY);
    if (!thing)
        return;
    ck_assert(thing->object.exists && thing->tag == 0);
    thing->tag = model->tags[model->count] = tag;
    model->things[model->count++] = thing;
}

static void release(Model *model, Thing *thing)
{
    int place = 0;
    while (model->things[place] != thing)
        place++;
    pool_release(&model->pool, thing);
    pool_release(&model->pool, thing);
    ck_assert(!thing->object.exists);
    model->count--;
    model->things[place] = model->things[model->count];
    model->tags[place] = model->tags[model->count];
}

static void visit_and_meddle(void *object, void *context)
{
    Thing *thing = object;
    Model *model = context;
    ck_assert_msg(thing->object.exists && thing->tag > 0, "visited a dead or a new object");
    thing->visits++;
    if (random_chance(&model->random, 20))
        release(model, thing);
    if (random_chance(&model->random, 20))
        take(model, -1);
}

TEST_EACH(pool_agrees_with_a_list, 10)
{
    Model model = {.pool = pool_create(CAPACITY, sizeof(Thing)), .random = {(uint64_t)_i}};
    for (int round = 1; round < 200; round++) {
        for (int i = random_between(&model.random, 0, 8); i > 0; i--)
            take(&model, round);
        for (int i = random_between(&model.random, 0, 6); i > 0 && model.count > 0; i--)
            release(&model, model.things[random_between(&model.random, 0, model.count - 1)]);
        pool_visit(&model.pool, visit_and_meddle, &model);

        ck_assert_int_eq(model.pool.live, model.count);
        for (int i = 0; i < model.count; i++) {
            Thing *thing = model.things[i];
            ck_assert(thing->tag == model.tags[i] && thing->visits == (thing->tag > 0));
            thing->visits = 0;
            thing->tag = model.tags[i] = round;
        }
    }
    pool_destroy(&model.pool);
}

static void clear_all(void *object, void *context)
{
    ((Thing *)object)->visits++;
    pool_clear(context);
}

TEST(clearing_ends_a_visit)
{
    Pool pool = pool_create(2, sizeof(Thing));
    const Thing *first = pool_take(&pool);
    const Thing *second = pool_take(&pool);
    pool_visit(&pool, clear_all, &pool);
    ck_assert_int_eq(first->visits + second->visits, 1);
    ck_assert(pool.live == 0 && !first->object.exists && !second->object.exists);
    pool_destroy(&pool);
}

TEST(boxes_and_circles_overlap_by_their_shapes)
{
    const Object box = {.shape.half_size = {UNIT, UNIT}};
    Object other = {.position = {2 * UNIT, 0}, .shape.half_size = {UNIT, UNIT}};
    ck_assert(!objects_overlap(&box, &other));
    other.position.x--;
    ck_assert(objects_overlap(&box, &other));

    Object circle = {.position = {UNIT * 18 / 10, UNIT * 18 / 10}, .shape.radius = UNIT};
    ck_assert(!objects_overlap(&box, &circle));
    circle.position.y = UNIT;
    ck_assert(objects_overlap(&box, &circle));
}
