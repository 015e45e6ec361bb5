/* The cost of a step, a tick and the pool. Each figure is the best of five runs. */
#include "bench.h"
#include "game/game.h"
#include "support/reference.h"

enum { RUNS = 5, LANE = 2 };

typedef void Work(void *context, int count);

static double nanoseconds_each(Work *work, void *context, int count)
{
    Micros best = NEVER;
    for (int run = 0; run < RUNS; run++) {
        const Micros start = clock_now();
        work(context, count);
        best = min_micros(best, clock_now() - start);
    }
    return 1000.0 * (double)best / count;
}

/* The largest field, closed below. Its bricks stand in rows, with a lane for balls above each. */
static Level field_of(int bricks)
{
    Level level = level_blank();
    level.width = MAX_FIELD_WIDTH;
    level.height = MAX_FIELD_HEIGHT;
    level_add(&level, (Span){0, level.height - CLEAR_ROWS - 1, level.width},
              brick_of_kind(BRICK_STEEL));
    for (int i = 0; i < bricks - 1; i++) {
        const int row = i / level.width;
        level_add(&level, (Span){i % level.width, LANE + row + row / 4 * LANE, 1},
                  brick_of_kind(BRICK_STEEL));
    }
    return level;
}

typedef struct Flying {
    const Level *level;
    const Grid *grid;
    Vector position, stride;
} Flying;

static void step_in_grid(void *context, int count)
{
    Flying *ball = context;
    Contacts contacts;
    for (int i = 0; i < count; i++)
        step(ball->grid, &ball->position, &ball->stride, &contacts);
}

static void step_by_every_brick(void *context, int count)
{
    Flying *ball = context;
    Contacts contacts;
    for (int i = 0; i < count; i++)
        reference_step(ball->level, &ball->position, &ball->stride, &contacts);
}

static void bench_step(int bricks)
{
    Level level = field_of(bricks);
    Game *game = game_create(&level, player_new(1, NORMAL, 0));
    Flying ball = {&level, &game->grid, {UNIT, UNIT}, {PER_SECOND(25), PER_SECOND(20)}};
    const double grid = nanoseconds_each(step_in_grid, &ball, 10000000);
    const double loop = nanoseconds_each(step_by_every_brick, &ball, 20000000 / bricks);
    printf("step among %5d bricks: %.1f ns; testing every brick: %.0f ns, %.0f times that\n",
           bricks, grid, loop, loop / grid);
    game_destroy(game);
    level_destroy(&level);
}

static void keep_flying(void *object, void *context)
{
    (void)context;
    ((Ball *)object)->idle_ticks = 0;
}

static void tick(void *context, int count)
{
    Game *game = context;
    for (int i = 0; i < count; i++) {
        if (i % SECONDS(5) == 0) {
            game->rescue.waited = 0;
            pool_visit(&game->objects.pools[KIND_BALL], keep_flying, NULL);
        }
        game_tick(game, (Input){.serve = true});
    }
}

static void bench_tick(int balls)
{
    Level level = level_blank();
    level_add(&level, (Span){0, 0, 1}, brick_of_kind(BRICK_PLAIN));
    level_add(&level, (Span){0, 1, level.width}, brick_of_kind(BRICK_STEEL));
    level_add(&level, (Span){0, 18, level.width}, brick_of_kind(BRICK_STEEL));
    Game *game = game_create(&level, player_new(1, NORMAL, 0));
    Pool *pool = &game->objects.pools[KIND_BALL];
    pool_destroy(pool);
    *pool = pool_create(balls, sizeof(Ball)); /* play allows fewer */
    for (int i = 0; i < balls; i++)
        ball_launch(game, span_centre((Span){i % level.width, 3 + i % 13, 1}),
                    (Vector){UNIT * (i % 7 - 3), UNIT});
    const double each = nanoseconds_each(tick, game, 2000000 / balls);
    printf("tick with %4d balls: %.2f us\n", pool->live, each / 1000);
    game_destroy(game);
    level_destroy(&level);
}

static void take_and_release(void *context, int count)
{
    for (int i = 0; i < count; i++)
        pool_release(context, pool_take(context));
}

static void bench_pool(int capacity)
{
    Pool pool = pool_create(capacity, sizeof(Ball));
    while (pool.live < capacity - 1)
        pool_take(&pool);
    printf("take and release in a nearly full pool of %6d: %.1f ns\n", capacity,
           nanoseconds_each(take_and_release, &pool, 10000000));
    pool_destroy(&pool);
}

void bench_rules(void)
{
    bench_step(50);
    bench_step(2000);
    bench_step(60000);
    bench_tick(1);
    bench_tick(100);
    bench_tick(1000);
    bench_pool(100);
    bench_pool(100000);
}
