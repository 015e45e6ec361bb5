#include "arena.h"
#include "game/ascent/ascent.h"
#include "game/objects/attack.h"
#include "game/objects/capsule.h"
#include "game/objects/enemy.h"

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

static bool targets_match_cells(const Game *game)
{
    const Grid *grid = &game->grid;
    int counting = 0;
    for (BrickId id = FIRST_BRICK; id < FIRST_BRICK + grid->width * grid->height; id++) {
        if (grid->cells[id - FIRST_BRICK] != id || !brick_counts(field_brick(game, id)))
            continue;
        counting++;
        if (game->bricks.targets[game->bricks.slots[id - FIRST_BRICK].target_place] != id ||
            field_span(game, id).row >= grid->height - CLEAR_ROWS)
            return false;
    }
    return counting == game->bricks.target_count;
}

static const char *find_fault(const Game *game, int64_t score_before)
{
    Audit audit = {game, NULL};
    pool_inspect(&game->objects.pools[KIND_BALL], audit_ball, &audit);
    const Span paddle = object_span(&game->paddle->object);
    if (paddle.column < 0 || paddle.column + paddle.width > game->grid.width)
        return "the paddle is outside";
    if (game->player.score < score_before ||
        (arena_count(game, KIND_BALL) == 0) != game_finished(game))
        return "the score or the phase is wrong";
    return targets_match_cells(game) ? audit.fault : "the count of bricks is wrong";
}

static Level busy_level(Random *random, int variety)
{
    Level level = random_level(random, 35);
    level.drifters = variety % 4;
    level.boss = (Species)(variety % 3 ? SPECIES_NONE
                                       : FIRST_BOSS + variety / 3 % (SPECIES_COUNT - FIRST_BOSS));
    level.descent = variety % 5 == 1;
    level.luck = 20;
    level.swarm = variety % 2 * 5;
    return level;
}

TEST_EACH(random_input_breaks_no_invariant_and_allocates_nothing, 40)
{
    Random random = {(uint64_t)_i};
    Level level = busy_level(&random, _i);
    Player player = player_new((uint64_t)_i, (Difficulty)(_i % DIFFICULTY_COUNT), 0);
    player.edition = _i / 2 % 2;
    player.climb.tier = _i % 2;
    for (int i = 0; i < player.climb.tier * COUNT_OF(player.climb.taken); i++) {
        player.climb.taken[i] = random_between(&random, NO_OLD_PERK, OLD_PERK_COUNT - 1);
        player.climb.slots[i % SLOTS] = (Held){random_between(&random, 0, PERK_COUNT - 1), 1, 0};
    }
    player.level_index = player_is_climbing(&player) ? 20 : 0; /* its target is out of reach */
    Game *game = game_create(&level, player);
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

/* A recording may hold any rules within the limits, so the extremes must be safe. */
TEST_EACH(no_rules_within_their_limits_crash_the_game, 40)
{
    Random random = {(uint64_t)_i};
    Level level = busy_level(&random, _i);
    Rules rules = rules_for(0, NORMAL);
    RuleTable table;
    rules_record(&rules, &table);
    for (const Attribute *number = table.numbers; number < table.numbers + table.count; number++) {
        ASSERT_BETWEEN(attribute_number(number, &rules), number->least, number->most);
        if (random_chance(&random, 60))
            attribute_set_number(number, &rules,
                                 random_chance(&random, 50) ? number->least : number->most);
    }
    const Player player = {1, .edition = _i % 2, .lives = 3, .climb.tier = 1};
    Game *game = game_create_with_rules(&level, player, &rules);
    bool sound = true;
    for (int i = 0; i < SECONDS(20) && sound; i++) {
        game->player.lives = 3;
        game_tick(game, (Input){.pointing = true, .column = i % 100, .serve = i % 9 == 0});
        sound = targets_match_cells(game);
    }
    ck_assert(sound);
    game_destroy(game);
    level_destroy(&level);
}
END_TEST

TEST(every_member_of_the_rules_has_a_name_of_its_own)
{
    Rules rules = {0};
    RuleTable table;
    rules_record(&rules, &table);
    for (int i = 0; i < table.count; i++) {
        ck_assert_int_eq(attribute_number(&table.numbers[i], &rules), 0);
        attribute_set_number(&table.numbers[i], &rules, 1);
        for (int other = 0; other < i; other++)
            ck_assert_str_ne(table.numbers[other].name, table.numbers[i].name);
    }
    ck_assert_uint_eq((size_t)table.count * sizeof(int32_t),
                      sizeof rules - sizeof rules.powers[POWER_NONE] -
                          sizeof rules.species[SPECIES_NONE] - sizeof rules.perks[NO_OLD_PERK]);
}
END_TEST

static void note_shape(const Sprite *sprite, void *shapes)
{
    ((char *)shapes)[strlen(shapes)] = "opfcegmwb"[sprite->shape];
}

TEST(the_draw_pass_covers_every_kind_ends_with_the_ball_and_changes_nothing)
{
    Game *game = arena();
    const Vector middle = {30 * UNIT, 10 * UNIT};
    capsule_drop(game, middle, POWER_WIDE);
    attack_announce(game, enemy_spawn(game, SPECIES_DRIFTER, middle, 0), middle.x, 1);
    power_apply(game, POWER_SAFETY_NET);
    power_apply(game, POWER_LASER);
    arena_wait(game, game->rules.reload_time);
    static uint8_t before[sizeof(Game)];
    memcpy(before, game, sizeof before);
    const Ball ball = *(const Ball *)arena_first(game, KIND_BALL);
    char shapes[16] = "";
    game_draw(game, note_shape, shapes);
    ck_assert_str_eq(shapes, "wfpegco");
    ck_assert(memcmp(before, (const uint8_t *)game, sizeof before) == 0);
    ck_assert_mem_eq(arena_first(game, KIND_BALL), &ball.object, sizeof ball.object);
}
END_TEST

static bool happens_within(Game *game, int ticks, EventKind kind)
{
    for (int i = 0; i < ticks; i++) {
        game_tick(game, (Input){.serve = true});
        if (game->events.happened[kind])
            return true;
    }
    return false;
}

TEST(events_tell_of_a_bounce_a_boss_hit_a_lost_life_a_serve_and_the_end)
{
    Level level = arena_level();
    level.boss = SPECIES_WARDEN;
    Game *game = arena_of(level);
    arena_shoot(game, 76, 10, 1, -1);
    ck_assert(happens_within(game, 9, EVENT_BALL_BOUNCED));
    arena_shoot(game, 40, 5, 0, -1);
    ck_assert(happens_within(game, 9, EVENT_ENEMY_HIT));
    arena_shoot(game, 5, 20, 0, 1);
    ck_assert(happens_within(game, 20, EVENT_LIFE_LOST) && !game->events.happened[EVENT_GAME_OVER]);
    ck_assert(happens_within(game, 1, EVENT_SERVED));
    game->player.lives = 1;
    arena_shoot(game, 5, 20, 0, 1);
    ck_assert(happens_within(game, 20, EVENT_GAME_OVER));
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
    game = game_create(&level, player_new(1, NORMAL, 0));
    game_tick(game, (Input){0});
    ck_assert_int_eq(game->phase, PHASE_CLEARED);
    game_destroy(game);
}
END_TEST
