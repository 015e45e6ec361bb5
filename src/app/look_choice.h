/*
 * Chooses between the rich look and the lean one. A distant terminal gets its first picture in the
 * lean look, and how long that takes to arrive shows whether the link can carry the rich one.
 */
#ifndef BREAKOUT_APP_LOOK_CHOICE_H
#define BREAKOUT_APP_LOOK_CHOICE_H

#include "term/pacer.h"

typedef struct LookChoice {
    bool rich;
    bool sparing;   /* the link is too full even for the usual lean look */
    int times_rich; /* at most twice, so that the look cannot flip back and forth */
} LookChoice;

/* Brings the choice up to date with what is known of the link. */
void look_choice_follow(LookChoice *choice, const Pacer *pacer);

#endif
