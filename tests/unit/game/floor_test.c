/* An ascent's floors: their walls, and how the perks score and act on the field. */
#include "arena.h"
#include "game/ascent/deal.h"
#include "game/ascent/floor.h"
#include "game/ascent/outlook.h"
#include "game/bricks/damage.h"
#include "game/objects/enemy.h"

/* Rows of red bricks from wall to wall, the lowest in row 9. No target ends it. */
static Game *arena_holding(const char *perks)
{
    Level level = level_blank();
    level.width = FIELD_COLUMNS;
    for (int i = 0; i < 15 * 10; i++)
        level_add(&level, (Span){i % 15 * 4, i / 15, 4}, (Brick){HUE_RED, .points = 100});
    Game *game = arena_for(level, climber(1, perks));
    game->ascent.target = MOST_AWARD;
    return game;
}

/* Drops the ball on the paddle, this far from its middle, and waits until it has left again. */
static Ball *return_from(Game *game, int column, int offset)
{
    Ball *ball = arena_shoot(game, column + offset, 20, 0, 1);
    ball->trip = (Trip){0};
    do
        game_tick(game, (Input){.pointing = true, .column = column});
    while (!game->events.happened[EVENT_BALL_RETURNED]);
    return ball;
}

static void shoot_from(Game *game, int column, int offset)
{
    const Ball *ball = return_from(game, column, offset);
    while (ball->object.velocity.y < 0)
        arena_run(game, 1);
}

TEST(a_return_has_the_traits_that_the_cards_name)
{
    Game *game = arena_holding("");
    const Traits of_angle = IS_STEEP | IS_WIDE | IS_LEFTWARD;
    ck_assert(return_from(game, 30, 0)->trip.traits & IS_STEEP);
    ck_assert_uint_eq(return_from(game, 30, 2)->trip.traits & of_angle, 0);
    ck_assert_uint_eq(return_from(game, 30, -5)->trip.traits & of_angle, IS_WIDE | IS_LEFTWARD);
}
END_TEST

TEST(a_shot_steps_before_its_brick_is_paid_and_a_mistake_is_reported)
{
    Game *game = arena_holding("sniper ruby");
    shoot_from(game, 20, 2);
    const int multiplier = 1 + PERKS[perk_named("sniper")].bonus.multiplier;
    const int points = BRICK_POINTS + PERKS[perk_named("ruby")].bonus.points;
    ck_assert_int_eq(game->player.score, (int64_t)game->stats.bricks * points * multiplier);
    ck_assert_int_eq(game->player.climb.points, game->player.score);

    return_from(game, 45, 5);
    while (!game->events.happened[EVENT_BANK_SHOT])
        arena_run(game, 1);
    ck_assert(game->events.happened[EVENT_STREAK_LOST]);
    ck_assert_int_eq(ascent_multiplier(game), score_multiplier(game));
}
END_TEST

TEST_EACH(the_outlook_foresees_what_a_return_does, 13)
{
    Game *game = arena_holding("bank sniper flanker");
    game->ascent.build.slots[0].count = game->ascent.build.slots[2].count = 3;
    Build before = game->ascent.build;
    const Ball *ball = return_from(game, 40, _i - 6);
    const Course course = forecast_course(game, ball->object.position, ball->object.velocity, 0);
    const Build after_return = game->ascent.build;
    game->ascent.build = before;
    const Outlook outlook = outlook_of_course(game, &course);
    game->ascent.build = after_return;
    while (game->stats.bricks == 0)
        arena_run(game, 1);
    bool lost = false;
    for (int slot = 0; slot < SLOTS; slot++) {
        const int change = game->ascent.build.slots[slot].count - before.slots[slot].count;
        ck_assert_int_eq(outlook.steps[slot], max_int(change, 0));
        lost |= change < 0;
    }
    ck_assert_int_eq(outlook.loses, lost);
}
END_TEST

/* The same return with and without the perk, when that is about to act. */
static const struct {
    const char *perk;
    int offset;
    int least_bricks, most_bricks, balls; /* more than without */
} ACTS[] = {
    {"pierce", 2, 1, 2, 0}, {"bullseye", 0, 2, 3, 0}, {"drill", 2, 2, 4, 0}, {"fuse", 2, 4, 6, 0},
    {"storm", 2, 2, 2, 0},  {"cannon", 2, 1, 2, 0},   {"chain", 2, 2, 2, 0}, {"twin", 2, 0, 1, 1},
};

TEST_EACH(a_perk_acts_on_the_field, COUNT_OF(ACTS))
{
    int bricks[2];
    for (int with = 0; with < 2; with++) {
        Game *game = arena_holding(with ? ACTS[_i].perk : "");
        game->ascent.build.waits[0] = 99;
        shoot_from(game, 20, ACTS[_i].offset);
        arena_run(game, SECONDS(1) / 4);
        bricks[with] = game->stats.bricks;
        ck_assert_int_eq(arena_count(game, KIND_BALL), 1 + with * ACTS[_i].balls);
    }
    ASSERT_BETWEEN(bricks[1] - bricks[0], ACTS[_i].least_bricks, ACTS[_i].most_bricks);
}
END_TEST

TEST(a_net_lays_a_safety_net_and_a_mason_rebuilds_the_wall)
{
    Game *game = arena_holding("net mason");
    field_clear_row(game, game->ascent.wall.bricks[0].span.row);
    const int before = game->bricks.target_count;
    game->ascent.build.waits[0] = game->ascent.build.waits[1] = 99;
    shoot_from(game, 20, 2);
    ck_assert_int_eq(game->timers[POWER_SAFETY_NET], SECONDS(6));
    ck_assert_int_eq(game->bricks.target_count, before - game->stats.bricks + 2);
}
END_TEST

static Rules rules_with(const char *perks)
{
    const Player player = climber(1, perks);
    return rules_of(&player);
}

TEST(perks_change_the_rules_as_their_cards_say)
{
    const Rules usual = rules_with("");
    ck_assert_int_eq(rules_with("broad").paddle_width, usual.paddle_width + 2);
    ck_assert_int_eq(rules_with("greed").paddle_width, usual.paddle_width - 2);
    ck_assert_int_lt(rules_with("calm").top_speed, usual.top_speed);
    ck_assert_int_gt(rules_with("comet").top_speed, usual.top_speed);
    ck_assert_int_gt(rules_with("clover").extra_luck, usual.extra_luck);
    ck_assert_int_eq(rules_with("hammer").extra_damage, 1);
}
END_TEST

TEST(a_thousand_bricks_in_one_tick_are_all_paid_and_overflow_nothing)
{
    Level level = level_blank();
    for (int i = 0; i < 1400; i++)
        level_add(&level, (Span){i % STANDARD_WIDTH, i / STANDARD_WIDTH, 1},
                  (Brick){HUE_RED, .points = 100});
    Game *game = arena_for(level, climber(1, "arsonist dynamo ledger razor abacus"));
    for (Held *held = game->ascent.build.slots; held < game->ascent.build.slots + SLOTS; held++)
        *held = (Held){held->perk, MOST_RANK, MOST_STEPS};
    lightning_strike_bricks(game, 1200);
    ck_assert_int_eq(game->ascent.act_count, MOST_ACTS);
    arena_run(game, 1);
    ASSERT_BETWEEN(game->player.score, 1000 * INT64_C(1000000000000), MOST_SCORE + MOST_AWARD);
    ck_assert_int_eq(game->phase, PHASE_CLEARED);
}
END_TEST

TEST_EACH(a_wall_that_runs_out_costs_a_life_and_a_fresh_one_comes, 2)
{
    Player player = climber(1, "");
    player.climb.tier = _i ? TIER_OF_RUIN : 1;
    Game *game = arena_floor(player);
    const int bricks = game->bricks.target_count;
    lightning_strike_bricks(game, bricks);
    arena_run(game, 1);
    ck_assert(game->events.happened[EVENT_WALL_SPENT] && game->phase == PHASE_SERVING);
    ck_assert_int_eq(game->player.lives, player.lives - 1);
    ck_assert_int_eq(game->bricks.target_count, bricks);
    ck_assert_int_eq(game->player.climb.points, _i ? 0 : game->player.score);
}
END_TEST

TEST(a_floor_ends_at_its_target_and_a_boss_dies_there)
{
    Player player = climber(1, "");
    player.level_index = 2;
    player.climb.points = floor_target(&player) / 2;
    const Game *game = arena_floor(player);
    ck_assert_int_eq(game->boss->health, game->rules.species[SPECIES_WARDEN].health / 2);
    game = arena_cleared_floor(player);
    ck_assert(!game->boss && game->player.lives == player.lives + 1);
    ck_assert_int_eq(game->player.climb.rerolls, 1 + game->ascent.bricks_left / BRICKS_PER_REROLL);
    const int feats = feats_done(game->player.climb.feats);
    ck_assert(feat_is_among(feats, FEAT_FOOTHOLD) && !feat_is_among(feats, FEAT_HALFWAY));
}
END_TEST

TEST_EACH(floors_differ_and_have_every_colour_and_a_boss_bends_a_rule, 20)
{
    Player player = climber((uint64_t)_i, "");
    char names[1024] = "";
    int64_t target = 0;
    for (; player.level_index < ASCENT_FLOORS; player.level_index++) {
        const bool boss = floor_has_boss(player.level_index);
        for (player.climb.door = 0; player.climb.door < (boss ? 1 : DOORS); player.climb.door++) {
            Level level = floor_make(&player);
            Traits traits = 0;
            for (int i = 0; i < level.brick_count; i++)
                traits |= traits_of_brick(&level.bricks[i].brick);
            ck_assert_uint_eq(traits, ANY_COLOUR | IS_GEM | IS_STRONG);
            ASSERT_LACKS(names, level.name);
            snprintf(names + strlen(names), sizeof names - strlen(names), "%s,", level.name);
            ck_assert_int_eq(level.boss != SPECIES_NONE, boss);
            level_destroy(&level);
        }
        player.climb.door = 0;
        ck_assert_int_eq(floor_handicaps(&player, player.level_index) != 0, boss);
        ck_assert_int_gt(floor_target(&player), target);
        target = floor_target(&player);
    }
    player.level_index = 1000000;
    ASSERT_BETWEEN(floor_target(&player), MOST_AWARD, MOST_SCORE);
}
END_TEST
