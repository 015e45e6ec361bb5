/* What the rescue does for the player earns no points. */
#include "arena.h"
#include "bots/autopilot.h"
#include "game/objects/capsule.h"

static Level sealed_level(void)
{
    Level level = level_blank();
    for (int column = 0; column < 60; column += 6) {
        Brick brick = brick_of_kind(column % 12 ? BRICK_PLAIN : BRICK_EXPLOSIVE);
        brick.drop = POWER_1000;
        level_add(&level, (Span){column, 0, 6}, brick);
    }
    level_add(&level, (Span){0, 5, level.width}, brick_of_kind(BRICK_STEEL));
    return level;
}

TEST_EACH(lightning_pays_nothing_nor_do_its_blasts_its_capsules_or_the_level_that_it_clears, 2)
{
    Level level = sealed_level();
    level.boss = _i ? SPECIES_WARDEN : SPECIES_NONE;
    Game *game = game_create(&level, player_new(1, NORMAL, 0));
    Autopilot pilot = {0};
    while (!game_finished(game)) {
        game->player.lives = MAX_LIVES;
        game_tick(game, autopilot_input(&pilot, game));
    }
    ck_assert(game->phase == PHASE_CLEARED && game->stats.bricks == 10);
    ck_assert_int_eq(game->player.score, 0);
    game_destroy(game);
    level_destroy(&level);
}
END_TEST

TEST_EACH(a_guided_return_pays_nothing_and_raises_no_combo, 2)
{
    Game *game = arena();
    field_add(game, (Span){0, 10, STANDARD_WIDTH}, brick_of_kind(BRICK_PLAIN));
    game->rescue.guiding = _i;
    arena_shoot(game, 39, 20, 0, 1);
    arena_run(game, SECONDS(5) / 4);
    ck_assert_int_eq(game->stats.bricks, 1);
    ck_assert_int_eq(game->player.score, _i ? 0 : 100);
    ck_assert_int_eq(game->stats.streak, !_i);
}
END_TEST

TEST_EACH(the_energy_that_the_rescue_gives_pays_nothing, 2)
{
    Game *game = arena();
    capsule_drop(game, game->paddle->object.position, POWER_ENERGY)->from_rescue = _i;
    arena_wait(game, 1);
    arena_brick(game, 10, 5, brick_of_kind(BRICK_WALL));
    arena_shoot(game, 11, 7, 0, -1);
    arena_run(game, 10);
    ck_assert_int_eq(game->stats.bricks, 1);
    ck_assert_int_eq(game->player.score, _i ? 0 : 1000);
}
END_TEST
