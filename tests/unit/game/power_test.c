#include "arena.h"
#include "game/bricks/damage.h"
#include "game/objects/capsule.h"

#include <stdlib.h>

static Game *arena_with(Power power)
{
    Game *game = arena();
    power_apply(game, power);
    return game;
}

static void apply_often(Game *game, Power power)
{
    for (int i = 0; i < 12; i++)
        power_apply(game, power);
}

TEST(wide_and_narrow_change_the_paddle_within_limits)
{
    Game *game = arena_with(POWER_WIDE);
    ck_assert_int_eq(game->paddle->width, 14);
    apply_often(game, POWER_WIDE);
    ck_assert_int_eq(game->paddle->width, 23);
    apply_often(game, POWER_NARROW);
    ck_assert_int_eq(game->paddle->width, 5);
}
END_TEST

TEST(ball_adds_one_and_split_triples_up_to_the_limit)
{
    Game *game = arena_with(POWER_BALL);
    ck_assert_int_eq(arena_count(game, KIND_BALL), 2);
    power_apply(game, POWER_SPLIT);
    ck_assert_int_eq(arena_count(game, KIND_BALL), 6);
    apply_often(game, POWER_SPLIT);
    ck_assert_int_eq(arena_count(game, KIND_BALL), 256);
}
END_TEST

TEST(the_laser_fires_by_itself_and_each_shot_is_one_hit)
{
    Game *game = arena_with(POWER_LASER);
    const BrickId id = arena_brick(game, 37, 18, brick_with_hits(BRICK_PLAIN, 9));
    arena_wait(game, 36);
    ck_assert_int_eq(field_brick(game, id)->armour, 5);
}
END_TEST

TEST_EACH(sticky_holds_the_ball_until_it_is_served_or_has_waited, 2)
{
    Game *game = arena_with(POWER_STICKY);
    const Ball *ball = arena_shoot(game, 39, 20, 0, 1);
    arena_run(game, SECONDS(3));
    ck_assert(ball->held);
    game_tick(game, (Input){.serve = _i});
    arena_run(game, _i ? 0 : 10);
    ck_assert(!ball->held);
}
END_TEST

TEST(an_energy_ball_cuts_through_all_but_steel)
{
    Game *game = arena_with(POWER_ENERGY);
    arena_brick(game, 10, 8, brick_with_hits(BRICK_PLAIN, 9));
    arena_brick(game, 10, 7, brick_of_kind(BRICK_WALL));
    arena_brick(game, 10, 6, brick_of_kind(BRICK_STEEL));
    const Ball *ball = arena_shoot(game, 11, 9, 0, -1);
    arena_run(game, 11);
    ck_assert_int_eq(game->stats.bricks, 2);
    ck_assert_int_lt(ball->object.velocity.y, 0);
    arena_run(game, 6);
    ck_assert_int_gt(ball->object.velocity.y, 0);
}
END_TEST

TEST(a_blast_ball_explodes_a_brick_which_then_does_not_grow)
{
    Game *game = arena_with(POWER_EXPLOSIVE);
    arena_brick(game, 10, 8, brick_with_hits(BRICK_GROWING, 5));
    arena_brick(game, 15, 7, brick_with_hits(BRICK_PLAIN, 5));
    arena_shoot(game, 11, 9, 0, -1);
    arena_run(game, 15);
    ck_assert_int_eq(game->bricks.target_count, 1);
}
END_TEST

TEST(slow_and_fast_hold_a_speed_and_give_the_old_one_back)
{
    Game *game = arena();
    arena_wait(game, SECONDS(50));
    const Fixed before = game->ball_speed;
    power_apply(game, POWER_FAST);
    arena_wait(game, 1);
    ck_assert_int_eq(game->ball_speed, DIFFICULTIES[NORMAL].top_speed);
    power_apply(game, POWER_SLOW);
    arena_wait(game, SECONDS(19));
    ck_assert_int_eq(game->ball_speed, DIFFICULTIES[NORMAL].start_speed);
    arena_wait(game, SECONDS(2));
    ck_assert_int_eq(game->ball_speed, before);
}
END_TEST

TEST(the_safety_net_returns_a_missed_ball)
{
    Game *game = arena_with(POWER_SAFETY_NET);
    const Ball *ball = arena_shoot(game, 5, 20, 0, 1);
    arena_run(game, 30);
    ck_assert_int_eq(game->player.lives, 3);
    ck_assert_int_lt(ball->object.velocity.y, 0);
}
END_TEST

TEST(lives_are_added_up_to_the_limit)
{
    Game *game = arena_with(POWER_LIFE);
    ck_assert_int_eq(game->player.lives, 4);
    apply_often(game, POWER_LIFE);
    ck_assert_int_eq(game->player.lives, MAX_LIVES);
}
END_TEST

TEST_EACH(points_are_what_the_capsule_says_scaled_by_difficulty, 6)
{
    Game *game = arena();
    game->rules = rules_for(0, HARD);
    power_apply(game, (Power)(POWER_200 + _i));
    ck_assert_int_eq(game->player.score, strtol(POWERS[POWER_200 + _i].name, NULL, 10) * 13 / 10);
}
END_TEST

TEST(gold_makes_an_empty_brick_drop_points)
{
    Game *game = arena_with(POWER_GOLD);
    damage_brick(game, arena_brick(game, 10, 5, brick_of_kind(BRICK_PLAIN)), FORCE_HIT);
    ck_assert_int_eq(((Capsule *)arena_first(game, KIND_CAPSULE))->power, POWER_1000);
}
END_TEST

TEST_EACH(a_magnet_draws_the_good_and_a_jinx_the_bad, 4)
{
    Game *game = arena_with(_i / 2 ? POWER_JINX : POWER_MAGNET);
    capsule_drop(game, (Vector){10 * UNIT, 0}, _i % 2 ? POWER_FAST : POWER_WIDE);
    arena_wait(game, 30);
    ck_assert_int_eq(((Object *)arena_first(game, KIND_CAPSULE))->position.x > 12 * UNIT,
                     _i / 2 == _i % 2);
}
END_TEST

TEST(the_joker_takes_the_good_twice_and_clears_the_rest)
{
    Game *game = arena();
    const Power falling[] = {POWER_LIFE, POWER_NARROW, POWER_JOKER};
    for (int i = 0; i < COUNT_OF(falling); i++)
        capsule_drop(game, (Vector){10 * UNIT, 0}, falling[i]);
    power_apply(game, POWER_JOKER);
    ck_assert_int_eq(game->player.lives, 5);
    ck_assert_int_eq(game->paddle->width, 11);
    ck_assert_int_eq(arena_count(game, KIND_CAPSULE), 0);
}
END_TEST

TEST(a_weak_ball_wastes_two_hits_in_five)
{
    Game *game = arena();
    for (int i = 0; i < 200; i++) {
        power_apply(game, POWER_WEAK);
        if (grid_at(&game->grid, 10, 5) == NO_BRICK)
            arena_brick(game, 10, 5, brick_of_kind(BRICK_PLAIN));
        arena_shoot(game, 11, 6, 0, -1);
        arena_run(game, 3);
    }
    ASSERT_BETWEEN(game->stats.bricks, 100, 140);
}
END_TEST

TEST(freeze_stops_the_paddle_for_one_second_however_often_it_is_caught)
{
    Game *game = arena();
    apply_often(game, POWER_FREEZE);
    game_tick(game, (Input){.steer = FULL_STEER});
    ck_assert_int_eq(game->paddle->object.velocity.x, 0);
    arena_wait(game, SECONDS(1));
    game_tick(game, (Input){.steer = FULL_STEER});
    ck_assert_int_gt(game->paddle->object.velocity.x, 0);
}
END_TEST

TEST_EACH(a_ghost_paddle_returns_the_ball_only_while_it_moves, 2)
{
    Game *game = arena_with(POWER_GHOST);
    arena_shoot(game, 37, 16, 0, 1);
    for (int i = 0; i < 40; i++)
        game_tick(game, (Input){.steer = _i * UNIT / 16});
    ck_assert_int_eq(game->player.lives, 2 + _i);
}
END_TEST

TEST(timers_add_up_cancel_their_group_and_answer_to_time_and_reset)
{
    Game *game = arena_with(POWER_WEAK);
    power_apply(game, POWER_ENERGY);
    power_apply(game, POWER_ENERGY);
    power_apply(game, POWER_DARK);
    power_apply(game, POWER_TIME);
    ck_assert_int_eq(game->timers[POWER_WEAK], 0);
    ck_assert_int_eq(game->timers[POWER_ENERGY], SECONDS(17));
    game_tick(game, (Input){.hold = true});
    ck_assert_int_eq(game->timers[POWER_DARK], SECONDS(27));
    power_apply(game, POWER_RESET);
    ck_assert_int_eq(game->timers[POWER_ENERGY] + game->timers[POWER_DARK], 0);
}
END_TEST

TEST(random_draws_every_timed_power_in_time)
{
    Game *game = arena();
    bool drawn[POWER_COUNT] = {false};
    for (int i = 0; i < 500; i++) {
        power_apply(game, POWER_RANDOM);
        for (int power = 0; power < POWER_COUNT; power++)
            drawn[power] |= game->timers[power] > 0;
    }
    for (int power = 0; power < POWER_COUNT; power++)
        ck_assert_int_eq(drawn[power], POWERS[power].usual.seconds > 0);
}
END_TEST

TEST(a_lost_life_ends_what_was_caught)
{
    Game *game = arena_with(POWER_WIDE);
    power_apply(game, POWER_DARK);
    capsule_drop(game, (Vector){10 * UNIT, 0}, POWER_LIFE);
    arena_shoot(game, 5, 20, 0, 1);
    arena_run(game, 30);
    ck_assert_int_eq(game->paddle->width, 11);
    ck_assert_int_eq(game->timers[POWER_DARK] + arena_count(game, KIND_CAPSULE), 0);
}
END_TEST
