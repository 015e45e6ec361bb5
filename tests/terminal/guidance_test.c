/* What a player is taught and offered: the first level's hints, the pause, and trying again. */
#include "driver.h"

#define SAVES ".local/state/breakout/saves"

/* No serve can miss the brick of the first level, and none can reach that of the second. */
static void start_at_the_second_level(void)
{
    put_file("two.pack", "breakout pack 1\nspeed: 200\nlevel: Easy\nat 0 17 78: red, points 100\n"
                         "level: Hard\nat 0 0 1: red\nat 0 9 78: steel\n");
    start("exec breakout --name=Ann --look=lean two.pack");
    see("serves");
    type_and_see(" ", "LEVEL CLEARED");
    see("Bricks           1     100");
    see("Spare lives      2    2000");
    type_and_see(" ", "2/2 Hard");
}

TEST_EACH(the_first_level_teaches_until_each_hint_is_followed, 2)
{
    start_with((RigSetup){.width = _i == 0 ? 80 : 46, .height = _i == 0 ? 24 : 19},
               "exec breakout --look=lean --seed=1 campaign");
    see(" ←→  move the paddle, and space serves ");
    see("☆ no ");
    ck_assert(!rig_shows(rig, "glid"));
    type_and_see(LEFT, " space  serves the ball along the dots ");
    type_and_see(" ", " AIM  catch it so the dots point at a brick ");
    type_and_see("p", "PAUSED");
    type_and_see("r", "space serves");
    ck_assert(!rig_shows(rig, "move the paddle") && !rig_shows(rig, "along the dots"));
}
END_TEST

TEST(a_player_who_serves_before_moving_is_no_longer_told_to_serve)
{
    start("exec breakout --look=lean --seed=1 campaign");
    see("move the paddle, and space serves");
    type_and_see(" ", " ←→  move the paddle  ");
}
END_TEST

TEST(a_player_who_has_cleared_the_first_level_is_not_taught_and_can_hide_the_guide)
{
    put_file(".local/state/breakout/progress", get_sample("version-1.progress").text);
    start("exec breakout --look=lean --seed=1 --level=1");
    see("space serves  ←→ move");
    see("◇");
    type_and_see("p", "PAUSED");
    choose("Settings", "SETTINGS");
    choose("aim guide", "Dots show");
    type_and_see(ESC, "PAUSED");
    choose("Map", "MAP");
    type_and_see(ESC, "PAUSED");
    type_and_see("p", "space serves");
    await_silence();
    ck_assert(!rig_shows(rig, "◇") && !rig_shows(rig, "·"));
}
END_TEST

TEST(retrying_a_later_level_starts_a_game_there_and_keeps_the_one_before)
{
    start_at_the_second_level();
    serve();
    type_and_see("p", "PAUSED");
    choose("Retry level", "000000");
    see("2/2 Hard");
    serve();
    type_and_see("pr", "serves");
    quit();
    ck_assert_str_eq(shell("grep -h '^first' " SAVES "/two-? | tr -dc 0-9").out.text, "1");
}
END_TEST

TEST_EACH(after_a_game_over_the_first_choice_is_the_level_that_was_lost, 2)
{
    start_at_the_second_level();
    lose_the_game();
    see("space retry level 2  n new game");
    type_and_see(_i == 0 ? "\r" : "n", "000000");
    see(_i == 0 ? "2/2 Hard" : "1/2 Easy");
    quit();
    ASSERT_CONTAINS(shell("breakout --scores").out.text, "level 2");
}
END_TEST

TEST(a_lost_daily_game_is_shown_by_its_row)
{
    start("exec breakout --name=Ann --look=lean --difficulty=hard daily");
    see("serves");
    lose_the_game();
    see("space try again");
    see("Ann");
    ck_assert(!rig_shows(rig, "level 1"));
    rig_type(rig, "t");
    choose_under("Records", "Scores", "Ann");
    type_and_see("\r", "  row ");
}
END_TEST

TEST_EACH(a_beaten_boss_has_its_own_screen_with_the_reward, 2)
{
    put_file("boss.pack", "breakout pack 1\nlevel: Castle: Boss\nboss: warden\nwounds: 13\nwidth: "
                          "30\nheight: 12\nat 0 8 1: steel\n"
                          "level: Garden: Next\nat 0 0 6: red\n");
    start_with((RigSetup){.width = _i == 0 ? 80 : 46, .height = _i == 0 ? 24 : 19},
               "exec breakout --seed=1 boss.pack");
    see("serves");
    type_and_see(" ", "You have beaten the Warden");
    see("points, a life");
    see("The Garden");
    type_and_see(" ", "Boss beaten");
    type_and_see(" ", "2/2");
}
END_TEST
