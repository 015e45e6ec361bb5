/* What a player carries from one level to the next. */
#ifndef BREAKOUT_GAME_SETUP_PLAYER_H
#define BREAKOUT_GAME_SETUP_PLAYER_H

#include "game/ascent/perk.h"
#include "game/setup/rules.h"

enum { ASCENT_FLOORS = 9, TIER_COUNT = 6, SLOTS = 5, CARDS = 3, ALL_UNLOCKED = 3 };

/* A perk in one of the player's slots. */
typedef struct Held {
    Perk perk;
    int rank;  /* from 1 */
    int count; /* the steps that it has made */
} Held;

/* What the player must choose before the next floor, in order. Saved games hold the numbers. */
typedef enum Choosing {
    CHOOSING_NOTHING,
    CHOOSING_AT_SUMMIT, /* whether to climb on */
    CHOOSING_PERK,
    CHOOSING_DOOR,
    RETIRED, /* the player has ended the ascent at the summit */
} Choosing;

/* All zero outside an ascent. It has no padding, so that two can be compared as bytes. */
typedef struct Climb {
    int64_t points;      /* on this floor */
    int64_t best_return; /* the most that was scored from one return to the next */
    int tier;            /* from 1 */
    int kit;
    int open;     /* a bit for each Feat that was done before this ascent */
    int unlocked; /* ascents played in edition 0, up to ALL_UNLOCKED; they unlock perks */
    int rerolls;  /* earned, and not yet used */
    int rerolls_used;
    int floors; /* the number of the last floor that was cleared */
    int door;   /* that led to this floor */
    Choosing choosing;
    int picks; /* the perks still to be chosen before the next floor */
    int skips; /* the deals that were skipped */
    Held slots[SLOTS];
    int feats[FEAT_COUNT];        /* how near this ascent has come to each */
    int taken[ASCENT_FLOORS - 1]; /* in edition 0, the OldPerk chosen after each floor */
} Climb;

typedef struct Player {
    uint64_t seed;
    int edition; /* of the rules, which stays the same until the game ends */
    Difficulty difficulty;
    int level_index; /* the level's number from 0, which keeps counting when a pack repeats */
    int lap;         /* how often the pack has repeated */
    int depth;       /* how many rows have descended */
    int lives;
    int extra_lanes; /* beyond the one of a game alone */
    bool resumed;    /* the level goes on from a snapshot, and was not played from its start */
    int64_t score;
    Climb climb;
} Player;

/* The caller sets the edition. */
Player player_new(uint64_t seed, Difficulty difficulty, int level_index);

/* Whether the game is an ascent with targets, as all are after edition 0. */
static inline bool player_is_climbing(const Player *player)
{
    return player->climb.tier > 0 && player->edition > 0;
}

/* All but the edition and the difficulty, which a file states for the game as a whole. */
Record player_record(Player *player);

#endif
