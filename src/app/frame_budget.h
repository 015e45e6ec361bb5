/*
 * Keeps each look within its bytes a second. While little moves, every tick is drawn. When more
 * changes than the look allows, effects are first cut down, and then some ticks are not drawn.
 */
#ifndef BREAKOUT_APP_FRAME_BUDGET_H
#define BREAKOUT_APP_FRAME_BUDGET_H

#include "base/clock.h"
#include "view/paint/canvas.h"

typedef struct FrameBudget {
    Micros paid_until; /* when the bytes sent so far will have been paid for */
    Micros next_frame;
    unsigned frames; /* drawn while over the budget */
    int thrift;      /* this member and the next are copied into the Look */
    bool frugal;
} FrameBudget;

void frame_budget_spend(FrameBudget *budget, const Canvas *canvas, int bytes, Micros now);

#endif
