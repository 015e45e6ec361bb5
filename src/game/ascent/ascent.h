/* The rules of an ascent that span its floors: the tiers, the perks held, and the choice of one. */
#ifndef BREAKOUT_GAME_ASCENT_ASCENT_H
#define BREAKOUT_GAME_ASCENT_ASCENT_H

#include "game/player.h"

enum { TIER_COUNT = 6, ALL_UNLOCKED = 3, CARDS = 3 };

/* An Input's `choice` is a card's number from 1, or one of these. */
enum { NO_CHOICE = 0, DEAL_AGAIN = CARDS + 1 };

typedef struct TierInfo {
    const char *help; /* what it adds to the tiers below it */
    Change changes[MAX_CHANGES];
} TierInfo;

/* The first tier is at index 0. */
extern const TierInfo TIERS[TIER_COUNT];

/* A player at the foot of an ascent. */
Player ascent_player(uint64_t seed, Difficulty difficulty, int tier, int unlocked);

/* Those of the difficulty, as changed by the player's tier and perks. */
Rules rules_of(const Player *player);

/* How often it has been taken. A fusion has rank 1 once both its parts are held. */
int perk_rank(const Climb *climb, Perk perk);

/* The fusion that taking this perk would complete, or PERK_NONE. */
Perk perk_completes(const Climb *climb, Perk perk);

typedef struct Deal {
    Perk cards[CARDS];
} Deal;

/* Whether the floor has been cleared, and a perk is still to be chosen. */
bool ascent_is_choosing(const Game *game);

/* It takes nothing from the game's random stream, so leaving and continuing changes no card. */
Deal ascent_deal(const Player *player, const Rules *rules);

/* Call as a level is cleared. */
void ascent_reward(Game *game);

/* Does nothing unless the choice is open to the player. */
void ascent_choose(Game *game, int choice);

/* What a script does when it chooses as well as it can. */
int ascent_best_choice(const Game *game);

#endif
