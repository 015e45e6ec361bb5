#include "arena.h"
#include "game/autopilot.h"
#include "game/simulation.h"

#include <stdlib.h>

static int allocations;

/* NOLINTBEGIN: the linker's --wrap chose these names. */
#define COUNTED(function, parameters, arguments)                                                   \
    void *__real_##function parameters;                                                            \
    void *__wrap_##function parameters;                                                            \
    void *__wrap_##function parameters                                                             \
    {                                                                                              \
        allocations++;                                                                             \
        return __real_##function arguments;                                                        \
    }
/* clang-format off */
COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *memory, size_t size), (memory, size))
/* clang-format on */
/* NOLINTEND */

typedef struct Audit {
    const Game *game;
    const char *fault;
} Audit;

static void audit_ball(const void *object, void *context)
{
    const Ball *ball = object;
    Audit *audit = context;
    const Vector velocity = ball->object.velocity;
    if (ball_overlaps_solid(ball, &audit->game->grid))
        audit->fault = "a ball is inside something";
    if (abs(velocity.x) < ball->speed / 6 || abs(velocity.y) < ball->speed * 2 / 5)
        audit->fault = "a ball flies along an axis";
    if (abs(vector_length(velocity) - ball->speed) > ball->speed / 50)
        audit->fault = "a ball has the wrong speed";
}

static bool targets_match_cells(const Grid *grid)
{
    int counting = 0;
    for (BrickId id = FIRST_BRICK; id < FIRST_BRICK + grid->width * grid->height; id++) {
        if (grid->cells[id - FIRST_BRICK] != id || !brick_counts(grid_brick(grid, id)))
            continue;
        counting++;
        if (grid->targets[grid_slot(grid, id)->target_place] != id ||
            grid_span(grid, id).row >= grid->height - CLEAR_ROWS)
            return false;
    }
    return counting == grid->target_count;
}

static const char *find_fault(const Game *game, int64_t score_before)
{
    Audit audit = {game, NULL};
    pool_inspect(&game->objects.pools[KIND_BALL], audit_ball, &audit);
    const Span paddle = object_span(&game->paddle.object);
    if (paddle.column < 0 || paddle.column + paddle.width > game->grid.width)
        return "the paddle is outside";
    if (game->player.score < score_before ||
        (arena_count(game, KIND_BALL) == 0) != game_finished(game))
        return "the player is wrong";
    return targets_match_cells(&game->grid) ? audit.fault : "the count of bricks is wrong";
}

static Level busy_level(Random *random, int variety)
{
    Level level = random_level(random, 35);
    level.drifters = variety % 4;
    level.boss = (Species)(variety % 3 ? 0 : variety % SPECIES_COUNT);
    level.descent = variety % 5 == 1;
    level.luck = 20;
    level.swarm = variety % 2 * 5;
    return level;
}

TEST_EACH(random_input_breaks_no_invariant_and_allocates_nothing, 40)
{
    Random random = {(uint64_t)_i};
    Level level = busy_level(&random, _i);
    Game *game =
        game_create(&level, player_new((uint64_t)_i, (Difficulty)(_i % DIFFICULTY_COUNT), 0));
    ck_assert_int_gt(allocations, 0);
    allocations = 0;
    const char *fault = NULL;
    while (game->clock < SECONDS(60) && !fault) {
        Input input = {.steer = random_between(&random, -2 * FULL_STEER, 2 * FULL_STEER)};
        input.pointing = random_chance(&random, 10);
        input.column = random_between(&random, -10, 110);
        input.serve = random_chance(&random, 5);
        input.late_catch = random_between(&random, 0, 18);
        if (random_chance(&random, 2) && game->phase == PHASE_PLAYING)
            power_apply(game, (Power)random_between(&random, POWER_NONE + 1, POWER_COUNT - 1));
        const int64_t score = game->player.score;
        game->player.lives = 3;
        game_tick(game, input);
        fault = find_fault(game, score);
    }
    ck_assert_int_eq(allocations, 0);
    ck_assert_msg(!fault, "at tick %d, %s", game->clock, fault);
    game_destroy(game);
    level_destroy(&level);
}
END_TEST

TEST_EACH(particles_change_nothing_in_the_game, 5)
{
    Random random = {(uint64_t)_i};
    Level level = busy_level(&random, _i);
    Game *games[2];
    for (int i = 0; i < 2; i++) {
        Autopilot pilot = {0};
        games[i] = game_create(&level, player_new(5, NORMAL, 0));
        games[i]->decoration.state = (uint64_t)i;
        games[i]->objects.pools[KIND_PARTICLE].capacity *= i;
        while (games[i]->clock < SECONDS(30))
            game_tick(games[i], autopilot_input(&pilot, games[i]));
    }
    ck_assert_int_gt(games[0]->player.score, 0);
    ck_assert_int_eq(games[0]->player.score, games[1]->player.score);
    ck_assert(games[0]->random.state == games[1]->random.state);
    game_destroy(games[0]);
    game_destroy(games[1]);
    level_destroy(&level);
}
END_TEST

TEST_EACH(a_level_sealed_by_steel_still_ends, 2)
{
    Level level = arena_level();
    level.boss = _i ? SPECIES_WARDEN : SPECIES_DRIFTER;
    for (int column = 1; column < level.width; column++)
        level_add(&level, (Span){column, 0, 1}, brick_with_hits(BRICK_HEALING, 9));
    level_add(&level, (Span){0, 8, level.width}, brick_of_kind(BRICK_STEEL));
    const Outcome outcome = simulate(&level, player_new(1, NORMAL, 0));
    ck_assert(outcome.cleared);
    ck_assert_int_lt(outcome.ticks, SECONDS(150));
    ck_assert_int_lt(outcome.longest_lull, SECONDS(25));
    level_destroy(&level);
}
END_TEST

static Game *descending(void)
{
    Level level = level_blank();
    level.descent = 10;
    return arena_of(level);
}

TEST(rows_descend_by_the_seed_alone_until_they_cost_a_life)
{
    Game *game = descending();
    Level first = game_snapshot(game);
    ck_assert_int_eq(game->player.depth, 5);
    ck_assert_int_gt(first.brick_count, 30);
    game = descending();
    Level second = game_snapshot(game);
    ck_assert(levels_have_same_bricks(&first, &second));

    while (game->player.lives == 3) {
        arena_shoot(game, 5, 20, 1, -1)->idle_ticks = 0;
        game->rescue.waited = 0;
        arena_run(game, 1);
    }
    ck_assert_int_eq(game->player.depth, game->grid.height - CLEAR_ROWS + 1);
    ck_assert(grid_is_empty(&game->grid, (Span){0, 10, game->grid.width}));
    level_destroy(&first);
    level_destroy(&second);
}
END_TEST

TEST(a_waiting_game_is_at_rest_and_an_empty_level_is_cleared_at_once)
{
    Level level = arena_level();
    level.boss = SPECIES_HIVE;
    Game *game = game_create(&level, player_new(1, NORMAL, 0));
    ck_assert(game_at_rest(game));
    game_destroy(game);
    level_destroy(&level);
    ck_assert_int_eq(simulate(&level, player_new(1, NORMAL, 0)).ticks, 1);
}
END_TEST
