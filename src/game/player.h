/* What a player carries from one level to the next. */
#ifndef BREAKOUT_GAME_PLAYER_H
#define BREAKOUT_GAME_PLAYER_H

#include "game/rules.h"

enum { ASCENT_FLOORS = 9 };

/* All zero outside an ascent. */
typedef struct Climb {
    int tier;     /* from 1 */
    int unlocked; /* perks are dealt whose `unlock` is at most this */
    int deals;    /* earned, and not yet used */
    int deals_used;
    int taken[ASCENT_FLOORS - 1]; /* the Perk chosen after each floor */
} Climb;

typedef struct Player {
    uint64_t seed;
    int edition; /* of the rules, which stays the same until the game ends */
    Difficulty difficulty;
    int level_index; /* the level's number from 0, which keeps counting when a pack repeats */
    int lap;         /* how often the pack has repeated */
    int depth;       /* how many rows have descended */
    int lives;
    bool resumed; /* the level goes on from a snapshot, and was not played from its start */
    int64_t score;
    Climb climb;
} Player;

/* All but the edition and the difficulty, which a file states for the game as a whole. */
Record player_record(Player *player);

#endif
