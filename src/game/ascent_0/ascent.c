#include "game/ascent_0/ascent.h"

#include "base/util.h"
#include "game/ascent/deal.h"
#include "game/game.h"

/* clang-format off */
static const Change TIERS[][MAX_CHANGES] = {
    {ADD(points_per_life, 250000), ADD(species[SPECIES_HIVE].health, 28),
     ADD(species[SPECIES_EYE].health, 60)},
    {FASTER(2)},
    {ADD(species[SPECIES_WARDEN].health, 8), ADD(species[SPECIES_HIVE].health, 16),
     ADD(species[SPECIES_EYE].health, 20)},
    {ADD(powers[POWER_NARROW].odds, 7), ADD(powers[POWER_FAST].odds, 6),
     ADD(powers[POWER_WEAK].odds, 6)},
    {ADD(paddle_width, -1)},
    {ADD(lives, -1)},
};
/* clang-format on */

static int times_taken(const Climb *climb, OldPerk perk)
{
    int times = 0;
    for (int i = 0; i < COUNT_OF(climb->taken); i++)
        times += climb->taken[i] == (int)perk;
    return times;
}

int old_perk_rank(const Climb *climb, OldPerk perk)
{
    const OldPerkInfo *info = &OLD_PERKS[perk];
    if (info->parts[0] == NO_OLD_PERK)
        return times_taken(climb, perk);
    return times_taken(climb, info->parts[0]) > 0 && times_taken(climb, info->parts[1]) > 0;
}

static OldPerk old_perk_completes(const Climb *climb, OldPerk perk)
{
    for (OldPerk fusion = NO_OLD_PERK + 1; fusion < OLD_PERK_COUNT; fusion++) {
        const OldPerk *parts = OLD_PERKS[fusion].parts;
        if ((parts[0] == perk || parts[1] == perk) && times_taken(climb, perk) == 0 &&
            times_taken(climb, parts[parts[0] == perk]) > 0)
            return fusion;
    }
    return NO_OLD_PERK;
}

Rules old_ascent_rules(const Player *player)
{
    Rules rules = rules_for(player->edition, player->difficulty);
    for (int tier = 0; tier < player->climb.tier; tier++)
        changes_apply(&rules, TIERS[tier], 1);
    for (OldPerk perk = NO_OLD_PERK + 1; perk < OLD_PERK_COUNT; perk++) {
        const OldPerkInfo *info = &OLD_PERKS[perk];
        const int rank = old_perk_rank(&player->climb, perk);
        changes_apply(&rules, info->changes, rank);
        rules.perks[perk] = (OldPerkRules){info->most_rank, .unlock = info->unlock};
        if (rank > 0)
            rules.perks[perk].strength = (Strength){rank * info->usual.amount, info->usual.every};
    }
    rules_keep_within_limits(&rules);
    return rules;
}

bool old_ascent_is_choosing(const Game *game)
{
    const Player *player = &game->player;
    return game->phase == PHASE_CLEARED && player->climb.tier > 0 &&
           player->level_index < ASCENT_FLOORS - 1 &&
           player->climb.taken[player->level_index] == NO_OLD_PERK;
}

/*
 * A perk's lot is a random number from a stream of its own, so adding a perk changes no old deal. A
 * perk that builds on those held draws twice. A lot of 0 means that it cannot be dealt.
 */
static uint64_t draw_lot(const Player *player, const Rules *rules, OldPerk perk, int deal)
{
    const Climb *climb = &player->climb;
    const int rank = old_perk_rank(climb, perk);
    if (OLD_PERKS[perk].parts[0] != NO_OLD_PERK || rank >= rules->perks[perk].most_rank ||
        rules->perks[perk].unlock > climb->unlocked)
        return 0;
    const uint64_t purpose =
        (uint64_t)perk << 48 | (uint64_t)player->level_index << 32 | (uint32_t)deal;
    Random random = random_for(player->seed, purpose);
    const uint64_t first = random_next(&random) | 1;
    const uint64_t second = random_next(&random);
    const bool builds = rank > 0 || rules->perks[old_perk_completes(climb, perk)].most_rank > 0;
    return builds && second > first ? second : first;
}

/* The perks with the highest lots, except those that are left out. */
static OldDeal highest_lots(const Player *player, const Rules *rules, int number, OldDeal left_out)
{
    uint64_t lots[OLD_PERK_COUNT] = {0};
    for (OldPerk perk = NO_OLD_PERK + 1; perk < OLD_PERK_COUNT; perk++)
        lots[perk] = draw_lot(player, rules, perk, number);
    for (int card = 0; card < CARDS; card++)
        lots[left_out.cards[card]] = 0;
    OldDeal deal = {0};
    for (OldPerk *card = deal.cards; card < deal.cards + CARDS; card++) {
        for (OldPerk perk = NO_OLD_PERK + 1; perk < OLD_PERK_COUNT; perk++)
            *card = lots[perk] > lots[*card] ? perk : *card;
        lots[*card] = 0;
    }
    return deal;
}

/* Each deal leaves out the cards of the one before, so that dealing again brings three others. */
OldDeal old_ascent_deal(const Player *player, const Rules *rules)
{
    OldDeal deal = {0};
    for (int number = 0; number <= player->climb.rerolls_used; number++)
        deal = highest_lots(player, rules, number, deal);
    return deal;
}

void old_ascent_reward(Game *game)
{
    const LevelStats *stats = &game->stats;
    Climb *climb = &game->player.climb;
    climb->rerolls += stats->earned && stats->lives_lost == 0 &&
                      stats->best_multiplier >= game->rules.combo_for_deal;
}

void old_ascent_choose(Game *game, int choice)
{
    Climb *climb = &game->player.climb;
    if (choice >= TAKE_CARD && choice < TAKE_CARD + CARDS) {
        climb->taken[game->player.level_index] =
            (int)old_ascent_deal(&game->player, &game->rules).cards[choice - TAKE_CARD];
    } else if (choice == REROLL && climb->rerolls > 0) {
        climb->rerolls--;
        climb->rerolls_used++;
    }
}
