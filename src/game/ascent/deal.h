/* What happens between two floors of an ascent: the reward, the deal, and the choice of a door. */
#ifndef BREAKOUT_GAME_ASCENT_DEAL_H
#define BREAKOUT_GAME_ASCENT_DEAL_H

#include "game/ascent/ascent.h"

/* An Input's `choice`. Edition 0 has only the cards and REROLL. */
enum {
    NO_CHOICE,
    TAKE_CARD, /* plus the card's index */
    REROLL = TAKE_CARD + CARDS,
    SKIP_DEAL,
    CLIMB_ON,
    RETIRE,
    TAKE_DOOR,                     /* plus the door's index */
    SWAP_CARD = TAKE_DOOR + DOORS, /* plus SLOTS times the card's index, plus the slot given up */
    LAST_CHOICE = SWAP_CARD + CARDS * SLOTS - 1,
};

/* The player gets one reroll for each BRICKS_PER_REROLL bricks that are left at the target. */
enum { BRICKS_PER_REROLL = 40 };

typedef struct Deal {
    Perk cards[CARDS];
    int count;
} Deal;

/* Dealing does not use the game's random stream, so leaving and continuing changes no card. */
Deal ascent_deal(const Player *player);

/* Whether the player must give up another perk to take this one. */
bool climb_must_swap_for(const Climb *climb, Perk perk);

/*
 * Raises the perk's rank, fuses it, or puts it in a free slot. If none of those is possible, it
 * replaces the perk in `slot`. Returns the slot that it ends up in.
 */
int climb_take(Climb *climb, Perk perk, int slot);

/* How many doors lead to the next floor. */
int ascent_door_count(const Player *player);

/* Gives the floor's rewards, and sets the first choice. */
void ascent_reward(Player *player, int bricks_left);

/* Whether the floor has been cleared, and something is still to be chosen. */
bool ascent_is_choosing(const Game *game);

/* Does nothing unless the choice is open to the player. */
void ascent_choose(Game *game, int choice);

#endif
