#include "arena.h"
#include "game/objects/attack.h"
#include "game/objects/enemy.h"

#include <stdlib.h>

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

enum { BOSS_COUNT = SPECIES_COUNT - FIRST_BOSS };

static void wound(Game *game, bool on_weak_point)
{
    game->boss->stunned = 0;
    enemy_wound(game, game->boss, on_weak_point);
}

static int marks_of_an_attack(Game *game)
{
    pool_clear(&game->objects.pools[KIND_ATTACK]);
    SPECIES[game->boss->species].attack(game, game->boss);
    return arena_count(game, KIND_ATTACK);
}

TEST_EACH(a_boss_has_three_phases_each_fiercer_and_its_death_clears_the_level, BOSS_COUNT)
{
    Game *game = boss_arena((Species)(FIRST_BOSS + _i));
    paddle_resize(game, game->paddle, -6); /* so that there is room for all the marks */
    int marks = 0;
    Fixed stride = 0;
    for (int phase = 0; phase < BOSS_PHASES; phase++) {
        ck_assert(game->boss && game->boss->phase == phase);
        ck_assert_int_gt(marks_of_an_attack(game), marks);
        ck_assert_int_gt(abs(enemy_stride(game, game->boss)), stride);
        marks = marks_of_an_attack(game);
        stride = abs(enemy_stride(game, game->boss));
        while (game->boss && game->boss->phase == phase)
            wound(game, false);
    }
    ck_assert_int_eq(game->player.score, SPECIES[FIRST_BOSS + _i].usual.points);
    arena_run(game, 1);
    ck_assert_int_eq(game->phase, PHASE_CLEARED);
}
END_TEST

static int damage_from_below(Game *game, int column)
{
    const int before = game->boss->health;
    game->boss->stunned = 0;
    arena_shoot(game, column, 4, 0, -1);
    arena_run(game, 3);
    return before - game->boss->health;
}

TEST_EACH(the_weak_point_takes_four_times_the_harm_and_breaks_off_an_attack, BOSS_COUNT)
{
    Game *game = boss_arena((Species)(FIRST_BOSS + _i));
    ck_assert_int_gt(marks_of_an_attack(game), 0);
    const Span weak = enemy_weak_point(game, game->boss);
    ck_assert_int_eq(damage_from_below(game, weak.column + 1), 4);
    ck_assert_int_eq(arena_count(game, KIND_ATTACK), 0);
    ck_assert_int_eq(damage_from_below(game, weak.column + weak.width + 3), 1);
}
END_TEST

TEST(each_boss_takes_a_wound_in_its_own_way)
{
    Game *game = boss_arena(SPECIES_WARDEN);
    const int back = enemy_weak_point(game, game->boss).column;
    enemy_wound(game, game->boss, false);
    enemy_wound(game, game->boss, false);
    ck_assert_int_eq(game->boss->health, SPECIES[SPECIES_WARDEN].usual.health - 1);
    ck_assert_int_lt(game->boss->object.velocity.x, 0);
    ck_assert_int_eq(enemy_weak_point(game, game->boss).column, back + 10);

    game = boss_arena(SPECIES_HIVE);
    while (game->boss->phase == 0)
        wound(game, false);
    ck_assert_int_gt(game->bricks.target_count, 4);
    ck_assert_int_eq(arena_count(game, KIND_ENEMY), 3);

    game = boss_arena(SPECIES_EYE);
    const Fixed before = game->boss->object.position.x;
    wound(game, true);
    ck_assert_int_eq(game->boss->object.position.x, before);
    wound(game, false);
    ck_assert_int_ne(game->boss->object.position.x, before);
}
END_TEST

static void strike_paddle(Game *game)
{
    attack_announce(game, game->boss, game->paddle->object.position.x, 1);
    game->boss->since_attack = 0;
    arena_wait(game, game->rules.warning_time);
}

TEST(attacks_narrow_the_paddle_and_at_last_break_it)
{
    Game *game = boss_arena(SPECIES_EYE);
    strike_paddle(game);
    ck_assert_int_eq(game->paddle->width, 8);
    strike_paddle(game);
    ck_assert(game->paddle->width == 5 && game->player.lives == 3);
    strike_paddle(game);
    ck_assert(game->paddle->width == 11 && game->player.lives == 2);
}
END_TEST

TEST(an_attack_is_parried_where_the_last_ball_is_about_to_land)
{
    Game *game = boss_arena(SPECIES_WARDEN);
    attack_announce(game, game->boss, game->paddle->object.position.x, 1);
    arena_wait(game, game->rules.warning_time - 1);
    arena_shoot(game, 38, 16, 0, 1);
    arena_run(game, 1);
    ck_assert(game->events.happened[EVENT_ATTACK_PARRIED] && game->paddle->width == 11);
}
END_TEST

/* A round trip, a reaction, and then only the speed of seven taps a second. */
TEST_EACH(every_attack_can_be_dodged_from_every_place_with_a_round_trip_of_250_ms,
          BOSS_COUNT *BOSS_PHASES)
{
    enum { ROUND_TRIP = SECONDS(1) / 4, REACTION = SECONDS(1) / 4, TAPPING = PER_SECOND(35) };
    for (int column = 0; column < STANDARD_WIDTH; column++) {
        Game *game = boss_arena((Species)(FIRST_BOSS + _i / BOSS_PHASES));
        game->boss->phase = _i % BOSS_PHASES;
        arena_shoot(game, column, 8, 0, -1);
        game_tick(game, (Input){.pointing = true, .column = column, .late_catch = ROUND_TRIP});
        ck_assert_int_gt(marks_of_an_attack(game), 0);
        ck_assert_int_eq(attack_soonest(game), game->rules.warning_time + ROUND_TRIP);
        const Fixed shelter = attack_shelter(game, game->paddle, 2 * UNIT);
        ck_assert(!attack_threatens(game, game->paddle, shelter, 2 * UNIT));
        ck_assert_int_lt(abs(shelter - game->paddle->exact_x) / TAPPING,
                         attack_soonest(game) - ROUND_TRIP - REACTION);
    }
}
END_TEST

TEST(a_snapshot_keeps_the_wounds_of_a_boss)
{
    Game *game = boss_arena(SPECIES_EYE);
    wound(game, true);
    game = arena_of(game_snapshot(game));
    ck_assert_int_eq(game->boss->health, SPECIES[SPECIES_EYE].usual.health - 4);
}
END_TEST

TEST_EACH(a_boss_dies_of_as_many_wounds_as_in_version_1_packs, BOSS_COUNT)
{
    static const int FATAL[] = {14, 18, 20};
    Level level = arena_level();
    level.boss = (Species)(FIRST_BOSS + _i);
    level.boss_wounds = FATAL[_i] - 1;
    ck_assert_int_eq(arena_of(level_copy(&level))->boss->phase, BOSS_PHASES - 1);
    level.boss_wounds++;
    Game *game = game_create(&level, player_new(1, NORMAL, 0));
    ck_assert_ptr_null(game->boss);
    game_destroy(game);
    level_destroy(&level);
}
END_TEST
