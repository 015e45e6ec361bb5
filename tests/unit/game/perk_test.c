#include "arena.h"
#include "bots/amateur.h"
#include "game/ascent/ascent.h"
#include "game/bricks/damage.h"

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

static Level wall_and_boss(bool with_boss)
{
    Level level = level_blank();
    level.luck = 20;
    level.boss = with_boss ? SPECIES_HIVE : SPECIES_NONE;
    for (int place = 0; place < 26 * (with_boss ? 1 : 6); place++) {
        Brick brick = brick_with_hits(BRICK_PLAIN, 1 + (place % 3 == 0));
        brick.colour = rainbow(place / 26);
        level_add(&level, (Span){place % 26 * 3, 5 + place / 26, 3}, brick);
    }
    return level;
}

static void count_sprite(const Sprite *sprite, void *count)
{
    *(int64_t *)count += 1 + sprite->object->position.x % 7;
}

/* A sum of all that is drawn in a game, and whether the perk ever acted in it. */
static int64_t picture_of_game(const Rules *rules, Perk perk, bool *acted)
{
    Level level = wall_and_boss(PERKS[perk].on == ON_DODGE);
    Game *game = game_create_with_rules(&level, holding(PERK_NONE, PERK_NONE), rules);
    Amateur amateur = amateur_new(USUAL_SKILL, 1);
    int64_t sum = 0;
    while (!game_finished(game)) {
        game->player.lives = MAX_LIVES;
        game_tick(game, amateur_input(&amateur, game));
        game_draw(game, count_sprite, &sum);
        for (int i = 0; i < game->events.count; i++)
            *acted |= game->events.list[i].perk == (int)perk;
    }
    game_destroy(game);
    level_destroy(&level);
    return sum;
}

TEST_EACH(every_perk_and_fusion_shows_in_play, PERK_COUNT - 1)
{
    const Perk perk = (Perk)(_i + 1);
    const PerkInfo *info = &PERKS[perk];
    const bool fusion = info->kind == PERK_IS_FUSION;
    const Player player =
        fusion ? holding(info->parts[0], info->parts[1]) : holding(perk, PERK_NONE);
    const Rules with = rules_of(&player);
    Rules without = with;
    without.perks[perk] = (PerkRules){0};
    for (const Change *change = info->changes; change < info->changes + MAX_CHANGES; change++)
        rules_set(&without, change->offset, rules_get(&without, change->offset) - change->amount);
    bool acted = false;
    const int64_t usual = picture_of_game(&without, perk, &acted);
    ck_assert(!acted);
    ck_assert_int_ne(picture_of_game(&with, perk, &acted), usual);
    ck_assert_int_eq(acted, info->react != NULL);
}
END_TEST

TEST(there_are_enough_perks_of_each_kind_and_each_says_what_it_does_in_one_sentence)
{
    int counts[PERK_IS_FUSION + 1] = {0};
    for (Perk perk = PERK_NONE + 1; perk < PERK_COUNT; perk++) {
        counts[PERKS[perk].kind]++;
        ck_assert_str_eq(strchr(PERKS[perk].help, '.'), ".");
    }
    const int dealt = PERK_COUNT - 1 - counts[PERK_IS_FUSION];
    ck_assert_int_ge(dealt, 24);
    ck_assert_int_ge(3 * (counts[PERK_HAS_PRICE] + counts[PERK_NEEDS_AIM]), dealt);
    ck_assert_int_ge(counts[PERK_IS_FUSION], 4);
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
    const Rules rules = rules_of(&player);
    bool within = true;
    for (int i = 0; i < rule_count(); i++) {
        const RuleNumber number = rule_number(i);
        within &= rules_get(&rules, number.offset) >= number.least &&
                  rules_get(&rules, number.offset) <= number.most;
    }
    ck_assert(within);
}
END_TEST
