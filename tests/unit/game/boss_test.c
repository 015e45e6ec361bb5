/* What edition 1 adds to a boss: its shield, its aim, and its death. */
#include "arena.h"
#include "game/bricks/damage.h"
#include "game/objects/attack.h"
#include "game/objects/boss.h"
#include "game/objects/enemy.h"

enum { BOSSES = SPECIES_COUNT - FIRST_BOSS };

static Game *game;

static void begin(int boss)
{
    Level level = arena_level();
    level.boss = (Species)(FIRST_BOSS + boss);
    game = arena_in_edition(level, 1);
}

static void wound(bool on_weak_point)
{
    game->boss->stunned = 0;
    enemy_wound(game, game->boss, on_weak_point);
}

static void break_shields(void)
{
    for (int i = game->bricks.target_count - 1; i >= 0; i--) {
        const BrickId id = game->bricks.targets[min_int(i, game->bricks.target_count - 1)];
        if (field_brick(game, id)->kind == BRICK_SHIELD)
            damage_brick(game, id, FORCE_HIT);
    }
}

TEST(nothing_harms_a_boss_until_its_last_shield_is_broken)
{
    begin(0);
    const BrickId first = arena_brick(game, 5, 9, brick_of_kind(BRICK_SHIELD));
    const BrickId second = arena_brick(game, 60, 9, brick_of_kind(BRICK_SHIELD));
    damage_brick(game, first, FORCE_HIT);
    ck_assert(!game->events.happened[EVENT_SHIELD_DOWN]);
    arena_shoot(game, 39, 7, 1, -4);
    arena_await(game, EVENT_SHIELD_HIT, 30);
    ck_assert_int_eq(game->boss->health, 28);
    ck_assert_int_eq(game->stats.streak, 0);

    damage_brick(game, second, FORCE_HIT);
    ck_assert(game->events.happened[EVENT_SHIELD_DOWN]);
    wound(false);
    ck_assert_int_eq(game->boss->health, 28 - 3);
    wound(true);
    ck_assert_int_eq(game->boss->health, 28 - 3 - 7);
}
END_TEST

TEST_EACH(each_new_phase_raises_more_shields_below_the_boss, BOSSES)
{
    begin(_i);
    const int usual = game->rules.species[game->boss->species].shields;
    for (int phase = 1; phase < BOSS_PHASES; phase++) {
        while (game->boss->phase < phase)
            wound(true);
        ck_assert_int_eq(game->bricks.shield_count, usual + phase - 1);
        for (int row = 1; row < boss_wall_row(game->boss); row++)
            ck_assert(grid_is_empty(&game->grid, (Span){0, row, game->grid.width}));
        break_shields();
        ck_assert(!boss_is_shielded(game));
    }
}
END_TEST

TEST(an_attack_strikes_a_paddle_that_stays_and_one_that_follows_the_ball)
{
    begin(0);
    arena_shoot(game, 39, 20, 1, -4);
    SPECIES[SPECIES_WARDEN].attack(game, game->boss);
    ck_assert(attack_threatens(game, game->paddle, 39 * UNIT, 0));
    ck_assert(attack_threatens(game, game->paddle, 51 * UNIT, 0));
    ck_assert(!attack_threatens(game, game->paddle, 30 * UNIT, 0));
}
END_TEST

TEST(the_rescue_waits_longer_against_a_boss_but_goes_through_its_shield)
{
    begin(0);
    arena_brick(game, 5, 9, brick_of_kind(BRICK_SHIELD));
    for (int i = 0; i < SECONDS(14); i++)
        rescue_update(game);
    ck_assert(!game->rescue.guiding);
    for (int i = 0; i < SECONDS(32); i++)
        rescue_update(game);
    ck_assert_int_lt(game->boss->health, 28);
    ck_assert_int_eq(game->stats.points, 0);
}
END_TEST

TEST_EACH(a_beaten_boss_gives_points_a_life_and_its_bricks_and_no_ball_is_lost, BOSSES)
{
    begin(_i);
    for (int column = 0; column < 70; column += 10)
        arena_brick(game, column, 12, brick_of_kind(BRICK_PLAIN));
    arena_shoot(game, 2, 20, 1, 4);
    game->boss->health = 1;
    wound(false);
    ck_assert(game->events.happened[EVENT_BOSS_BEATEN]);
    const int ticks = game->ticks;
    arena_run(game, SECONDS(2) - 1);
    ck_assert(boss_is_dying(game));
    arena_await(game, EVENT_LEVEL_CLEARED, 1);
    ck_assert_int_eq(game->ticks, ticks);
    ck_assert_int_eq(game->player.lives, 4);
    ck_assert_int_eq(game->stats.tally[PAID_BOSS].points, 10000L * (_i + 1));
    ck_assert_int_eq(game->stats.tally[PAID_CUT].count, 8);
}
END_TEST
