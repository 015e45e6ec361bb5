#include "run/ticker.h"
#include "support/test.h"

TEST_EACH(input_and_load_do_not_change_the_rate_of_ticks, 3)
{
    Ticker ticker = {0};
    int ticks = 0;
    for (Micros now = MILLIS(1000); now < MILLIS(11000); now += _i == 2 ? MILLIS(50) : MILLIS(1)) {
        if (_i == 1)
            ticker_hurry(&ticker);
        while (ticker_take(&ticker, now))
            ticks++;
    }
    ASSERT_BETWEEN(ticks, 597, 602);
}
END_TEST

TEST(time_lost_to_a_stop_is_dropped)
{
    Ticker ticker = {0};
    ck_assert(ticker_take(&ticker, MILLIS(1000)));
    ck_assert(ticker_take(&ticker, MILLIS(9000)));
    ck_assert(!ticker_take(&ticker, MILLIS(9000)));
}
END_TEST
