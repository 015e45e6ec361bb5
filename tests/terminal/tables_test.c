/* The tables of a club with a crowd in it. */
#include "driver.h"

/* Each of 60 players has two games of classic, and p40 is the 21st best. */
static void put_crowd(void)
{
    shell("mkdir club; for i in $(seq 60); do for points in $i ${i}00; do\n"
          "printf '%%s\\tclassic (scoring 3)\\tnormal\\t1\\t2\\tp%%s\\t2026-03-04\\n' $points $i\n"
          "printf 'p%%s\\tp1\\t2026-02-02\\n' $i >&3\n"
          "done; done >club/scores 3>club/ladder\n"
          "printf '5\\tancient (scoring 3)\\thard\\t1\\t2\\tp40\\t2020-01-01\\n' >>club/scores");
}

TEST_EACH(a_table_has_one_row_for_each_player_scrolls_and_always_shows_your_own, 2)
{
    put_crowd();
    start_with(_i ? (RigSetup){.width = 46, .height = 19} : (RigSetup){0},
               "exec breakout --club=club --name=p40");
    choose_under("Records", "Scores", "ancient");
    const char *active = strstr(rig->screen, "classic");
    ck_assert(active && active < strstr(rig->screen, "ladder") &&
              strstr(rig->screen, "ladder") < strstr(rig->screen, "ancient"));
    type_and_see("\r", "enter watch");
    see("60 players");
    see("21  p40 (you)");
    type_and_see("\033[F", "60  p1");
    see("21  p40 (you)");
    ASSERT_LACKS(rig->screen, "p60");
    type_and_see("\r", "not kept");
    type_and_see("e", "120 games");
    type_and_see("yp", "Latest games");
    see("21st of 60");
}
END_TEST

TEST(the_ladder_scrolls)
{
    put_crowd();
    start("exec breakout --club=club --watch");
    see("THE CLUB");
    type_and_see("t", "ancient");
    type_and_see(LEFT "\r", "enter player");
    type_and_see("\033[F", "60  p1");
    type_and_see("\r", "Best results");
    type_and_see("\033[F", "t table");
    see_no("enter watch"); /* a rating has no recording */
}
END_TEST

TEST(anyone_in_the_club_can_replay_an_entry)
{
    put_file("easy.pack", "breakout pack 1\nlevel: One\nat 0 17 78: red, points 100\n");
    start("HOME=$PWD/ann exec breakout --club=club --name=ann easy.pack");
    see("serves");
    UNTIL(rig_shows(rig, "again")) {
        rig_type(rig, rig_shows(rig, "YOU WIN") ? "" : " ");
        await_silence();
    }
    quit();
    start("exec breakout --club=club --name=bob");
    choose_under("Records", "Scores", "easy, normal");
    type_and_see("\r", "enter watch");
    type_and_see("\r", "REPLAY");
}
END_TEST
