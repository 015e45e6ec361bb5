#include "arena.h"

#include <stdlib.h>

static void put_paddle(Game *game, int column)
{
    game_tick(game, (Input){.pointing = true, .column = column, .hold = true});
}

TEST(the_contact_point_steers_and_never_along_an_axis)
{
    const Game *game = arena();
    Fixed before = INT32_MIN;
    for (Fixed offset = -6 * UNIT; offset <= 6 * UNIT; offset += HALF_UNIT) {
        const Vector course = paddle_deflection(game, game->paddle, offset, 1);
        ck_assert_int_gt(course.x, before);
        ck_assert_int_gt(abs(course.x), game->ball_speed / 6);
        ck_assert_int_lt(course.y, -game->ball_speed / 2);
        before = course.x;
    }
}
END_TEST

TEST_EACH(a_paddle_driven_sideways_into_the_ball_returns_it_cleanly, 2)
{
    Game *game = arena();
    const int column = _i ? 0 : 20;
    Ball *ball = arena_shoot(game, column, 20, -1, 3);
    ball->object.position.y = game->paddle->object.position.y;
    game_tick(game, (Input){.pointing = true, .column = column + 3});
    ck_assert_int_lt(ball->object.velocity.y, 0);
    ck_assert(!objects_overlap(&ball->object, &game->paddle->object));
    ck_assert(!ball_overlaps_solid(ball, &game->grid));
}
END_TEST

TEST(the_ball_speeds_up_in_steps_and_starts_again_after_a_loss)
{
    Game *game = arena();
    const Fixed first = game->ball_speed;
    arena_wait(game, SECONDS(19));
    ck_assert_int_eq(game->ball_speed, first);
    arena_wait(game, SECONDS(2));
    ck_assert_int_gt(game->ball_speed, first);
    arena_wait(game, SECONDS(200));
    ck_assert_int_eq(game->ball_speed, DIFFICULTIES[NORMAL].top_speed);
    arena_shoot(game, 5, 20, 0, 1);
    arena_run(game, 30);
    ck_assert_int_eq(game->ball_speed, first);
}
END_TEST

TEST(a_life_goes_with_the_last_ball_and_only_one)
{
    Game *game = arena();
    for (int i = 0; i < 2; i++)
        ball_launch(game, span_centre((Span){5, 15, 1}), (Vector){0, UNIT});
    arena_shoot(game, 5, 20, 0, 1);
    arena_run(game, 15);
    ck_assert_int_eq(arena_count(game, KIND_BALL), 2);
    ck_assert_int_eq(game->player.lives, 3);
    arena_run(game, 30);
    ck_assert_int_eq(game->player.lives, 2);
    ck_assert_int_eq(game->phase, PHASE_SERVING);
}
END_TEST

TEST(losing_the_ball_as_the_level_clears_costs_nothing)
{
    Game *game = arena();
    arena_shoot(game, 5, 22, 0, 1);
    field_remove(game, grid_at(&game->grid, 0, 0));
    arena_run(game, 1);
    ck_assert_int_eq(game->phase, PHASE_CLEARED);
    ck_assert_int_eq(game->player.lives, 3);
}
END_TEST

TEST_EACH(a_missed_ball_waits_for_as_long_as_the_input_allows, 2)
{
    Game *game = arena();
    arena_shoot(game, 5, 20, 0, 1);
    for (int i = 0; i < 14; i++)
        game_tick(game, (Input){.late_catch = _i ? 15 : 0});
    game_tick(game, (Input){.pointing = true, .column = 5, .late_catch = _i ? 15 : 0});
    arena_run(game, 20);
    ck_assert_int_eq(game->player.lives, _i ? 3 : 2);
}
END_TEST

TEST(a_ball_shut_in_changes_its_path_and_then_comes_home)
{
    Game *game = arena();
    for (int row = 3; row <= 5; row++) {
        for (int column = 10; column <= 20; column += row == 4 ? 10 : 5)
            arena_brick(game, column, row, brick_of_kind(BRICK_STEEL));
    }
    const Ball *ball = arena_shoot(game, 17, 4, 1, 1);
    const Fixed across = abs(ball->object.velocity.x);
    arena_run(game, SECONDS(2));
    ck_assert_int_ne(abs(ball->object.velocity.x), across);
    ck_assert(!ball->held);
    arena_run(game, SECONDS(9));
    ck_assert(ball->held);
}
END_TEST

TEST(straight_hits_build_the_combo_and_a_wasted_return_ends_it)
{
    Game *game = arena();
    put_paddle(game, 40);
    for (int i = 0; i < 3; i++) {
        arena_brick(game, 40, 18, brick_of_kind(BRICK_PLAIN));
        arena_shoot(game, 41, 20, 0, 1);
        arena_run(game, 16);
    }
    ck_assert_int_eq(score_multiplier(game), 2);
    ck_assert_int_eq(game->player.score, 300);
    arena_brick(game, 40, 18, brick_of_kind(BRICK_STEEL));
    arena_shoot(game, 41, 20, 0, 1);
    arena_run(game, 30);
    ck_assert_int_eq(score_multiplier(game), 1);
}
END_TEST
