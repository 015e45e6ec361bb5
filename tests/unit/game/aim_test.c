/* What edition 1 pays for aim: the combo, fine shots, the finale and the tally. */
#include "arena.h"
#include "game/bricks/damage.h"
#include "game/objects/forecast.h"

static Game *game;

static void begin(void)
{
    game = arena_in_edition(arena_level(), 1);
}

static BrickId add(int column, int row, BrickKind kind)
{
    return arena_brick(game, column, row, brick_of_kind(kind));
}

static bool stands(int column, int row)
{
    return grid_at(&game->grid, column, row) != NO_BRICK;
}

TEST_EACH(a_steep_return_adds_one_to_the_combo_and_an_angled_one_four, 2)
{
    begin();
    add(38, 10, BRICK_PLAIN);
    arena_shoot(game, 39, 11, 1, _i == 0 ? -4 : -2);
    arena_await(game, EVENT_BRICK_BROKEN, 10);
    const ComboProgress combo = combo_progress(game);
    ck_assert_int_eq(combo.hits, _i == 0 ? 1 : 4);
    ck_assert_int_eq(combo.needed, 6);
}
END_TEST

TEST(a_swarm_has_a_longer_bar)
{
    Level level = arena_level();
    level.swarm = 5;
    game = arena_in_edition(level, 1);
    combo_add_hits(game, 37);
    ck_assert_int_eq(combo_progress(game).multiplier, 2);
    ck_assert_int_eq(combo_progress(game).hits, 1);
}
END_TEST

TEST_EACH(a_return_that_hits_nothing_ends_the_combo_unless_something_else_has_hit, 2)
{
    begin();
    combo_add_hits(game, 12);
    if (_i == 1)
        damage_brick(game, add(10, 5, BRICK_PLAIN), FORCE_HIT);
    arena_shoot(game, 38, 19, 1, 5)->flight = FLIGHT_BOUNCED;
    game->stats.combo_end = COMBO_STRUCK;
    arena_await(game, EVENT_BALL_RETURNED, 30);
    ck_assert_int_eq(score_multiplier(game), _i == 0 ? 1 : 3);
    ck_assert_int_eq(game->stats.combo_end, _i == 0 ? COMBO_MISSED : COMBO_STRUCK);
}
END_TEST

TEST(a_bank_shot_pays_raises_the_combo_and_cuts_through_three_strong_bricks)
{
    begin();
    for (int row = 9; row <= 12; row++)
        field_add(game, (Span){0, row, 20}, brick_with_hits(BRICK_PLAIN, 3));
    arena_shoot(game, 1, 15, -1, -1);
    ck_assert_int_eq(arena_await(game, EVENT_BANK_SHOT, 30)->points, 2 * 1000);
    arena_await(game, EVENT_BRICK_HIT, 60);
    ck_assert(!stands(5, 10) && stands(5, 9));
    ck_assert_int_eq(game->stats.tally[PAID_BANK].count, 1);
    ck_assert_int_eq(score_multiplier(game), 2);
}
END_TEST

/* Too steep, too near the paddle, and in edition 0. */
TEST_EACH(not_every_bounce_off_a_wall_is_a_bank_shot, 3)
{
    game = arena_in_edition(arena_level(), _i < 2);
    field_add(game, (Span){0, 9, 40}, brick_with_hits(BRICK_PLAIN, 3));
    arena_shoot(game, 1, _i == 1 ? 20 : 15, -1, _i == 0 ? -4 : -1);
    arena_await(game, EVENT_BRICK_HIT, SECONDS(2));
    ck_assert_int_eq(game->stats.points, 0);
}
END_TEST

TEST(a_banked_ball_that_reaches_the_ceiling_loses_its_charge)
{
    begin();
    const Ball *ball = arena_shoot(game, 1, 5, -1, -1);
    arena_await(game, EVENT_BALL_BOUNCED, 30);
    ck_assert_int_eq(ball->pierce, 3);
    arena_await(game, EVENT_BALL_BOUNCED, 60);
    ck_assert_int_eq(ball->pierce, 0);
}
END_TEST

TEST(a_tunnel_pays_from_the_second_hit_on_top_of_the_bricks)
{
    begin();
    field_add(game, (Span){0, 2, 78}, brick_with_hits(BRICK_PLAIN, 9));
    arena_shoot(game, 10, 1, 1, 1)->flight = FLIGHT_SCORED;
    arena_await(game, EVENT_BRICK_HIT, 30);
    ck_assert(!game->events.happened[EVENT_TUNNEL]);
    for (int count = 1; count <= 3; count++) {
        const Event *event = arena_await(game, EVENT_TUNNEL, 30);
        ck_assert_int_eq(event->count, count);
        ck_assert_int_eq(event->points, 200);
    }
    ck_assert_int_eq(game->stats.streak, 3);
}
END_TEST

/* A column of five, cut in the middle: alone, resting on steel, and in edition 0. */
TEST_EACH(bricks_that_are_cut_loose_fall_and_pay_more, 3)
{
    game = arena_in_edition(arena_level(), _i < 2);
    for (int row = 4; row <= 8; row++)
        add(20, row, BRICK_PLAIN);
    if (_i == 1)
        add(20, 9, BRICK_STEEL);
    damage_brick(game, grid_at(&game->grid, 20, 6), FORCE_HIT);
    ck_assert(stands(20, 4) == (_i != 1) && stands(20, 8) == (_i != 0));
    ck_assert_int_eq(game->stats.tally[PAID_CUT].points, _i < 2 ? 2 * 150 : 0);
    ck_assert(game->events.happened[EVENT_CLUSTER_CUT] == (_i < 2));
}
END_TEST

TEST(two_parts_of_one_height_both_stay)
{
    begin();
    for (int column = 10; column <= 20; column += 5)
        add(column, 5, BRICK_PLAIN);
    damage_brick(game, grid_at(&game->grid, 15, 5), FORCE_HIT);
    ck_assert(stands(10, 5) && stands(20, 5));
}
END_TEST

/* Eight separate bricks, of which the last two are in the corners and behind steel. */
static void begin_before_finale(void)
{
    Level level = level_blank();
    for (int i = 0; i < 6; i++)
        level_add(&level, (Span){10 + 8 * i, 5, 4}, brick_of_kind(BRICK_PLAIN));
    for (int column = 0; column < 78; column += 77) {
        level_add(&level, (Span){column, 3, 1}, brick_with_hits(BRICK_PLAIN, 5));
        level_add(&level, (Span){column, 4, 1}, brick_of_kind(BRICK_STEEL));
    }
    game = arena_in_edition(level, 1);
    for (int i = 0; i < 5; i++)
        damage_brick(game, grid_at(&game->grid, 10 + 8 * i, 5), FORCE_HIT);
}

TEST(in_the_finale_the_paddle_shoots_through_steel_and_reaches_the_corners)
{
    begin_before_finale();
    arena_wait(game, SECONDS(1));
    ck_assert_int_eq(arena_count(game, KIND_SHOT), 0);
    damage_brick(game, grid_at(&game->grid, 50, 5), FORCE_HIT);
    ck_assert_int_eq(arena_await(game, EVENT_FINALE_BEGAN, 1)->count, 2);
    arena_wait(game, SECONDS(3));
    ck_assert_int_eq(game->bricks.target_count, 2);
    for (int column = 0; column < 78; column += 77) {
        game_tick(game, (Input){.pointing = true, .column = column});
        for (int i = 0; i < SECONDS(2) && !game_finished(game); i++)
            arena_wait(game, 1);
    }
    ck_assert_int_eq(game->phase, PHASE_CLEARED);
}
END_TEST

TEST(in_the_finale_a_brick_above_the_middle_of_the_paddle_is_shot)
{
    begin_before_finale();
    damage_brick(game, grid_at(&game->grid, 0, 3), FORCE_BLAST);
    game_tick(game, (Input){.pointing = true, .column = 51});
    arena_wait(game, SECONDS(2));
    ck_assert(!stands(50, 5));
}
END_TEST

TEST(a_snapshot_keeps_the_moment_of_the_finale)
{
    begin_before_finale();
    game = arena_in_edition(game_snapshot(game), 1);
    ck_assert_int_eq(game->finale.bricks, 2);
}
END_TEST

TEST(the_tally_lists_what_paid_and_adds_up)
{
    Level level = arena_level();
    level.par = 30;
    game = arena_in_edition(level, 1);
    arena_wait(game, SECONDS(10));
    combo_add_hits(game, 12);
    damage_brick(game, grid_at(&game->grid, 0, 0), FORCE_HIT);
    arena_await(game, EVENT_LEVEL_CLEARED, 1);
    const TallyLine *tally = game->stats.tally;
    ck_assert_int_eq(tally[PAID_BRICKS].points, 100);
    ck_assert_int_eq(tally[PAID_COMBO].points, 200);
    ck_assert_int_eq(tally[PAID_SPEED].count, 50);
    ck_assert_int_eq(tally[PAID_SPEED].points, 50000);
    ck_assert_int_eq(tally[PAID_LIVES].points, 2000);
    ck_assert_int_eq(game->player.score, 52300);
}
END_TEST

TEST_EACH(the_rescue_turns_only_a_return_that_would_miss, 2)
{
    begin();
    if (_i == 1)
        field_add(game, (Span){0, 8, 78}, brick_of_kind(BRICK_PLAIN));
    game->rescue.guiding = true;
    const Ball *ball = arena_shoot(game, 39, 19, 1, 5);
    arena_await(game, EVENT_BALL_RETURNED, 30);
    ck_assert(ball->guided == (_i == 0));
}
END_TEST

/* The aim guide draws the forecast, so the ball must do what it says. */
TEST_EACH(a_return_hits_what_was_forecast, 11)
{
    begin();
    for (int column = 0; column < 75; column += 5)
        add(column, 4, BRICK_PLAIN);
    game_tick(game, (Input){.pointing = true, .column = 14});
    arena_shoot(game, 8 + _i, 19, 1, 5);
    const Return next = forecast_return(game, game->paddle);
    ck_assert(next.caught && next.course.target == TARGET_BRICK);
    ck_assert(spans_overlap(arena_await(game, EVENT_BRICK_BROKEN, 200)->span, next.course.span));
    ck_assert(game->events.happened[EVENT_BANK_SHOT] == (next.course.flight == FLIGHT_BANKED));
}
END_TEST
