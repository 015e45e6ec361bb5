/* The ascents that a player has finished, which decide the perks, kits and tiers that are open. */
#ifndef BREAKOUT_STORE_ASCENTS_H
#define BREAKOUT_STORE_ASCENTS_H

#include "game/ascent/ascent.h"
#include "store/profile.h"

typedef struct Ascents {
    int entries; /* one for each ascent, and a second if it did more after the summit */
    int played_in_edition_0;
    int most_floors[TIER_COUNT]; /* cleared in one ascent of each tier */
    int feats[FEAT_COUNT];       /* how near any ascent has come to each */
    int last_kit;
} Ascents;

Ascents profile_ascents(Profile *profile);

/* As profile_ascents, but leaving out this game. */
Ascents profile_ascents_without(Profile *profile, uint64_t game);

/* For a game that has ended or reached the summit. Noting the same result again adds nothing. */
bool profile_note_ascent(Profile *profile, uint64_t game, const Player *player);

/* The start of a Climb, with only what is open set. */
Climb ascents_climb(const Ascents *ascents);

/* The tier above the highest that has been won, or the last tier. */
int ascents_highest_open_tier(const Ascents *ascents);

/* The undone feat that is nearest, as in "clear floor 6 (best 4)". Empty if all are done. */
Line ascents_next_unlock(const Ascents *ascents);

#endif
