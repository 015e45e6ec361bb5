#include "game/ascent/deal.h"

#include "base/util.h"
#include "game/ascent/floor.h"
#include "game/ascent_0/ascent.h"
#include "game/game.h"

/* A perk's chance of being dealt, against 1 for one that has nothing to do with those held. */
enum { ODDS_OF_HELD = 5, ODDS_OF_PARTNER = 3, ODDS_OF_HELPER = 2 };

/* What a perk can want that the player cannot bring about by aim alone. */
enum { SUPPLIED = ANY_COLOUR | IS_GEM | IS_STRONG | IS_BLASTED | MANY_BALLS };

int ascent_door_count(const Player *player)
{
    return floor_has_boss(player->level_index + 1) ? 1 : DOORS;
}

/* What the next floor has whichever door is taken, and what the perks held bring about. */
static Traits traits_ahead(const Player *player)
{
    Traits sure = SUPPLIED;
    for (int door = 0; door < ascent_door_count(player); door++) {
        const Player next = floor_beyond(*player, door);
        Level level = floor_make(&next);
        Traits found = 0;
        for (int i = 0; i < level.brick_count; i++)
            found |= traits_of_brick(&level.bricks[i].brick);
        sure &= found;
        level_destroy(&level);
    }
    for (int slot = 0; slot < SLOTS; slot++)
        sure |= perk_makes(player->climb.slots[slot].perk);
    return sure;
}

static bool can_act(const Climb *climb, Perk perk, Traits ahead)
{
    const Traits needed = perk_wants(perk) & SUPPLIED;
    bool has_streak = false;
    bool has_rank = false;
    for (const Held *held = climb->slots; held < climb->slots + SLOTS; held++) {
        has_streak |= perk_is_streak(held->perk);
        has_rank |= held->rank > 1;
    }
    const int slots_left = climb_free_slots(climb) - (climb_slot_of(climb, perk) < 0);
    return (!needed || (needed & (ahead | perk_makes(perk)))) &&
           (has_streak || !perk_needs_streak(perk)) &&
           (has_rank || PERKS[perk].per != PER_EXTRA_RANK) &&
           (slots_left > 0 || PERKS[perk].per != PER_FREE_SLOT) &&
           (climb->floors < ASCENT_FLOORS - 1 || PERKS[perk].step.on != ON_FLOOR_CLEARED);
}

/* The slot of the perk that this one fuses with, or -1. */
static int partner_of(const Climb *climb, Perk perk)
{
    for (int slot = 0; slot < SLOTS; slot++) {
        if (perks_fusion(perk, climb->slots[slot].perk) != NO_PERK)
            return slot;
    }
    return -1;
}

/* The fusion that taking this perk would make, or NO_PERK. */
static Perk fusion_with(const Climb *climb, Perk perk)
{
    const int slot = partner_of(climb, perk);
    return slot >= 0 ? perks_fusion(perk, climb->slots[slot].perk) : NO_PERK;
}

static int odds_of(const Climb *climb, Perk perk, Traits ahead)
{
    const int slot = climb_slot_of(climb, perk);
    const Perk fusion = fusion_with(climb, perk);
    if (!can_act(climb, perk, ahead))
        return 0;
    if (slot >= 0)
        return climb->slots[slot].rank < MOST_RANK ? ODDS_OF_HELD : 0;
    if (perk_is_fusion(perk) || !climb_has_unlocked(climb, perk))
        return 0;
    if (fusion != NO_PERK)
        return climb_slot_of(climb, fusion) < 0 ? ODDS_OF_PARTNER : 0;
    int odds = 1;
    for (const Held *held = climb->slots; held < climb->slots + SLOTS; held++) {
        if (perks_work_together(perk, held->perk) && !perk_needs_streak(perk))
            odds = ODDS_OF_HELPER;
    }
    return odds;
}

Deal ascent_deal(const Player *player)
{
    const Climb *climb = &player->climb;
    const Traits ahead = traits_ahead(player);
    int odds[PERK_COUNT] = {0};
    int total = 0;
    for (Perk perk = NO_PERK + 1; perk < PERK_COUNT; perk++)
        total += odds[perk] = odds_of(climb, perk, ahead);
    const uint64_t purpose = (uint64_t)climb->floors << 32 | (uint64_t)climb->rerolls_used << 2;
    Random random = random_for(player->seed, purpose | (uint64_t)climb->picks);
    Deal deal = {.count = CARDS - (climb->tier >= TIER_OF_TWO_CARDS)};
    for (Perk *card = deal.cards; card < deal.cards + deal.count; card++) {
        for (int lot = random_between(&random, 0, total - 1); lot >= odds[*card]; ++*card)
            lot -= odds[*card];
        total -= odds[*card];
        odds[*card] = 0;
    }
    return deal;
}

bool climb_must_swap_for(const Climb *climb, Perk perk)
{
    return climb_free_slots(climb) == 0 && climb_slot_of(climb, perk) < 0 &&
           partner_of(climb, perk) < 0;
}

int climb_take(Climb *climb, Perk perk, int slot)
{
    const int own = climb_slot_of(climb, perk);
    const int partner = partner_of(climb, perk);
    if (own >= 0) {
        climb->slots[own].rank = min_int(climb->slots[own].rank + 1, MOST_RANK);
        return own;
    }
    if (partner >= 0) {
        climb->slots[partner].perk = fusion_with(climb, perk);
        return partner;
    }
    slot = climb_free_slots(climb) > 0 ? climb_slot_of(climb, NO_PERK) : slot;
    climb->slots[slot] = (Held){perk, .rank = 1 + KITS[climb->kit].extra_rank};
    return slot;
}

/* The first perk that can gain a rank gets it. */
static void promote(Climb *climb)
{
    for (Held *held = climb->slots; held < climb->slots + SLOTS; held++) {
        if (held->perk != NO_PERK && held->rank < MOST_RANK) {
            held->rank++;
            return;
        }
    }
}

void ascent_reward(Player *player, int bricks_left)
{
    Climb *climb = &player->climb;
    const Reward reward = floor_reward(player);
    climb->floors = player->level_index + 1;
    climb->choosing = climb->floors == ASCENT_FLOORS ? CHOOSING_AT_SUMMIT : CHOOSING_PERK;
    climb->picks = 1 + (reward == REWARD_PICK);
    climb->rerolls = min_int(
        climb->rerolls + bricks_left / BRICKS_PER_REROLL + (reward == REWARD_REROLL), MOST_REROLLS);
    player->lives = min_int(player->lives + (reward == REWARD_LIFE), MAX_LIVES);
    if (reward == REWARD_RANK)
        promote(climb);
}

bool ascent_is_choosing(const Game *game)
{
    const Choosing choosing = game->player.climb.choosing;
    if (!game->ascent.on)
        return old_ascent_is_choosing(game);
    return game->phase == PHASE_CLEARED && choosing != CHOOSING_NOTHING && choosing != RETIRED;
}

/* Returns whether that used up the pick. */
static bool choose_perk(Player *player, int choice)
{
    Climb *climb = &player->climb;
    if (choice == SKIP_DEAL) {
        climb->skips++;
        return true;
    }
    if (choice == REROLL) {
        climb->rerolls_used += climb->rerolls > 0;
        climb->rerolls -= climb->rerolls > 0;
        return false;
    }
    const Deal deal = ascent_deal(player);
    const bool swaps = choice >= SWAP_CARD;
    const int card = swaps ? (choice - SWAP_CARD) / SLOTS : choice - TAKE_CARD;
    const int slot = swaps ? (choice - SWAP_CARD) % SLOTS : 0;
    if (card >= deal.count || slot >= climb_slot_count(climb) ||
        swaps != climb_must_swap_for(climb, deal.cards[card]))
        return false;
    climb_take(climb, deal.cards[card], slot);
    return true;
}

void ascent_choose(Game *game, int choice)
{
    Player *player = &game->player;
    Climb *climb = &player->climb;
    if (choice == NO_CHOICE || !ascent_is_choosing(game))
        return;
    if (!game->ascent.on) {
        old_ascent_choose(game, choice);
    } else if (climb->choosing == CHOOSING_AT_SUMMIT && (choice == CLIMB_ON || choice == RETIRE)) {
        climb->choosing = choice == CLIMB_ON ? CHOOSING_PERK : RETIRED;
    } else if (climb->choosing == CHOOSING_PERK && choose_perk(player, choice)) {
        climb->picks = max_int(climb->picks - 1, 0);
        climb->choosing = climb->picks > 0 ? CHOOSING_PERK : CHOOSING_DOOR;
    } else if (climb->choosing == CHOOSING_DOOR && choice >= TAKE_DOOR &&
               choice < TAKE_DOOR + ascent_door_count(player)) {
        climb->door = choice - TAKE_DOOR;
        climb->points = 0;
        climb->choosing = CHOOSING_NOTHING;
    }
}
