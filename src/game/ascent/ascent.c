#include "game/ascent/ascent.h"

#include "base/util.h"
#include "game/game.h"

/* How a script chooses. */
enum {
    FUSION_WORTH = 3, /* is added to the worth of the card that completes one */
    WORTH_TAKING = 7, /* with no card worth this much, it deals again if it can */
};

/* clang-format off */
const TierInfo TIERS[TIER_COUNT] = {
    {"Nine floors, three bosses, and a life for every 250,000 points.",
        {ADD(points_per_life, 250000), ADD(species[SPECIES_HIVE].health, 28),
         ADD(species[SPECIES_EYE].health, 60)}},
    {"The ball is faster.", {FASTER(2)}},
    {"Bosses have more health.",
        {ADD(species[SPECIES_WARDEN].health, 8), ADD(species[SPECIES_HIVE].health, 16),
         ADD(species[SPECIES_EYE].health, 20)}},
    {"Bad capsules are commoner.",
        {ADD(powers[POWER_NARROW].odds, 7), ADD(powers[POWER_FAST].odds, 6),
         ADD(powers[POWER_WEAK].odds, 6)}},
    {"The paddle is a column narrower.", {ADD(paddle_width, -1)}},
    {"You start with a life fewer.", {ADD(lives, -1)}},
};
/* clang-format on */

Player ascent_player(uint64_t seed, Difficulty difficulty, int tier, int unlocked)
{
    Player player = player_new(seed, difficulty, 0);
    player.climb = (Climb){.tier = tier, .unlocked = unlocked};
    player.lives = rules_of(&player).lives;
    return player;
}

static int times_taken(const Climb *climb, Perk perk)
{
    int times = 0;
    for (int i = 0; i < COUNT_OF(climb->taken); i++)
        times += climb->taken[i] == (int)perk;
    return times;
}

int perk_rank(const Climb *climb, Perk perk)
{
    const PerkInfo *info = &PERKS[perk];
    if (info->kind != PERK_IS_FUSION)
        return times_taken(climb, perk);
    return times_taken(climb, info->parts[0]) > 0 && times_taken(climb, info->parts[1]) > 0;
}

Perk perk_completes(const Climb *climb, Perk perk)
{
    for (Perk fusion = PERK_NONE + 1; fusion < PERK_COUNT; fusion++) {
        const Perk *parts = PERKS[fusion].parts;
        if ((parts[0] == perk || parts[1] == perk) && times_taken(climb, perk) == 0 &&
            times_taken(climb, parts[parts[0] == perk]) > 0)
            return fusion;
    }
    return PERK_NONE;
}

static void apply(Rules *rules, const Change changes[MAX_CHANGES], int times)
{
    for (int i = 0; i < MAX_CHANGES; i++)
        *(int32_t *)((char *)rules + changes[i].offset) += times * changes[i].amount;
}

Rules rules_of(const Player *player)
{
    Rules rules = rules_for(player->edition, player->difficulty);
    if (player->climb.tier == 0)
        return rules;
    for (int tier = 0; tier < player->climb.tier; tier++)
        apply(&rules, TIERS[tier].changes, 1);
    for (Perk perk = PERK_NONE + 1; perk < PERK_COUNT; perk++) {
        const PerkInfo *info = &PERKS[perk];
        const int rank = perk_rank(&player->climb, perk);
        apply(&rules, info->changes, rank);
        rules.perks[perk] = (PerkRules){info->most_rank, .unlock = info->unlock};
        if (rank > 0)
            rules.perks[perk].strength = (Strength){rank * info->usual.amount, info->usual.every};
    }
    rules_keep_within_limits(&rules);
    return rules;
}

bool ascent_is_choosing(const Game *game)
{
    const Player *player = &game->player;
    return game->phase == PHASE_CLEARED && player->climb.tier > 0 &&
           player->level_index < ASCENT_FLOORS - 1 &&
           player->climb.taken[player->level_index] == PERK_NONE;
}

/*
 * A perk's lot is a random number from a stream of its own, so adding a perk changes no old deal. A
 * perk that builds on those held draws twice. A lot of 0 means that it cannot be dealt.
 */
static uint64_t draw_lot(const Player *player, const Rules *rules, Perk perk, int deal)
{
    const Climb *climb = &player->climb;
    const int rank = perk_rank(climb, perk);
    if (PERKS[perk].kind == PERK_IS_FUSION || rank >= rules->perks[perk].most_rank ||
        rules->perks[perk].unlock > climb->unlocked)
        return 0;
    const uint64_t purpose =
        (uint64_t)perk << 48 | (uint64_t)player->level_index << 32 | (uint32_t)deal;
    Random random = random_for(player->seed, purpose);
    const uint64_t first = random_next(&random) | 1;
    const uint64_t second = random_next(&random);
    const bool builds = rank > 0 || rules->perks[perk_completes(climb, perk)].most_rank > 0;
    return builds && second > first ? second : first;
}

/* The perks with the highest lots, except those that are left out. */
static Deal highest_lots(const Player *player, const Rules *rules, int number, Deal left_out)
{
    uint64_t lots[PERK_COUNT] = {0};
    for (Perk perk = PERK_NONE + 1; perk < PERK_COUNT; perk++)
        lots[perk] = draw_lot(player, rules, perk, number);
    for (int card = 0; card < CARDS; card++)
        lots[left_out.cards[card]] = 0;
    Deal deal = {0};
    for (Perk *card = deal.cards; card < deal.cards + CARDS; card++) {
        for (Perk perk = PERK_NONE + 1; perk < PERK_COUNT; perk++)
            *card = lots[perk] > lots[*card] ? perk : *card;
        lots[*card] = 0;
    }
    return deal;
}

/* Each deal leaves out the cards of the one before, so that dealing again brings three others. */
Deal ascent_deal(const Player *player, const Rules *rules)
{
    Deal deal = {0};
    for (int number = 0; number <= player->climb.deals_used; number++)
        deal = highest_lots(player, rules, number, deal);
    return deal;
}

void ascent_reward(Game *game)
{
    const LevelStats *stats = &game->stats;
    Climb *climb = &game->player.climb;
    game->stats.earned_deal = climb->tier > 0 && stats->earned && stats->lives_lost == 0 &&
                              stats->best_multiplier >= game->rules.combo_for_deal;
    climb->deals += stats->earned_deal;
}

void ascent_choose(Game *game, int choice)
{
    Climb *climb = &game->player.climb;
    if (!ascent_is_choosing(game))
        return;
    if (choice >= 1 && choice <= CARDS) {
        climb->taken[game->player.level_index] =
            (int)ascent_deal(&game->player, &game->rules).cards[choice - 1];
    } else if (choice == DEAL_AGAIN && climb->deals > 0) {
        climb->deals--;
        climb->deals_used++;
    }
}

static int worth_to(const Climb *climb, Perk perk)
{
    return PERKS[perk].worth + (perk_completes(climb, perk) != PERK_NONE ? FUSION_WORTH : 0);
}

int ascent_best_choice(const Game *game)
{
    const Player *player = &game->player;
    const Deal deal = ascent_deal(player, &game->rules);
    int best = 0;
    for (int card = 1; card < CARDS; card++) {
        if (worth_to(&player->climb, deal.cards[card]) > worth_to(&player->climb, deal.cards[best]))
            best = card;
    }
    const bool poor = worth_to(&player->climb, deal.cards[best]) < WORTH_TAKING;
    return poor && player->climb.deals > 0 ? DEAL_AGAIN : best + 1;
}
