/* How an ascent starts: its kit, its tier, the perks that are open, and the rules that result. */
#ifndef BREAKOUT_GAME_ASCENT_ASCENT_H
#define BREAKOUT_GAME_ASCENT_ASCENT_H

#include "game/setup/player.h"

enum { KIT_COUNT = 6, DOORS = 2, MOST_REROLLS = 9 };

typedef struct Kit {
    const char *name;
    const char *text;
    const char *perk; /* the first perk, or NULL for a streak that the seed picks */
    Feat feat;        /* the feat that unlocks the kit */
    int lost_slots;
    int extra_target; /* in percent */
    int extra_rank;   /* of each perk as it is taken */
    Change changes[MAX_CHANGES];
} Kit;

extern const Kit KITS[KIT_COUNT];

/* NULL past the last. */
const char *kit_name(int kit);

/* Each value is the first tier that has that rule. */
enum {
    TIER_OF_DRIFTERS = 2,
    TIER_OF_FUMBLES,
    TIER_OF_TWO_CARDS,
    TIER_OF_TWO_HANDICAPS,
    TIER_OF_RUIN
};

/* What each tier adds to those below it. The first is at index 0. */
extern const char *const TIER_RULES[TIER_COUNT];

/* Gives the player their lives and first perk. Set their seed, tier, kit and open perks first. */
Player ascent_set_out(Player player);

/* The difficulty's rules, as changed by the ascent, the kit and the perks. */
Rules rules_of(const Player *player);

/* Whether the perk is unlocked. A fusion is unlocked when both its parts are. */
bool climb_has_unlocked(const Climb *climb, Perk perk);

/* The slot that holds the perk, or -1. With NO_PERK this finds a free slot. */
int climb_slot_of(const Climb *climb, Perk perk);
int climb_slot_count(const Climb *climb);
int climb_free_slots(const Climb *climb);

#endif
