#include "arena.h"

static Game *with_lanes(int lanes)
{
    Level level = arena_level();
    Game *game = arena_in_edition(level, 1);
    game_tick(game, (Input){.lanes = lanes});
    game->timers[POWER_SAFETY_NET] = 0;
    return game;
}

/* Drops the ball on that side of the paddle's centre, and waits for the return. */
static Ball *drop_on(Game *game, int lane, int side)
{
    Ball *ball = arena_shoot(game, column_at(game->paddles[lane]->object.position.x) + 2 * side,
                             game->grid.height - 2, 0, 1);
    arena_await(game, EVENT_BALL_RETURNED, SECONDS(1));
    return ball;
}

TEST_EACH(a_paddle_stays_in_its_lane_and_follows_only_its_own_input, MAX_LANES)
{
    Game *game = with_lanes(MAX_LANES);
    Fixed before[MAX_LANES];
    for (int lane = 0; lane < MAX_LANES; lane++)
        before[lane] = game->paddles[lane]->exact_x;
    const Paddle *paddle = game->paddles[_i];
    for (int side = 0; side < 2; side++) {
        Inputs inputs = {0};
        inputs.of[_i] = (Input){.pointing = true, .column = side * MAX_FIELD_WIDTH};
        game_tick_lanes(game, inputs);
        ck_assert_int_eq(paddle->exact_x + (2 * side - 1) * paddle->width * HALF_UNIT,
                         side ? paddle->right : paddle->left);
    }
    for (int lane = 0; lane < MAX_LANES; lane++)
        ck_assert(lane == _i || game->paddles[lane]->exact_x == before[lane]);
}
END_TEST

TEST(a_chain_of_passes_charges_the_ball_and_ends_in_thunder)
{
    Game *game = with_lanes(2);
    for (int i = 0; i < 8; i++)
        arena_brick(game, 10 + 6 * i, 1, brick_of_kind(BRICK_PLAIN));
    ck_assert_int_eq(drop_on(game, 0, 1)->passes, 0);
    for (int pass = 1; pass <= THUNDER_PASSES; pass++) {
        const int64_t before = game->stats.tally[PAID_PASSES].points;
        const Ball *ball = drop_on(game, pass % 2, pass % 2 ? -1 : 1);
        ck_assert(ball->passes == pass && ball->pierce > 0 && ball->lane == pass % 2);
        ck_assert_int_eq(game->stats.tally[PAID_PASSES].points - before, 1500L * pass);
        ck_assert_int_eq(game->events.happened[EVENT_LIGHTNING], pass == THUNDER_PASSES);
    }
    ck_assert_int_eq(game->paddles[0]->deeds.passes, 2);
    ck_assert_int_eq(drop_on(game, 0, -1)->passes, 0);
    /* That one was sent away from the right lane. */
    ck_assert_int_eq(drop_on(game, 1, 1)->passes, 0);
}
END_TEST

TEST(a_pass_curves_into_the_lane_that_it_was_sent_towards)
{
    Game *game = with_lanes(2);
    drop_on(game, 0, 1);
    const Ball *ball = arena_shoot(game, 20, 3, 0, 1);
    while (!ball->missed && !game->events.happened[EVENT_PASS] && ball->object.velocity.y > 0)
        arena_run(game, 1);
    ck_assert_int_ge(ball->object.position.x, game->paddles[1]->left - UNIT);
}
END_TEST

TEST_EACH(a_missed_ball_waits_only_for_the_player_of_its_lane, 2)
{
    Game *game = with_lanes(2);
    arena_shoot(game, 74, game->grid.height - 2, 0, 1);
    Inputs inputs = {0};
    inputs.of[_i].late_catch = 40;
    for (int i = 0; i < 30; i++)
        game_tick_lanes(game, inputs);
    ck_assert_int_eq(game->stats.lives_lost, _i == 0);
    /* Whoever misses is lent a wider paddle. */
    ck_assert_int_eq(game->paddles[1]->width - game->paddles[0]->width, _i == 0 ? 2 : 0);
}
END_TEST

TEST(four_have_two_balls_and_a_lost_one_comes_back)
{
    Game *game = with_lanes(4);
    ck_assert_int_eq(arena_count(game, KIND_BALL), 1);
    arena_wait(game, SECONDS(2));
    ck_assert_int_eq(arena_count(game, KIND_BALL), 2);
    game_tick(game, (Input){.lanes = 2});
    ck_assert_int_eq(lane_count(game), 4);
}
END_TEST
