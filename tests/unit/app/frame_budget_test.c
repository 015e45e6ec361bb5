#include "app/frame_budget.h"
#include "run/ticker.h"
#include "support/test.h"

static int frames_in_ten_seconds(int bytes)
{
    const Canvas canvas = {.width = 80, .height = 24};
    FrameBudget budget = {0};
    int frames = 0;
    for (Micros now = 0; now < 600 * TICK_TIME; now += TICK_TIME) {
        if (now < budget.next_frame)
            continue;
        frame_budget_spend(&budget, &canvas, bytes, now);
        frames++;
    }
    return frames;
}

TEST(a_rich_look_cuts_its_effects_before_its_frames_and_recovers)
{
    const Canvas canvas = {80, 24,
                           .look = look_enriched(look_for(ALL_COLOURS, CHARSET_UNICODE, 0))};
    FrameBudget budget = {0};
    Micros now = 0;
    frame_budget_spend(&budget, &canvas, 50000, now);
    ck_assert(!budget.frugal);
    for (int thrift = 0; !budget.frugal; now += TICK_TIME, thrift = budget.thrift) {
        frame_budget_spend(&budget, &canvas, 600, now);
        ck_assert(budget.thrift >= thrift && budget.next_frame == now);
    }
    frame_budget_spend(&budget, &canvas, 10, now + MILLIS(3000));
    ck_assert(!budget.frugal && budget.thrift == 0);
}
END_TEST

TEST(a_quiet_picture_is_drawn_at_every_tick_and_a_busy_one_at_every_second_or_third)
{
    ck_assert_int_eq(frames_in_ten_seconds(15), 600);
    ASSERT_BETWEEN(frames_in_ten_seconds(38), 300, 305);
    ASSERT_BETWEEN(frames_in_ten_seconds(200), 200, 205);
}
END_TEST
