#include "arena.h"
#include "support/reference.h"

static int look_ups;

static BrickId counted_look_up(const Grid *grid, int column, int row)
{
    look_ups++;
    return grid_at(grid, column, row);
}

/* A copy of the real step, whose look-ups are counted. */
void counted_step(const Grid *grid, Vector *position, Vector *stride, Contacts *contacts);
#define grid_at counted_look_up
#define step counted_step
#include "game/engine/step.c" /* NOLINT(bugprone-suspicious-include) */
#undef step
#undef grid_at

static Level solid_level(Random *random)
{
    Level level = random_level(random, random_between(random, 5, 50));
    for (int i = 0; i < level.brick_count; i++)
        level.bricks[i].brick = brick_of_kind(BRICK_STEEL);
    return level;
}

static bool has_contact(const Contacts *contacts, BrickId id)
{
    for (int i = 0; i < contacts->count; i++) {
        if (contacts->ids[i] == id)
            return true;
    }
    return false;
}

static bool agrees(const Grid *grid, const Level *level, Vector *position, Vector *stride)
{
    Vector expected_position = *position;
    Vector expected_stride = *stride;
    Contacts expected;
    Contacts contacts;
    reference_step(level, &expected_position, &expected_stride, &expected);
    look_ups = 0;
    counted_step(grid, position, stride, &contacts);
    bool same = look_ups <= 4 && contacts.count == expected.count &&
                memcmp(position, &expected_position, sizeof *position) == 0 &&
                memcmp(stride, &expected_stride, sizeof *stride) == 0;
    for (int i = 0; i < expected.count; i++) {
        const Span span =
            expected.ids[i] < 0 ? (Span){-1, 0, 1} : level->bricks[expected.ids[i]].span;
        same &= has_contact(&contacts, grid_at(grid, span.column, span.row));
    }
    return same && !ball_overlaps_solid(&(Ball){.object.position = *position}, grid);
}

TEST_EACH(four_look_ups_agree_with_testing_every_brick, 20)
{
    Random random = {(uint64_t)_i};
    Level level = solid_level(&random);
    Game *game = game_create(&level, player_new(1, NORMAL, 0));
    for (int shot = 0; shot < 20; shot++) {
        Vector position = {random_between(&random, UNIT, (level.width - 1) * UNIT),
                           (level.height - 1) * ROW_HEIGHT};
        Vector stride = {random_between(&random, -LONGEST_STEP, LONGEST_STEP),
                         -random_between(&random, 1, LONGEST_STEP)};
        int taken = 0;
        while (taken < 300 && position.y < 200 * UNIT &&
               agrees(&game->grid, &level, &position, &stride))
            taken++;
        ck_assert(taken == 300 || position.y >= 200 * UNIT);
    }
    game_destroy(game);
    level_destroy(&level);
}
END_TEST

TEST_EACH(mirrored_shots_give_mirrored_results, 10)
{
    Random random = {(uint64_t)_i};
    Level level = solid_level(&random);
    Grid grids[2] = {grid_create(level.width, level.height),
                     grid_create(level.width, level.height)};
    for (int i = 0; i < level.brick_count; i++) {
        Span span = level.bricks[i].span;
        grid_fill(&grids[0], span, FIRST_BRICK);
        span.column = level.width - span.column - span.width;
        grid_fill(&grids[1], span, FIRST_BRICK);
    }
    const Fixed across = random_between(&random, 1, UNIT);
    Vector positions[2] = {{5 * UNIT, (level.height - 1) * ROW_HEIGHT},
                           {(level.width - 5) * UNIT, (level.height - 1) * ROW_HEIGHT}};
    Vector strides[2] = {{across, -HALF_UNIT}, {-across, -HALF_UNIT}};
    for (int i = 0; i < 2 * 400; i++)
        step(&grids[i % 2], &positions[i % 2], &strides[i % 2], &(Contacts){0});
    ck_assert_int_eq(positions[0].x, level.width * UNIT - positions[1].x);
    ck_assert_int_eq(positions[0].y, positions[1].y);
    grid_destroy(&grids[0]);
    grid_destroy(&grids[1]);
    level_destroy(&level);
}
END_TEST

TEST(a_seam_hits_both_bricks_and_bounces_once)
{
    Game *game = arena();
    arena_brick(game, 10, 5, brick_of_kind(BRICK_PLAIN));
    arena_brick(game, 15, 5, brick_of_kind(BRICK_PLAIN));
    Ball *ball = arena_shoot(game, 15, 6, 0, -1);
    ball->object.position = (Vector){15 * UNIT, 6 * ROW_HEIGHT + HALF_UNIT};
    arena_run(game, 1);
    ck_assert_int_eq(game->stats.bricks, 2);
    ck_assert_int_gt(ball->object.velocity.y, 0);
}
END_TEST

TEST(two_corners_on_one_brick_hit_it_once)
{
    Game *game = arena();
    const BrickId id = arena_brick(game, 10, 5, brick_with_hits(BRICK_PLAIN, 3));
    arena_shoot(game, 12, 6, 0, -1);
    arena_run(game, 10);
    ck_assert_int_eq(field_brick(game, id)->armour, 1);
}
END_TEST

TEST_EACH(nothing_slips_between_bricks_that_touch_at_a_corner, 4)
{
    const int across = _i % 2 ? 1 : -1;
    const int down = _i / 2 ? 1 : -1;
    Game *game = arena();
    arena_brick(game, across > 0 ? 20 : 15, down > 0 ? 5 : 6, brick_of_kind(BRICK_STEEL));
    arena_brick(game, across > 0 ? 15 : 20, down > 0 ? 6 : 5, brick_of_kind(BRICK_STEEL));
    Ball *ball = arena_shoot(game, 0, 0, across, down);
    ball->object.position = (Vector){(20 - across) * UNIT, 6 * ROW_HEIGHT - down * UNIT};
    arena_run(game, 4);
    ck_assert_int_lt(ball->object.velocity.x * across, 0);
    ck_assert_int_lt(ball->object.velocity.y * down, 0);
}
END_TEST

TEST(the_fastest_ball_crosses_no_wall)
{
    Level level = arena_level();
    level.height = MAX_FIELD_HEIGHT;
    level.speed = 200;
    level_add(&level, (Span){0, 100, level.width}, brick_of_kind(BRICK_STEEL));
    Game *game = arena_of(level);
    power_apply(game, POWER_FAST);
    const Ball *ball = arena_shoot(game, 30, 50, 1, 4);
    for (int i = 0; i < 200 && !game_finished(game); i++) {
        arena_run(game, 1);
        ck_assert_int_lt(row_at(ball->object.position.y), 100);
    }
    ck_assert_int_gt(ball->speed, 5 * ROW_HEIGHT);
}
END_TEST
