#include "app/frame_budget.h"
#include "app/look_choice.h"
#include "run/ticker.h"
#include "support/test.h"

#define ROUND_TRIP MILLIS(100)

typedef struct Trial {
    Pacer pacer;
    LookChoice choice;
    Micros now;
} Trial;

static Trial connect_in(Micros round_trip)
{
    Trial trial = {pacer_start(0, 0, MILLIS(1000)), .now = MILLIS(1000) + round_trip};
    pacer_reply(&trial.pacer, trial.now);
    return trial;
}

static bool is_rich(Trial *trial)
{
    look_choice_follow(&trial->choice, &trial->pacer);
    return trial->choice.rich;
}

static bool is_rich_after_picture(Trial *trial, Micros late)
{
    ck_assert(pacer_frame_sent(&trial->pacer, 340, trial->now));
    trial->now += ROUND_TRIP + late;
    pacer_reply(&trial->pacer, trial->now);
    return is_rich(trial);
}

TEST(a_local_terminal_is_rich_from_its_first_picture_and_a_silent_one_is_lean)
{
    Trial local = connect_in(MILLIS(1));
    ck_assert(is_rich(&local));
    Trial silent = {pacer_start(0, 0, 0), .now = MILLIS(5000)};
    ck_assert(!is_rich(&silent));
}
END_TEST

TEST(a_link_stays_lean_until_a_picture_arrives_quickly)
{
    Trial trial = connect_in(ROUND_TRIP);
    ck_assert(!is_rich(&trial) && !is_rich_after_picture(&trial, MILLIS(300)));
    ck_assert(!trial.choice.sparing && is_rich_after_picture(&trial, MILLIS(50)));
}
END_TEST

TEST(only_a_fast_link_glows_and_one_that_slows_gives_up_the_glow_and_then_24_bit_colour)
{
    Trial trial = connect_in(ROUND_TRIP);
    ck_assert(is_rich_after_picture(&trial, MILLIS(50)) && !trial.choice.glow);
    ck_assert(is_rich_after_picture(&trial, MILLIS(10)) && trial.choice.glow);
    for (int i = 0; i < 40; i++)
        ck_assert(is_rich_after_picture(&trial, MILLIS(60)));
    ck_assert(!trial.choice.glow && !trial.choice.palette_only);
    for (int i = 0; i < 40; i++)
        ck_assert(is_rich_after_picture(&trial, MILLIS(200)));
    ck_assert(trial.choice.palette_only);
}
END_TEST

TEST(a_terminal_that_is_only_busy_stays_rich)
{
    Trial trial = connect_in(MILLIS(1));
    ck_assert(is_rich(&trial));
    for (int i = 0; i < 40; i++)
        ck_assert(is_rich_after_picture(&trial, MILLIS(100)));
    ck_assert(pacer_slow(&trial.pacer));
}
END_TEST

TEST(a_fast_link_that_slows_turns_lean_and_turns_back_only_once)
{
    Trial trial = connect_in(ROUND_TRIP);
    ck_assert(!is_rich(&trial) && is_rich_after_picture(&trial, MILLIS(20)));
    for (int time = 0; time < 2; time++) {
        ck_assert(!is_rich_after_picture(&trial, MILLIS(7000)));
        ck_assert(trial.choice.sparing && !is_rich_after_picture(&trial, 0));
        trial.now += MILLIS(100000);
        ck_assert_int_eq(is_rich_after_picture(&trial, 0), time == 0);
    }
}
END_TEST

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
