#include "driver.h"

#define SETTINGS_FILE ".config/breakout/settings"

TEST(the_settings_slow_a_saved_game_and_it_stays_out_of_the_ordinary_table)
{
    put_file("one.pack", "breakout pack 1\nlevel: One\nspeed: 50\n|r------------|\n");
    start("exec breakout --name=Ann one.pack");
    see("serves");
    serve();
    type_and_see("p", "PAUSED");
    type_and_see("t", "Continue");
    choose("Settings", "SETTINGS");
    choose("speed", "50%");
    type_and_see(ESC, "Continue");
    choose("Continue", "One (slow)");
    see("one is cleared");
    type_and_see(" ", "Ann");
    quit();
    const Result scores = shell("breakout --scores");
    ASSERT_CONTAINS(scores.out.text, "one (slow), normal\n");
    ASSERT_LACKS(scores.out.text, "one, normal");
}
END_TEST

TEST(practice_is_named_in_play)
{
    put_file(SETTINGS_FILE, "breakout settings 1\npractice: on\n");
    start("exec breakout campaign");
    see("Gatehouse (practice)");
}
END_TEST
