/* The ascents that a player has finished, which decide the perks, kits and tiers that are open. */
#ifndef BREAKOUT_STORE_ASCENTS_H
#define BREAKOUT_STORE_ASCENTS_H

#include "game/ascent/ascent.h"
#include "store/profile.h"

typedef struct Ascents {
    int played;
    int played_in_edition_0;
    int most_floors[TIER_COUNT]; /* cleared in one ascent of each tier */
    int feats[FEAT_COUNT];       /* how near any ascent has come to each */
    int last_kit;
} Ascents;

Ascents profile_ascents(Profile *profile);

/* As profile_ascents, but leaving out this game. */
Ascents profile_ascents_without(Profile *profile, uint64_t game);

/* For a game that has ended or reached the summit. It is counted only once, however often this is
 * called. */
bool profile_note_ascent(Profile *profile, uint64_t game, const Player *player);

/* The start of a Climb, with only what is open set. */
Climb ascents_climb(const Ascents *ascents);

/* The tier above the highest that has been won, or the last tier. */
int ascents_highest_open_tier(const Ascents *ascents);

/* The feat that the player has come nearest to without doing it, or FEAT_NONE if all are done. */
Feat ascents_nearest_feat(const Ascents *ascents);

/* As in "clear floor 6 (best 4)". It is empty if all is open. */
Line ascents_next_unlock(const Ascents *ascents);

#endif
