/* A round of versus between two scripts, in memory. */
#ifndef BREAKOUT_SUPPORT_DUEL_H
#define BREAKOUT_SUPPORT_DUEL_H

#include "run/versus_round.h"

typedef struct Duellist {
    Skill skill;
    int round_trip; /* in ticks: it acts this much later, and has the late catch for as long */
} Duellist;

typedef struct DuelResult {
    int winner; /* 0 or 1 */
    int ticks;
    int deficit; /* the most rows by which the winner's bricks were lower than the loser's */
    int rows_sent;
} DuelResult;

DuelResult duel(Duellist first, Duellist second, uint64_t seed);

#endif
