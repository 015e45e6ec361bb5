#include "arena.h"
#include "game/bricks/damage.h"
#include "game/objects/capsule.h"

static bool stands(const Game *game, int column, int row)
{
    return grid_at(&game->grid, column, row) != NO_BRICK;
}

TEST_EACH(a_brick_takes_its_hits_and_scores_at_the_last, MAX_HITS)
{
    Game *game = arena();
    const BrickId id = arena_brick(game, 10, 5, brick_with_hits(BRICK_PLAIN, _i + 1));
    for (int i = 0; i <= _i; i++) {
        ck_assert(stands(game, 14, 5) && game->player.score == 0);
        ck_assert(damage_brick(game, id, FORCE_HIT));
    }
    ck_assert(!stands(game, 14, 5));
    ck_assert_int_eq(game->player.score, 100 * (_i + 1));
}
END_TEST

TEST(a_chain_of_blasts_advances_a_brick_at_a_time_and_spares_walls)
{
    Game *game = arena();
    const BrickId first = arena_brick(game, 10, 5, brick_of_kind(BRICK_EXPLOSIVE));
    arena_brick(game, 15, 6, brick_of_kind(BRICK_EXPLOSIVE));
    arena_brick(game, 20, 7, brick_with_hits(BRICK_PLAIN, 9));
    arena_brick(game, 25, 7, brick_of_kind(BRICK_PLAIN));
    arena_brick(game, 10, 4, brick_of_kind(BRICK_WALL));
    damage_brick(game, first, FORCE_HIT);
    arena_wait(game, 8);
    ck_assert(stands(game, 15, 6));
    arena_wait(game, 1);
    ck_assert(!stands(game, 15, 6) && stands(game, 20, 7));
    arena_wait(game, 9);
    ck_assert(!stands(game, 20, 7) && stands(game, 25, 7) && stands(game, 10, 4));
}
END_TEST

TEST(a_healing_brick_gains_a_hit_in_four_quiet_seconds_up_to_three)
{
    Game *game = arena();
    const BrickId id = arena_brick(game, 10, 5, brick_with_hits(BRICK_HEALING, 1));
    const Brick *brick = field_brick(game, id);
    arena_wait(game, SECONDS(7));
    ck_assert_int_eq(brick->armour, 1);
    damage_brick(game, id, FORCE_HIT);
    arena_wait(game, SECONDS(4) - 1);
    ck_assert_int_eq(brick->armour, 0);
    arena_wait(game, SECONDS(20));
    ck_assert_int_eq(brick->armour, 2);
}
END_TEST

TEST(a_growing_brick_sows_where_there_is_room_and_wakes_a_dormant_drop)
{
    Game *game = arena();
    Brick gap = brick_of_kind(BRICK_GAP);
    gap.drop = POWER_LIFE;
    const BrickId dormant = arena_brick(game, 15, 4, gap);
    const BrickId id = arena_brick(game, 10, 5, brick_of_kind(BRICK_GROWING));
    ck_assert(!stands(game, 15, 4));
    arena_shoot(game, 12, 6, 1, 1);
    damage_brick(game, id, FORCE_HIT);
    ck_assert_int_eq(game->bricks.target_count, 1 + 7);
    ck_assert(!stands(game, 10, 5) && !stands(game, 10, 6));
    ck_assert_int_eq(field_brick(game, dormant)->drop, POWER_LIFE);
}
END_TEST

TEST(an_invisible_brick_shows_once_it_is_hit)
{
    Game *game = arena();
    const BrickId id = arena_brick(game, 10, 5, brick_with_hits(BRICK_INVISIBLE, 4));
    damage_brick(game, id, FORCE_HIT);
    ck_assert_int_eq(field_brick(game, id)->kind, BRICK_PLAIN);
    ck_assert_int_eq(field_brick(game, id)->armour, 2);
}
END_TEST

TEST_EACH(walls_yield_to_energy_alone_and_steel_to_nothing, 3)
{
    Game *game = arena();
    const BrickKind kind = (BrickKind)(BRICK_WALL + _i);
    const BrickId id = arena_brick(game, 10, 5, brick_of_kind(kind));
    ck_assert_int_eq(game->bricks.target_count, 1);
    for (Force force = FORCE_HIT; force < FORCE_ENERGY; force++)
        ck_assert(!damage_brick(game, id, force));
    ck_assert_int_eq(damage_brick(game, id, FORCE_ENERGY), kind != BRICK_STEEL);
}
END_TEST

TEST_EACH(a_chaotic_wall_or_chaos_scatters_the_ball, 3)
{
    Game *game = arena();
    arena_brick(game, 10, 5, brick_of_kind(_i == 1 ? BRICK_CHAOTIC : BRICK_WALL));
    if (_i == 2)
        power_apply(game, POWER_CHAOS);
    const Ball *ball = arena_shoot(game, 11, 6, 1, -2);
    const Fixed across = ball->object.velocity.x;
    arena_run(game, 3);
    ck_assert_int_gt(ball->object.velocity.y, 0);
    ck_assert_int_eq(ball->object.velocity.x == across, _i == 0);
}
END_TEST

TEST(a_brick_drops_what_it_holds_and_the_paddle_catches_it)
{
    Game *game = arena();
    Brick brick = brick_of_kind(BRICK_PLAIN);
    brick.drop = POWER_LIFE;
    damage_brick(game, arena_brick(game, 37, 5, brick), FORCE_HIT);
    const Capsule *capsule = arena_first(game, KIND_CAPSULE);
    const Fixed speed = capsule->object.velocity.y;
    arena_wait(game, 30);
    ck_assert_int_gt(capsule->object.velocity.y, speed);
    arena_wait(game, SECONDS(4));
    ck_assert_int_eq(game->player.lives, 4);
}
END_TEST
