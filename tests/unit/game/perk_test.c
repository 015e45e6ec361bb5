#include "arena.h"
#include "game/ascent/ascent.h"
#include "game/bricks/damage.h"
#include "game/objects/capsule.h"
#include "game/objects/enemy.h"

static Player holding(Perk one, Perk other)
{
    Player player = ascent_player(1, NORMAL, 1, ALL_UNLOCKED);
    player.climb.taken[0] = (int)one;
    player.climb.taken[1] = (int)other;
    player.level_index = 2;
    return player;
}

static Game *arena_holding(Perk one, Perk other)
{
    return arena_for(arena_level(), holding(one, other));
}

/* Drops the ball on the paddle, this far from its middle, and waits until it has left again. */
static Ball *return_from(Game *game, int offset)
{
    Ball *ball = arena_shoot(game, 39 + offset, 20, 0, 1);
    do
        arena_run(game, 1);
    while (!game->events.happened[EVENT_BALL_RETURNED]);
    return ball;
}

/* Wide rows, so that no ball can miss them. */
static void stack_rows(Game *game, int count)
{
    for (int row = 0; row < count; row++)
        field_add(game, (Span){0, 15 - 2 * row, STANDARD_WIDTH}, brick_with_hits(BRICK_PLAIN, 3));
}

TEST_EACH(pierce_cuts_through_a_brick_for_each_rank, 3)
{
    Game *game = arena_holding(_i > 0 ? PERK_PIERCE : PERK_NONE, _i > 1 ? PERK_PIERCE : PERK_NONE);
    stack_rows(game, 4);
    const Ball *ball = return_from(game, 2);
    while (ball->object.velocity.y < 0)
        arena_run(game, 1);
    ck_assert_int_eq(game->stats.bricks, _i);
}
END_TEST

TEST(perks_that_ask_for_aim_act_only_when_it_is_given)
{
    ck_assert_int_eq(return_from(arena_holding(PERK_BULLSEYE, PERK_NONE), 0)->pierce, 3);
    ck_assert_int_eq(return_from(arena_holding(PERK_BULLSEYE, PERK_NONE), 3)->pierce, 0);

    Game *game = arena_holding(PERK_EDGE, PERK_NONE);
    return_from(game, 3);
    ck_assert_int_eq(arena_count(game, KIND_BALL), 1);
    return_from(game, 5);
    ck_assert_int_eq(arena_count(game, KIND_BALL), 2);

    for (int down = -1; down <= 1; down += 2) {
        game = arena_holding(PERK_BANK, PERK_NONE);
        const Ball *ball = arena_shoot(game, 1, 10, -1, down);
        arena_run(game, 10);
        ck_assert_int_eq(ball->charges, down < 0);
    }

    for (int same = 0; same <= 1; same++) {
        game = arena_holding(PERK_SUIT, PERK_NONE);
        arena_brick(game, 10, 5, (Brick){.colour = HUE_RED});
        arena_brick(game, 30, 5, (Brick){.colour = same ? HUE_RED : HUE_BLUE});
        for (int column = 11; column <= 31; column += 20) {
            arena_shoot(game, column, 6, 0, -1);
            arena_run(game, 4);
        }
        ck_assert_int_eq(game->blasts.count, same);
    }
}
END_TEST

TEST(a_chain_sparks_to_its_own_colour_alone)
{
    Game *game = arena_holding(PERK_CHAIN, PERK_NONE);
    for (int column = 0; column < 70; column += 5) {
        arena_brick(game, column, 3, (Brick){.colour = HUE_BLUE});
        arena_brick(game, column, 5, (Brick){.colour = HUE_RED});
    }
    game->perks.occasions[PERK_CHAIN] = 4;
    arena_shoot(game, 11, 6, 0, -1);
    arena_run(game, 4);
    ck_assert_int_eq(game->stats.bricks, 3);
    for (int column = 0; column < 70; column += 5)
        ck_assert_int_ne(grid_at(&game->grid, column, 3), NO_BRICK);
}
END_TEST

TEST(what_the_rescue_breaks_sets_off_no_perk)
{
    Game *game = arena_holding(PERK_SWEEP, PERK_NONE);
    stack_rows(game, 4);
    game->rescue = (Rescue){.waited = game->rules.rescue_delay, .strength = 2};
    arena_run(game, 1);
    ck_assert(game->stats.bricks == 1 && game->player.score == 0);
}
END_TEST

TEST(points_earn_a_life_in_an_ascent_alone)
{
    Game *game = arena_holding(PERK_GREED, PERK_NONE);
    score_add(game, PAID_BRICKS, game->rules.points_per_life / 2 - 1);
    ck_assert_int_eq(game->player.lives, 3);
    score_add(game, PAID_BRICKS, 1);
    ck_assert_int_eq(game->player.lives, 4);
    game = arena();
    score_add(game, PAID_BRICKS, 10000000);
    ck_assert_int_eq(game->player.lives, 3);
}
END_TEST

static int count_balls(Game *game)
{
    return arena_count(game, KIND_BALL);
}

static int count_shots(Game *game)
{
    return arena_count(game, KIND_SHOT);
}

static int count_charges(Game *game)
{
    return ((const Ball *)arena_first(game, KIND_BALL))->charges;
}

static int count_piercings(Game *game)
{
    return ((const Ball *)arena_first(game, KIND_BALL))->pierce;
}

static int count_broken(Game *game)
{
    return game->stats.bricks;
}

static int count_blasts(Game *game)
{
    return game->blasts.count;
}

static int count_lives_falling(Game *game)
{
    return arena_count(game, KIND_CAPSULE) == 1 &&
           ((const Capsule *)arena_first(game, KIND_CAPSULE))->power == POWER_LIFE;
}

static int seconds_of_net(Game *game)
{
    return game->timers[POWER_SAFETY_NET] / SECONDS(1);
}

/* The capsule itself has not been applied, so this is only what the perk adds. */
static int extra_terms_of_laser(Game *game)
{
    return game->timers[POWER_LASER] / SECONDS(game->rules.powers[POWER_LASER].seconds);
}

/* What each card says: at that occurrence of the event and no earlier, the count rises by this. */
static const struct {
    Perk perk;
    EventKind event;
    int occurrence;
    int expected;
    int (*count)(Game *game);
} CARDS_THAT_REACT[] = {
    {PERK_PIERCE, EVENT_BALL_RETURNED, 1, 1, count_piercings},
    {PERK_CHAIN, EVENT_BRICK_BROKEN, 5, 2, count_broken},
    {PERK_TWIN, EVENT_SERVED, 1, 2, count_balls},
    {PERK_FUSE, EVENT_BALL_RETURNED, 5, 1, count_charges},
    {PERK_CANNON, EVENT_BALL_RETURNED, 1, 1, count_shots},
    {PERK_NET, EVENT_COMBO_RAISED, 1, 5, seconds_of_net},
    {PERK_HEART, EVENT_BRICK_BROKEN, 100, 1, count_lives_falling},
    {PERK_ECHO, EVENT_BALL_RETURNED, 10, 1, count_balls},
    {PERK_LINGER, EVENT_CAPSULE_CAUGHT, 1, 2, extra_terms_of_laser},
    {PERK_STORM, EVENT_BALL_RETURNED, 4, 2, count_broken},
    {PERK_SPLINTER, EVENT_BRICK_BROKEN, 1, 2, count_broken},
    {PERK_COMET, EVENT_BALL_RETURNED, 2, 1, count_charges},
    {PERK_ROOFTOP, EVENT_BALL_BOUNCED, 1, 1, count_broken},
    {PERK_SUIT, EVENT_BRICK_BROKEN, 2, 1, count_blasts},
    {PERK_DRILL, EVENT_BALL_RETURNED, 1, 1, count_charges},
    {PERK_TEMPEST, EVENT_LIGHTNING, 1, 1, count_blasts},
    {PERK_SPRING, EVENT_BALL_SAVED, 1, 2, count_balls},
    {PERK_HARVEST, EVENT_CAPSULE_CAUGHT, 1, 3, count_broken},
};

static Player holding_or_fusing(Perk perk)
{
    const Perk *parts = PERKS[perk].parts;
    return parts[0] ? holding(parts[0], parts[1]) : holding(perk, PERK_NONE);
}

/* The events happen at a gap in a row of red bricks, to the ball under the ceiling. */
TEST_EACH(a_perk_that_reacts_does_what_its_card_says, COUNT_OF(CARDS_THAT_REACT))
{
    const Span gap = {30, 5, 3};
    Game *game = arena_for(arena_level(), holding_or_fusing(CARDS_THAT_REACT[_i].perk));
    for (int column = 0; column < 75; column += gap.width) {
        if (column != gap.column)
            field_add(game, (Span){column, gap.row, gap.width}, (Brick){.colour = HUE_RED});
    }
    game->first_serve = game->ticks - 1;
    const int before = CARDS_THAT_REACT[_i].count(game);
    for (int i = 0; i < CARDS_THAT_REACT[_i].occurrence; i++) {
        ck_assert_int_eq(CARDS_THAT_REACT[_i].count(game), before);
        game->events.count = 0;
        Event *event = game_report(game, CARDS_THAT_REACT[_i].event, gap, HUE_RED);
        event->ball = arena_first(game, KIND_BALL);
        event->power = POWER_LASER;
        perks_react(game);
    }
    ck_assert_int_eq(CARDS_THAT_REACT[_i].count(game) - before, CARDS_THAT_REACT[_i].expected);
}
END_TEST

TEST_EACH(sweep_takes_the_last_eight_bricks_and_no_more, 2)
{
    Game *game = arena_holding(PERK_SWEEP, PERK_NONE);
    for (int i = 0; i < 8 + _i; i++)
        arena_brick(game, 10 + 6 * i, 6, (Brick){0});
    damage_brick(game, grid_id(&game->grid, 0, 0), FORCE_HIT);
    perks_react(game);
    ck_assert_int_eq(game->bricks.target_count, _i ? 9 : 0);
}
END_TEST

TEST(riposte_wounds_the_boss_for_a_dodge)
{
    Level level = arena_level();
    level.boss = SPECIES_HIVE;
    Game *game = arena_for(level, holding(PERK_RIPOSTE, PERK_NONE));
    const int health = game->boss->health;
    game_report(game, EVENT_ATTACK_DODGED, (Span){0}, HUE_RED);
    perks_react(game);
    ck_assert_int_lt(game->boss->health, health);
}
END_TEST

#define CHANGES(perk, number, amount)                                                              \
    {                                                                                              \
        perk, amount, offsetof(Rules, number)                                                      \
    }

static const struct {
    Perk perk;
    int amount;
    size_t offset;
} CARDS_THAT_CHANGE[] = {
    CHANGES(PERK_BROAD, paddle_width, 2),           CHANGES(PERK_MAGNET, good_pull, PER_SECOND(18)),
    CHANGES(PERK_CLOVER, extra_luck, 100 / 8),      CHANGES(PERK_CALM, top_speed, PER_SECOND(-3)),
    CHANGES(PERK_HAMMER, extra_damage, 1),          CHANGES(PERK_SIGHT, shows_landing, 1),
    CHANGES(PERK_GREED, extra_points_percent, 100), CHANGES(PERK_GREED, paddle_width, -1),
    CHANGES(PERK_COMET, top_speed, PER_SECOND(2)),  CHANGES(PERK_TURRET, shots_per_minute, 90),
    CHANGES(PERK_TURRET, paddle_width, -1),         CHANGES(PERK_GAMBLE, extra_luck, 20),
    CHANGES(PERK_GAMBLE, bad_pull, PER_SECOND(7)),  CHANGES(PERK_GIANT, paddle_width, 5),
    CHANGES(PERK_GIANT, top_speed, PER_SECOND(3)),  CHANGES(PERK_MORTAR, explosive_shots, 1),
};

static int number_of(Player player, size_t offset)
{
    const Rules rules = rules_of(&player);
    return attribute_number(&(Attribute){.offset = offset, .size = sizeof(int32_t)}, &rules);
}

TEST_EACH(a_perk_that_changes_a_number_does_what_its_card_says, COUNT_OF(CARDS_THAT_CHANGE))
{
    const size_t offset = CARDS_THAT_CHANGE[_i].offset;
    ck_assert_int_eq(number_of(holding_or_fusing(CARDS_THAT_CHANGE[_i].perk), offset) -
                         number_of(holding(PERK_NONE, PERK_NONE), offset),
                     CARDS_THAT_CHANGE[_i].amount);
}
END_TEST

TEST(each_card_is_one_sentence)
{
    for (Perk perk = PERK_NONE + 1; perk < PERK_COUNT; perk++)
        ck_assert_str_eq(strchr(PERKS[perk].help, '.'), ".");
}
END_TEST

static Game *cleared_floor(Player player)
{
    Game *game = arena_for(arena_level(), player);
    damage_brick(game, grid_id(&game->grid, 0, 0), FORCE_HIT);
    return game;
}

static bool deals_share_a_card(Deal a, Deal b)
{
    bool shared = false;
    for (int i = 0; i < CARDS * CARDS; i++)
        shared |= a.cards[i / CARDS] == b.cards[i % CARDS];
    return shared;
}

TEST(good_play_earns_another_deal_and_one_card_is_taken_once)
{
    Game *game = cleared_floor(ascent_player(1, NORMAL, 1, 0));
    game_tick(game, (Input){.choice = 1}); /* too early */
    const Deal first = ascent_deal(&game->player, &game->rules);
    game_tick(game, (Input){.choice = DEAL_AGAIN});
    ck_assert(ascent_is_choosing(game) && game->player.climb.deals_used == 0);

    game = cleared_floor(ascent_player(1, NORMAL, 1, 0));
    game->stats.best_multiplier = game->rules.combo_for_deal;
    arena_run(game, 1);
    game_tick(game, (Input){.choice = DEAL_AGAIN});
    const Deal second = ascent_deal(&game->player, &game->rules);
    ck_assert(!deals_share_a_card(first, second) && game->player.climb.deals == 0);
    game_tick(game, (Input){.choice = 2});
    game_tick(game, (Input){.choice = 3});
    ck_assert(!ascent_is_choosing(game) && game->player.climb.taken[0] == (int)second.cards[1]);
}
END_TEST

TEST_EACH(a_deal_holds_three_different_perks_that_are_unlocked_and_below_their_top_rank,
          ALL_UNLOCKED + 1)
{
    bool seen[PERK_COUNT] = {false};
    for (uint64_t seed = 0; seed < 50; seed++) {
        Player player = ascent_player(seed, NORMAL, 1, _i);
        const Rules rules = rules_of(&player);
        for (; player.level_index < ASCENT_FLOORS - 1; player.level_index++) {
            const Deal deal = ascent_deal(&player, &rules);
            bool sound = true;
            for (int card = 0; card < CARDS; card++) {
                const Perk perk = deal.cards[card];
                seen[perk] = true;
                sound &= perk_rank(&player.climb, perk) < PERKS[perk].most_rank &&
                         perk != deal.cards[(card + 1) % CARDS];
            }
            ck_assert(sound);
            player.climb.taken[player.level_index] = (int)deal.cards[0];
        }
    }
    for (Perk perk = PERK_NONE; perk < PERK_COUNT; perk++)
        ck_assert_int_eq(seen[perk], perk != PERK_NONE && PERKS[perk].kind != PERK_IS_FUSION &&
                                         PERKS[perk].unlock <= _i);
}
END_TEST

TEST(a_perk_that_the_rules_lack_is_not_dealt_and_changes_no_other_card)
{
    const Player player = ascent_player(1, NORMAL, 1, ALL_UNLOCKED);
    Rules rules = rules_of(&player);
    const Deal with = ascent_deal(&player, &rules);
    rules.perks[with.cards[0]] = (PerkRules){0};
    const Deal without = ascent_deal(&player, &rules);
    ck_assert(without.cards[0] == with.cards[1] && without.cards[1] == with.cards[2]);
}
END_TEST

TEST_EACH(any_perks_at_any_tier_give_rules_within_their_limits, PERK_COUNT)
{
    Player player = ascent_player(1, (Difficulty)(_i % DIFFICULTY_COUNT), TIER_COUNT, 0);
    for (int i = 0; i < COUNT_OF(player.climb.taken); i++)
        player.climb.taken[i] = _i;
    Rules rules = rules_of(&player);
    RuleTable table;
    rules_record(&rules, &table);
    for (const Attribute *number = table.numbers; number < table.numbers + table.count; number++)
        ASSERT_BETWEEN(attribute_number(number, &rules), number->least, number->most);
}
END_TEST
