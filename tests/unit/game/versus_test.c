#include "arena.h"
#include "game/bricks/damage.h"
#include "game/bricks/descent.h"

static Game *versus_arena(void)
{
    Game *game = arena();
    game->rules.row_cost = 6;
    game->rules.fallen_charge = 2;
    game->rules.row_wait = SECONDS(3);
    game->rules.row_interval = SECONDS(1);
    return game;
}

/* A column of bricks that hangs from the ceiling. Returns its top. */
static BrickId hang(Game *game, int column, int length)
{
    for (int row = 1; row < length; row++)
        arena_brick(game, column, row, brick_of_kind(BRICK_PLAIN));
    return arena_brick(game, column, 0, brick_of_kind(BRICK_PLAIN));
}

TEST_EACH(bricks_cut_off_from_the_ceiling_fall_and_send_rows, 3)
{
    Game *game = _i == 2 ? arena() : versus_arena();
    const BrickId top = hang(game, 10, 8);
    if (_i == 1)
        hang(game, 15, 3);
    const int before = game->bricks.target_count;
    damage_brick(game, top, FORCE_HIT);
    ck_assert_int_eq(before - game->bricks.target_count, _i == 0 ? 8 : 1);
    ck_assert_int_eq(game->versus.sent, _i == 0 ? 2 : 0);
}
END_TEST

static int depth_of_first_brick(const Game *game)
{
    return field_span(game, game->bricks.targets[0]).row;
}

TEST(rows_that_arrive_wait_and_can_be_cancelled)
{
    Game *game = versus_arena();
    game_tick(game, (Input){.rows = 4});
    arena_wait(game, SECONDS(3) - 2);
    ck_assert(game->versus.waiting == 4 && depth_of_first_brick(game) == 0);
    damage_brick(game, hang(game, 10, 7), FORCE_HIT);
    ck_assert(game->versus.waiting == 2 && game->versus.sent == 0);
    arena_run(game, 1);
    ck_assert_int_eq(depth_of_first_brick(game), 1);
    game->timers[POWER_SAFETY_NET] = SECONDS(5);
    arena_shoot(game, 60, 19, 1, 1);
    arena_run(game, SECONDS(1));
    ck_assert(game->versus.waiting == 0 && depth_of_first_brick(game) == 2);
}
END_TEST

TEST(a_combo_sends_rows)
{
    Game *game = versus_arena();
    for (int i = 0; i < 7; i++)
        combo_add_hits(game, 1);
    ck_assert_int_eq(game->versus.sent, 1);
}
END_TEST

TEST(a_miss_adds_a_row_and_only_a_full_field_loses)
{
    Game *game = versus_arena();
    game->player.lives = 1;
    arena_shoot(game, 5, 20, 0, 1);
    arena_run(game, 20);
    ck_assert(game->phase == PHASE_PLAYING && depth_of_first_brick(game) == 1);
    while (!descent_add_grey_row(game))
        continue;
    ck_assert_int_eq(depth_of_first_brick(game), game->grid.height - CLEAR_ROWS - 1);
    arena_shoot(game, 5, 21, 0, 1)->held = false;
    arena_run(game, 20);
    ck_assert_int_eq(game->phase, PHASE_OVER);
}
END_TEST
