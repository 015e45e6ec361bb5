/* Edition 0's ascent, which only its recordings and saved games use: tiers, perks and deals. */
#ifndef BREAKOUT_GAME_ASCENT_0_ASCENT_H
#define BREAKOUT_GAME_ASCENT_0_ASCENT_H

#include "game/setup/player.h"

typedef struct OldDeal {
    OldPerk cards[CARDS];
} OldDeal;

Rules old_ascent_rules(const Player *player);

/* How often it has been taken. A fusion has rank 1 once both its parts are held. */
int old_perk_rank(const Climb *climb, OldPerk perk);

bool old_ascent_is_choosing(const Game *game);
OldDeal old_ascent_deal(const Player *player, const Rules *rules);

/* Call only while old_ascent_is_choosing. */
void old_ascent_choose(Game *game, int choice);

/* Call as a floor is cleared. */
void old_ascent_reward(Game *game);

#endif
