/*
 * Chooses between the rich look and the lean one. A distant terminal gets its first picture in the
 * lean look, and how long that takes to arrive shows whether the link can carry the rich one.
 */
#ifndef BREAKOUT_APP_LOOK_CHOICE_H
#define BREAKOUT_APP_LOOK_CHOICE_H

#include "term/pacer.h"

typedef enum LookStage {
    STAGE_UNTRIED,
    STAGE_RICH,
    STAGE_SLOWED, /* the link was fast, and may be so again */
    STAGE_LEAN,   /* for good */
} LookStage;

typedef struct LookChoice {
    LookStage stage;
    bool has_recovered; /* it does so only once, so that the look cannot flip back and forth */
} LookChoice;

/* Returns whether the rich look suits the link, as far as it is known now. */
bool look_choice_follow(LookChoice *choice, const Pacer *pacer, Micros now);

#endif
