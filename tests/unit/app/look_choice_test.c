#include "app/look_choice.h"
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
