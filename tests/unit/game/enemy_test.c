#include "arena.h"
#include "game/enemy.h"
#include "game/shot.h"

static Game *boss_arena(Species species)
{
    Level level = arena_level();
    level.boss = species;
    return arena_of(level);
}

TEST(a_drifter_comes_in_deflects_a_ball_and_dies)
{
    Level level = arena_level();
    level.drifters = 1;
    Game *game = arena_of(level);
    arena_wait(game, SECONDS(11));
    ck_assert_int_eq(arena_count(game, KIND_ENEMY), 1);
    const Span span = object_span(arena_first(game, KIND_ENEMY));
    const Ball *ball = arena_shoot(game, span.column + 1, span.row + 2, 0, -1);
    arena_run(game, 10);
    ck_assert_int_gt(ball->object.velocity.y, 0);
    ck_assert_int_eq(arena_count(game, KIND_ENEMY), 0);
    ck_assert_int_eq(game->player.score, 300);
}
END_TEST

TEST_EACH(a_boss_shoots_and_its_death_clears_the_level, SPECIES_COUNT - FIRST_BOSS)
{
    const Species species = (Species)(FIRST_BOSS + _i);
    Game *game = boss_arena(species);
    arena_shoot(game, 70, 10, 0, 1);
    game->boss->since_attack = SPECIES[species].usual.attack_interval;
    arena_run(game, 1);
    ck_assert_int_eq(arena_count(game, KIND_BULLET), species == SPECIES_HIVE ? 3 : 1);
    for (int i = 0; i < SPECIES[species].usual.health; i++) {
        ck_assert_ptr_nonnull(game->boss);
        game->boss->stunned = 0;
        enemy_wound(game, game->boss);
    }
    arena_run(game, 1);
    ck_assert_int_eq(game->phase, PHASE_CLEARED);
}
END_TEST

TEST(each_boss_takes_a_wound_in_its_own_way)
{
    Game *game = boss_arena(SPECIES_WARDEN);
    enemy_wound(game, game->boss);
    enemy_wound(game, game->boss);
    ck_assert_int_eq(game->boss->health, SPECIES[SPECIES_WARDEN].usual.health - 1);
    ck_assert_int_lt(game->boss->object.velocity.x, 0);

    game = boss_arena(SPECIES_HIVE);
    enemy_wound(game, game->boss);
    ck_assert_int_gt(game->bricks.target_count, 5);

    game = boss_arena(SPECIES_EYE);
    const Fixed before = game->boss->object.position.x;
    enemy_wound(game, game->boss);
    ck_assert_int_ne(game->boss->object.position.x, before);
}
END_TEST

TEST(a_bullet_narrows_the_paddle_and_costs_no_life)
{
    Game *game = arena();
    bullet_fire(game, span_centre((Span){39, 18, 1}), (Vector){0, UNIT});
    arena_wait(game, SECONDS(1));
    ck_assert_int_eq(game->paddle->width, 9);
    ck_assert_int_eq(game->player.lives, 3);
}
END_TEST

TEST(a_snapshot_keeps_the_wounds_of_a_boss)
{
    Game *game = boss_arena(SPECIES_EYE);
    enemy_wound(game, game->boss);
    game = arena_of(game_snapshot(game));
    ck_assert_int_eq(game->boss->health, SPECIES[SPECIES_EYE].usual.health - 1);
}
END_TEST
