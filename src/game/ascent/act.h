/* What perks do on the field, such as adding a ball or calling down lightning. */
#ifndef BREAKOUT_GAME_ASCENT_ACT_H
#define BREAKOUT_GAME_ASCENT_ACT_H

#include "game/ascent/perk.h"
#include "game/objects/ball.h"

/* What a perk will do at the end of the tick. */
typedef struct PendingAct {
    Perk perk;
    Ball *ball;    /* that caused it, or NULL */
    Traits traits; /* of its trigger */
} PendingAct;

void act_carry_out(Game *game, const PendingAct *pending);

#endif
