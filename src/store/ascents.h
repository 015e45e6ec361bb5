/* The ascents that a player has finished, which decide the perks and tiers that are open. */
#ifndef BREAKOUT_STORE_ASCENTS_H
#define BREAKOUT_STORE_ASCENTS_H

#include "game/ascent/ascent.h"
#include "store/profile.h"

typedef struct Ascents {
    int played;
    int most_floors[TIER_COUNT]; /* cleared in one ascent of each tier */
} Ascents;

Ascents profile_ascents(Profile *profile);

/* A game is counted only once, however often this is called. */
bool profile_note_ascent(Profile *profile, uint64_t game, int tier, int floors_cleared);

/* A Climb's `unlocked`. */
int ascents_unlocked(const Ascents *ascents);

/* The one above the highest that has been won, as far as there are any. */
int ascents_highest_open_tier(const Ascents *ascents);

#endif
