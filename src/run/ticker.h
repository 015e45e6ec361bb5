/* When ticks are due. Pure logic over the clock it is given. */
#ifndef BREAKOUT_RUN_TICKER_H
#define BREAKOUT_RUN_TICKER_H

#include "base/clock.h"
#include "game/engine/units.h"

#include <stdbool.h>

#define TICK_TIME ((MILLIS(1000) + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND)

typedef struct Ticker {
    bool running;
    Micros next;
    bool hurried;
    int percent; /* of the usual rate; 0 means 100 */
} Ticker;

/* Takes a tick if one is due, starting the ticker if it was stopped. */
bool ticker_take(Ticker *ticker, Micros now);
void ticker_stop(Ticker *ticker);

/*
 * Call when input arrives. The next tick may then come up to one tick early, at no change of rate.
 */
void ticker_hurry(Ticker *ticker);

Micros ticker_deadline(const Ticker *ticker);

#endif
