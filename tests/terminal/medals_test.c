#include "driver.h"

#define RESULTS ".local/state/breakout/results"
#define PROGRESS ".local/state/breakout/progress"

static void put_two_levels(void)
{
    put_file("two.pack", "breakout pack 1\npar: 60\ncombo: 5\n"
                         "level: First\n|r------------|\nlevel: Second\n|g------------|\n");
}

TEST(a_result_stays_until_a_key_and_compares_with_the_best)
{
    put_two_levels();
    put_file(RESULTS, "breakout results 2\n7\t1\tlevels\tno\ttwo\t1\t0\t0\t\tnone\t0\tnormal\t1\t"
                      "99999\t7200\t1\t1\t5\t4\tcleared\n");
    start("exec breakout --name=Ann two.pack");
    see("serves");
    type_and_see(" ", "LEVEL CLEARED");
    see("beats 99999");
    see("beats 2:00");
    see("new medal");
    see("won before");
    rig_type(rig, "ad,.");
    rig_pump_for(rig, MILLIS(3000));
    ck_assert(rig_shows(rig, "LEVEL CLEARED"));

    type_and_see(RIGHT RIGHT "\r", "serves");
    see("1/2 First");
    type_and_see(" ", "won again");
    type_and_see("x", "2/2 Second");
    type_and_see(" ", "new medal");
    type_and_see("\r", "two is cleared");
    see("levels           2");
    see("medals           4");
    type_and_see(" ", "Ann");
    quit();
    const Result left =
        shell("tail -n3 " RESULTS " | cut -f2,19,20; ls .local/state/breakout/saves");
    ck_assert_str_eq(left.out.text, "1\t3\tcleared\n1\t3\tcleared\n2\t3\twon\n");
}
END_TEST

TEST(a_hang_up_at_a_result_comes_back_to_it)
{
    put_two_levels();
    start("exec breakout two.pack");
    see("serves");
    type_and_see(" ", "new medal");
    start("exec breakout");
    choose("Continue", "new medal");
    rig_mouse(rig, 0, 1, 1);
    see("2/2 Second");
    ck_assert_int_eq(shell("test $(grep -c cleared " RESULTS ") = 1").status, 0);
}
END_TEST

TEST_EACH(version_1_progress_opens_its_levels_on_the_map, 2)
{
    put_file(PROGRESS, get_sample("version-1.progress").text);
    put_file(RESULTS, get_sample("version-1.results").text);
    start("exec breakout");
    choose_under("Records", "Medals", "Garden: Weeds");
    see("4/30");
    ck_assert(!rig_shows(rig, "12400")); /* medals stay won, but points belong to their edition */
    if (_i == 0) {
        type_and_see(DOWN RIGHT UP, "Castle: Pennants");
        type_and_see(RIGHT "\r", "3/30");
    } else {
        rig_mouse(rig, 0, 24, 9);
        rig_mouse(rig, 35, 12, 3);
        see("Castle: Gatehouse");
        rig_mouse(rig, 0, 12, 9);
        see("11/30");
    }
    see("serves");
}
END_TEST

TEST(the_statistics_sum_the_results)
{
    put_file(RESULTS, get_sample("version-1.results").text);
    start("exec breakout");
    choose_under("Records", "Statistics", "4 of 90");
    see("bricks broken                222");
    see("time in play                4:08");
}
END_TEST
