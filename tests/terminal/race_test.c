/* Races, as a player meets them. */
#include "racing.h"

#include <signal.h>

TEST(a_race_enters_the_table_at_once_and_is_then_the_next_players_rival)
{
    put_stairs();
    ck_assert_str_eq(shell("breakout --club=club --records; ls").out.text,
                     RECORDS_HEADER "stairs.pack\n");
    ck_assert_str_eq(printed_records().err.text, "club: there is no club of that name yet\n");
    start_in_club("ann", "--race stairs.pack --record=ann.rec");
    see("Set the first time");
    serve_and_see("NEW RECORD");
    see("1st of 1");
    kill(rig->pid, SIGKILL);
    ASSERT_CONTAINS(printed_records().out.text, "stairs\t1\tnormal\tann\n");
    ASSERT_CONTAINS(shell("breakout --check ann.rec").out.text, "recording, 1 levels");

    start_in_club("bob", "--race stairs.pack");
    see("Beat ann: 0.");
    serve_and_see("A tie with ann");
    see("2nd of 2");
    type_and_see("v", "THE END");
    type_and_see("q", "FINISHED");
    see("n next level");
    type_and_see("n", "2/2 Down");
    serve_and_see("NEW RECORD");
    see("esc leave");
    ASSERT_LACKS(rig->screen, "next level");

    start("exec breakout --race=ann.rec");
    see("Beat ann.rec: 0.");
    const Result other = shell("breakout --race=ann.rec --level=2 stairs.pack");
    ck_assert_int_eq(other.status, 1);
    ck_assert_str_eq(other.err.text, "ann.rec: it is a recording of another level\n");
    ASSERT_CONTAINS(shell("breakout --club=club --race=cy stairs.pack").err.text,
                    "nobody of that name");
    ASSERT_CONTAINS(shell("breakout --race endless").err.text, "has no end");
}
END_TEST

TEST(the_map_leads_to_a_race_against_the_scripts_and_one_key_restarts)
{
    start("exec breakout");
    choose_under("Records", "Medals", "MAP");
    type_and_see("r", "(script): ");
    type_and_see("\t", "RIVALS");
    see("follower (script)");
    see("amateur (script)");
    see("autopilot (script)");
    type_and_see("\r", "space serves");
    type_and_see(" ", "you ");
    see_no("000000");
    type_and_see("r", "The clock starts");
    see("000000");
    type_and_see(ESC, "MAP");
}
END_TEST

TEST(a_levels_result_and_the_browser_lead_to_a_race)
{
    put_stairs();
    shell("mkdir -p .local/share/breakout/packs; cp stairs.pack .local/share/breakout/packs");
    start("exec breakout stairs");
    serve_and_see("tab race");
    type_and_see("\t", "Set the first time");
    type_and_see(ESC, "Continue");
    choose_under("More games", "Level packs", "PACKS");
    type_and_see("stairs" RIGHT, "Down");
    type_and_see("\t", "Set the first time");
    see("2/2 Down");
}
END_TEST

TEST(a_table_keeps_its_title_when_a_time_is_set_from_it)
{
    put_stairs();
    start_in_club("ann", "--race --level=2 stairs.pack");
    serve_and_see("NEW RECORD");
    start_in_club("bob", "--watch");
    see("THE CLUB");
    type_and_see("t", "stairs (file) 2: Down");
    type_and_see("\r", "r race");
    type_and_see("r", "Beat ann");
    serve_and_see("2nd of 2");
    type_and_see(DOWN "\tr", "Beat your best"); /* Tab leaves a result as it is */
    type_and_see(ESC, "2 players");
    ASSERT_CONTAINS(rig->screen, "stairs (file) 2: Down");
}
END_TEST

TEST(a_slow_race_and_a_guests_enter_no_table)
{
    put_stairs();
    start("exec breakout --kiosk --club=club --race stairs.pack");
    serve_and_see("a guest has no key");
    put_file(".config/breakout/settings", "breakout settings 1\nspeed: 80%\n");
    start_in_club("ann", "--race stairs.pack");
    see("A slow game sets no time.");
    serve_and_see("Not entered: a slow game");
    ck_assert_str_eq(shell("breakout --club=club --records").out.text, RECORDS_HEADER);
}
END_TEST

TEST(a_stated_lag_holds_up_no_ball_in_a_race)
{
    put_stairs();
    start("exec breakout --lag=300 --record=game stairs.pack");
    serve_and_see("LEVEL CLEARED");
    quit();
    start("exec breakout --lag=300 --record=race --race stairs.pack");
    serve_and_see("NEW RECORD");
    ck_assert_str_eq(
        shell("grep -lE '[0-9]=$' game race; grep -l '[^0-9]1[89]l' game race").out.text,
        "game\nrace\ngame\n");
}
END_TEST
