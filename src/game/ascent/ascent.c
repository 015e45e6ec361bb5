#include "game/ascent/ascent.h"

#include "base/util.h"
#include "game/ascent_0/ascent.h"
#include "game/engine/random.h"

enum { FOR_FIRST_PERK = 3000 };

/* clang-format off */
const Kit KITS[KIT_COUNT] = {
    {"wanderer", "Starts with one perk, picked at random.", .feat = FEAT_NONE},
    {"shark", "Starts with the perk BANK and an extra life. Bank shots cut through 3 bricks, not 2.",
        "bank", FEAT_CUSHION, .changes = {ADD(bank_pierce, 1), ADD(lives, 1)}},
    {"painter", "Starts with the perk SUIT. Bank shots cut through nothing. Targets are 30% higher.",
        "suit", FEAT_PALETTE, .extra_target = 30, .changes = {ADD(bank_pierce, -2)}},
    {"sapper", "Starts with the perk FUSE. Guns explode what they hit. Targets are 70% higher.",
        "fuse", FEAT_HAVOC, .extra_target = 70, .changes = {ADD(explosive_shots, 1)}},
    {"acrobat", "Starts with the perk TWIN and a wider paddle. Targets are doubled.",
        "twin", FEAT_CIRCUS, .extra_target = 100, .changes = {ADD(paddle_width, 2)}},
    {"monk", "Can hold only three perks, but each starts at rank II.",
        .feat = FEAT_SUMMIT, .lost_slots = 2, .extra_rank = 1},
};
/* clang-format on */

const char *const TIER_RULES[TIER_COUNT] = {
    "Nine floors, each with a score to reach. Choose a perk after each, to score more.",
    "Drifters get in the way of your shots.",
    "A return that hits nothing halves every streak.",
    "A deal has only two cards.",
    "Each boss changes the scoring in two ways.",
    "Running out of bricks resets the floor's points.",
};

const char *kit_name(int kit)
{
    return kit < KIT_COUNT ? KITS[kit].name : NULL;
}

static Perk any_first_streak(uint64_t seed)
{
    Random random = random_for(seed, FOR_FIRST_PERK);
    for (;;) {
        const Perk perk = random_between(&random, NO_PERK + 1, PERK_COUNT - 1);
        if (perk_is_streak(perk) && !perk_is_fusion(perk) && PERKS[perk].feat == FEAT_NONE &&
            PERKS[perk].bonus.multiplier > 0)
            return perk;
    }
}

Player ascent_set_out(Player player)
{
    const Kit *kit = &KITS[player.climb.kit];
    player.climb.slots[0] =
        (Held){kit->perk ? perk_named(kit->perk) : any_first_streak(player.seed),
               .rank = 1 + kit->extra_rank};
    player.climb.rerolls = 1;
    player.lives = rules_of(&player).lives;
    return player;
}

/* Only bricks score, and the combo is no more than a start for the perks to build on. */
static void make_ascent_rules(Rules *rules)
{
    static const Power NEVER_DROPPED[] = {POWER_STICKY, POWER_ENERGY, POWER_LIFE, POWER_SPLIT,
                                          POWER_500,    POWER_1000,   POWER_2000};
    rules->points_percent = 100;
    rules->points_per_second = rules->spare_life_points = 0;
    rules->most_multiplier = 4;
    rules->bank_points = rules->tunnel_points = 50;
    rules->bank_pierce = 2;
    rules->finale_percent = 10;
    /* The field is narrow and the wall low, and there is more to watch than the ball. */
    rules->start_speed = scaled(rules->start_speed, 6, 7);
    rules->top_speed = scaled(rules->top_speed, 3, 4);
    for (int i = 0; i < COUNT_OF(NEVER_DROPPED); i++)
        rules->powers[NEVER_DROPPED[i]].odds = 0;
    for (Species boss = SPECIES_WARDEN; boss < SPECIES_COUNT; boss++) {
        SpeciesRules *its = &rules->species[boss];
        its->shields = its->reward = 0;
        its->attack_interval = SECONDS(10);
        its->attack_damage = 1;
    }
}

Rules rules_of(const Player *player)
{
    const Climb *climb = &player->climb;
    if (climb->tier > 0 && player->edition == 0)
        return old_ascent_rules(player);
    Rules rules = rules_for(player->edition, player->difficulty);
    if (climb->tier == 0)
        return rules;
    make_ascent_rules(&rules);
    changes_apply(&rules, KITS[climb->kit].changes, 1);
    for (int slot = 0; slot < SLOTS; slot++)
        changes_apply(&rules, PERKS[climb->slots[slot].perk].changes, 1);
    rules_keep_within_limits(&rules);
    return rules;
}

bool climb_has_unlocked(const Climb *climb, Perk perk)
{
    const PerkInfo *info = &PERKS[perk];
    const char *const own[] = {info->name, info->name};
    const char *const *parts = perk_is_fusion(perk) ? info->parts : own;
    bool open = true;
    for (int i = 0; i < 2; i++) {
        const int old = climb->unlocked > 0 ? FIND_NAMED(OLD_PERKS, slice_of(parts[i])) : -1;
        open &= feat_is_among(climb->open, PERKS[perk_named(parts[i])].feat) ||
                (old > 0 && OLD_PERKS[old].unlock <= climb->unlocked);
    }
    return open;
}

int climb_slot_count(const Climb *climb)
{
    return SLOTS - KITS[climb->kit].lost_slots;
}

int climb_slot_of(const Climb *climb, Perk perk)
{
    for (int slot = 0; slot < climb_slot_count(climb); slot++) {
        if (climb->slots[slot].perk == perk)
            return slot;
    }
    return -1;
}

int climb_free_slots(const Climb *climb)
{
    int count = 0;
    for (int slot = 0; slot < climb_slot_count(climb); slot++)
        count += climb->slots[slot].perk == NO_PERK;
    return count;
}
