#include "run/ticker.h"

/* A short delay is made up for. After a longer one the player would only see the ball jump. */
#define LONGEST_CATCH_UP MILLIS(200)

static Micros tick_time(const Ticker *ticker)
{
    return ticker->percent > 0 ? TICK_TIME * 100 / ticker->percent : TICK_TIME;
}

bool ticker_take(Ticker *ticker, Micros now)
{
    /* `next` is kept across a stop, so that stopping and starting gains no ticks. */
    if (now > ticker->next + (ticker->running ? LONGEST_CATCH_UP : 0))
        ticker->next = now;
    ticker->running = true;
    if (now < ticker_deadline(ticker))
        return false;
    ticker->next += tick_time(ticker);
    ticker->hurried = false;
    return true;
}

void ticker_stop(Ticker *ticker)
{
    ticker->running = false;
}

void ticker_hurry(Ticker *ticker)
{
    ticker->hurried = true;
}

Micros ticker_deadline(const Ticker *ticker)
{
    if (!ticker->running)
        return NEVER;
    return ticker->hurried ? ticker->next - tick_time(ticker) : ticker->next;
}
