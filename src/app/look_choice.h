/*
 * Chooses the look that the link can carry. A remote terminal gets its first picture in the lean
 * look. The time that this picture takes to arrive shows whether the link can carry a richer one.
 */
#ifndef BREAKOUT_APP_LOOK_CHOICE_H
#define BREAKOUT_APP_LOOK_CHOICE_H

#include "term/pacer.h"

typedef struct LookChoice {
    bool rich;
    bool glow;
    bool palette_only; /* the link has been too slow for 24-bit colour */
    bool sparing;      /* the link is too full even for the usual lean look */
    int times_rich;    /* at most twice, so that the look cannot flip back and forth */
} LookChoice;

/* Brings the choice up to date with what is known of the link. */
void look_choice_follow(LookChoice *choice, const Pacer *pacer);

#endif
