/* The cost of a step, a tick and the pool. Each figure is the best of five runs. */
#include "bench.h"
#include "game/game.h"
#include "support/reference.h"

#include <stdlib.h>

enum { RUNS = 5 };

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

/* The largest field, closed below, with bricks of one cell spread evenly over all of it. */
static Level field_of(int bricks)
{
    Level level = level_blank();
    level.width = MAX_FIELD_WIDTH;
    level.height = MAX_FIELD_HEIGHT;
    const int rows = level.height - CLEAR_ROWS - 1;
    Random random = {1};
    for (int cell = 0, left = bricks - 1; left > 0; cell++) {
        if (random_between(&random, 1, rows * level.width - cell) > left)
            continue;
        level_add(&level, (Span){cell % level.width, cell / level.width, 1},
                  brick_of_kind(BRICK_STEEL));
        left--;
    }
    level_add(&level, (Span){0, rows, level.width}, brick_of_kind(BRICK_STEEL));
    return level;
}

/* Balls start from all over the field, since among many bricks a single one would be shut in. */
enum { STARTS = 20000 };

typedef struct Flights {
    const Level *level;
    const Grid *grid;
    bool every_brick; /* the reference step is used in place of the grid */
    Vector positions[STARTS], strides[STARTS];
    int64_t steps, hits;
} Flights;

static void fly(void *context, int count)
{
    Flights *flights = context;
    for (int i = 0; i < count; i++) {
        Vector *position = &flights->positions[i % STARTS];
        Vector *stride = &flights->strides[i % STARTS];
        Contacts contacts;
        if (flights->every_brick)
            reference_step(flights->level, position, stride, &contacts);
        else
            step(flights->grid, position, stride, &contacts);
        flights->hits += contacts.count > 0 && contacts.ids[0] >= FIRST_BRICK;
    }
    flights->steps += count;
}

static void bench_step(int bricks)
{
    Level level = field_of(bricks);
    Game *game = game_create(&level, player_new(1, NORMAL, 0));
    Flights *flights = allocate(1, sizeof *flights);
    flights->level = &level;
    flights->grid = &game->grid;
    for (int i = 0; i < STARTS; i++) {
        Span cell = {.width = 1};
        do {
            cell.column = random_between(&game->random, 0, level.width - 1);
            cell.row = random_between(&game->random, 0, level.height - CLEAR_ROWS - 1);
        } while (!grid_is_empty(&game->grid, cell));
        flights->positions[i] = span_centre(cell);
        flights->strides[i] = (Vector){random_between(&game->random, -HALF_UNIT, HALF_UNIT),
                                       i % 2 ? HALF_UNIT : -HALF_UNIT};
    }
    const double grid = nanoseconds_each(fly, flights, 10000000);
    const double hits = 100.0 * (double)flights->hits / (double)flights->steps;
    flights->every_brick = true;
    const double loop = nanoseconds_each(fly, flights, 20000000 / bricks);
    printf("step among %5d bricks: %.1f ns, %.1f%% of steps hit one; testing every brick takes "
           "%.0f times that\n",
           bricks, grid, hits, loop / grid);
    free(flights);
    game_destroy(game);
    level_destroy(&level);
}

typedef struct Rally {
    Game *game;
    int balls;
} Rally;

/* The floor keeps the balls in, and broken bricks grow back. */
static void tick(void *context, int count)
{
    const Rally *rally = context;
    Game *game = rally->game;
    for (int i = 0; i < count; i++) {
        game->timers[POWER_SAFETY_NET] = SECONDS(1);
        while (game->objects.pools[KIND_BALL].live < rally->balls)
            ball_launch(game, span_centre((Span){i % STANDARD_WIDTH, 18, 1}),
                        (Vector){random_between(&game->random, -UNIT, UNIT), -UNIT});
        for (int grown = 0; grown <= rally->balls / 8; grown++) {
            const int place = random_between(&game->random, 0, 13 * 10 - 1);
            field_grow(game, (Span){place % 13 * 6, 2 + place / 13, 6}, BRICK_PLAIN, HUE_RED);
        }
        game_tick(game, (Input){.serve = true});
    }
}

static void bench_tick(int balls)
{
    Level level = level_blank();
    level_add(&level, (Span){0, 0, 1}, brick_of_kind(BRICK_PLAIN)); /* so that it never ends */
    level_add(&level, (Span){0, 1, level.width}, brick_of_kind(BRICK_STEEL));
    Player player = player_new(1, NORMAL, 0);
    player.edition = LATEST_EDITION;
    Rally rally = {game_create(&level, player), balls};
    const double each = nanoseconds_each(tick, &rally, 2000000 / balls);
    printf("tick with %3d balls: %.2f us, while %.0f bricks a second break and grow back\n", balls,
           each / 1000, (double)rally.game->stats.bricks * TICKS_PER_SECOND / rally.game->ticks);
    game_destroy(rally.game);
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
    bench_tick(MAX_BALLS);
    bench_pool(100);
    bench_pool(100000);
}
