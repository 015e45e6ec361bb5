/* The perks that are dealt between the floors of an ascent, and how they are taken. */
#include "arena.h"
#include "game/ascent/deal.h"

TEST(full_slots_ask_for_a_swap_or_a_skip_and_nothing_is_chosen_twice)
{
    Game *game = arena_cleared_floor(climber(1, "steady chisel quarry lofty broad"));
    const Climb *climb = &game->player.climb;
    while (!climb_must_swap_for(climb, ascent_deal(&game->player).cards[1]))
        game->player.climb.rerolls_used++;
    const Perk card = ascent_deal(&game->player).cards[1];
    ascent_choose(game, TAKE_CARD + 1);
    ascent_choose(game, TAKE_DOOR);
    ck_assert_int_eq(climb->choosing, CHOOSING_PERK);
    ascent_choose(game, SWAP_CARD + SLOTS + 3);
    ck_assert(climb->slots[3].perk == card && climb->choosing == CHOOSING_DOOR);
    ascent_choose(game, SKIP_DEAL);
    ascent_choose(game, TAKE_DOOR + 1);
    ck_assert(climb->skips == 0 && climb->door == 1 && !ascent_is_choosing(game));

    game = arena_cleared_floor(climber(1, ""));
    ascent_choose(game, SKIP_DEAL);
    const Build build = build_for(&game->player);
    ck_assert_int_eq(build_award(&build, BRICK_POINTS, 0).total, BRICK_POINTS + SKIP_POINTS);
}
END_TEST

TEST(a_fusion_takes_one_slot_and_keeps_the_rank)
{
    Climb climb = climber(1, "steady bank quarry lofty broad").climb;
    climb_take(&climb, perk_named("bank"), 0);
    ck_assert(!climb_must_swap_for(&climb, perk_named("carom")));
    ck_assert_int_eq(climb_take(&climb, perk_named("carom"), 0), 1);
    ck_assert(climb.slots[1].perk == perk_named("pinball") && climb.slots[1].rank == 2);
}
END_TEST

TEST(a_deal_holds_different_perks_that_are_open_and_can_act)
{
    static const char *const IDLE[] = {"mirror",   "relay", "juggler",
                                       "arsonist", "crown", "pinball"};
    bool seen[2][PERK_COUNT] = {0};
    for (int i = 0; i < 2000; i++) {
        Player player = climber((uint64_t)i, "lofty");
        player.climb.open *= i % 2;
        const Deal deal = ascent_deal(&player);
        for (int card = 0; card < CARDS; card++) {
            seen[i % 2][deal.cards[card]] = true;
            seen[0][NO_PERK] |= deal.cards[card] == deal.cards[(card + 1) % CARDS];
        }
    }
    ck_assert(!seen[0][NO_PERK] && !seen[1][NO_PERK]);
    for (Perk perk = NO_PERK + 1; perk < PERK_COUNT; perk++)
        ck_assert(!seen[0][perk] || PERKS[perk].feat == FEAT_NONE || perk == perk_named("lofty"));
    for (int i = 0; i < COUNT_OF(IDLE); i++)
        ck_assert_msg(!seen[1][perk_named(IDLE[i])], "%s is dealt", IDLE[i]);
    ck_assert(seen[1][perk_named("suit")] && seen[1][perk_named("jeweller")]);
}
END_TEST

TEST(every_feat_unlocks_something_and_what_release_2_opened_stays_open)
{
    int unlocking = 0;
    for (Perk perk = NO_PERK + 1; perk < PERK_COUNT; perk++) {
        const int old = FIND_NAMED(OLD_PERKS, slice_of(PERKS[perk].name));
        unlocking |= 1 << PERKS[perk].feat;
        if (old > 0 && !perk_is_fusion(perk))
            ck_assert(
                climb_has_unlocked(&(Climb){.unlocked = max_int(OLD_PERKS[old].unlock, 1)}, perk));
    }
    ck_assert_int_eq(unlocking & ~1, ALL_FEATS);
    ck_assert(!climb_has_unlocked(&(Climb){.unlocked = 2}, perk_named("suit")));
}
END_TEST
