/* Races, publishing and the news, as a player meets them. */
#include "driver.h"

#include <signal.h>

#define HEADER "pack\tlevel\tdifficulty\tname\tseconds\tdate\n"

/* A serve clears each level. */
static void put_pack(void)
{
    put_file("stairs.pack", "breakout pack 1\nname: Stairwell\nlevel: Up\nat 0 12 78: red\n"
                            "level: Down\nat 0 13 78: blue\n");
}

static void start_in_club(const char *name, const char *arguments)
{
    start(line_format("exec breakout --club=club --name=%s %s", name, arguments).text);
}

static void serve_and_see(const char *text)
{
    see("space serves");
    type_and_see(" ", text);
}

static Result records(void)
{
    return shell("breakout --club=club --records | cut -f1-4");
}

TEST(a_race_enters_the_table_at_once_and_is_then_the_next_players_rival)
{
    put_pack();
    ck_assert_str_eq(shell("breakout --club=club --records; ls").out.text, HEADER "stairs.pack\n");
    ck_assert_str_eq(records().err.text, "club: there is no club of that name yet\n");
    start_in_club("ann", "--race stairs.pack --record=ann.rec");
    see("Set the first time");
    serve_and_see("NEW RECORD");
    see("1st of 1");
    kill(rig->pid, SIGKILL);
    ASSERT_CONTAINS(records().out.text, "stairs\t1\tnormal\tann\n");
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
    UNTIL(!rig_shows(rig, "000000")) {
    }
    type_and_see("r", "The clock starts");
    see("000000");
    type_and_see(ESC, "MAP");
}
END_TEST

TEST(a_levels_result_and_the_browser_lead_to_a_race)
{
    put_pack();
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
    put_pack();
    start_in_club("ann", "--race --level=2 stairs.pack");
    serve_and_see("NEW RECORD");
    start_in_club("bob", "--watch");
    see("THE CLUB");
    type_and_see("t", "stairs (file) 2: Down");
    type_and_see("\r", "r race");
    type_and_see("r", "Beat ann");
    serve_and_see("2nd of 2");
    type_and_see(ESC, "2 players");
    ASSERT_CONTAINS(rig->screen, "stairs (file) 2: Down");
}
END_TEST

TEST(a_slow_race_and_a_guests_enter_no_table)
{
    put_pack();
    start("exec breakout --kiosk --club=club --race stairs.pack");
    serve_and_see("a guest has no key");
    put_file(".config/breakout/settings", "breakout settings 1\nspeed: 80%\n");
    start_in_club("ann", "--race stairs.pack");
    see("A slow game sets no time.");
    serve_and_see("Not entered: a slow game");
    ck_assert_str_eq(shell("breakout --club=club --records").out.text, HEADER);
}
END_TEST

TEST(a_stated_lag_holds_up_no_ball_in_a_race)
{
    put_pack();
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

TEST(a_pack_is_published_once_it_is_cleared_and_others_find_play_like_and_beat_it)
{
    put_pack();
    start_in_club("ann", "--publish=stairs.pack");
    serve_and_see("1 of 2 cleared");
    quit();
    ASSERT_LACKS(shell("breakout --club=club --list").out.text, "stairs");
    start_in_club("ann", "--publish=stairs.pack");
    serve_and_see("1 of 2 cleared");
    serve_and_see("PUBLISHED");
    type_and_see("\r", "Settings");
    quit();
    shell("rm stairs.pack");
    ASSERT_CONTAINS(shell("breakout --club=club --list").out.text,
                    "stairs\tpack\t2\tpublished by ann\n");
    ASSERT_CONTAINS(records().out.text, "stairs\t1\tnormal\tann\nstairs\t2\tnormal\tann\n");
    start_in_club("bob", "--race=ann --level=2 stairs");
    see("Beat ann");

    start_in_club("bob", "");
    see("ann published Stairwell");
    type_and_see("1", "1/2 Up");
    serve_and_see("LEVEL CLEARED");
    type_and_see(" ", "2/2 Down");
    serve_and_see("CLEARED");
    UNTIL(shell("ls club/tables-1/cleared-0/*").status == 0) {
    }
    start_in_club("bob", "");
    choose_under("More games", "Players' packs", "1 played, 0 liked");
    ASSERT_LACKS(rig->transcript, "ann published");
    click_and_see("+ like", "1 played, 1 liked");
    type_and_see("/", "MOST PLAYED");
    type_and_see("!", "No pack has that");

    start_in_club("ann", "");
    see("bob cleared your pack");
    choose_under("More games", "Players' packs", "! withdraw");
    type_and_see("!", "WITHDRAW THIS PACK?");
    type_and_see("y", "BUILT IN");
    UNTIL(!rig_shows(rig, "CLUB")) {
    }
    ck_assert_str_eq(shell("breakout --club=club --records").out.text, HEADER);
    ck_assert_int_eq(shell("breakout --club=club --withdraw=stairs").status, 1);
}
END_TEST

TEST(the_times_of_a_file_are_marked_if_a_published_pack_has_its_name)
{
    put_pack();
    start_in_club("ann", "--race stairs.pack");
    serve_and_see("NEW RECORD");
    put_file("stairs.pack", "breakout pack 1\nlevel: Other\nat 0 12 78: blue\n");
    start_in_club("bob", "--publish=stairs.pack");
    serve_and_see("PUBLISHED");
    ASSERT_CONTAINS(records().out.text,
                    "\nstairs\t1\tnormal\tbob\nstairs (file)\t1\tnormal\tann\n");
}
END_TEST

TEST(the_host_withdraws_a_pack)
{
    put_file("one.pack", "breakout pack 1\nname: \033]0;x\007\nlevel: \033[2J\nat 0 12 78: red\n");
    start_in_club("ann", "--publish=one.pack");
    serve_and_see("PUBLISHED");
    start_in_club("bob", "");
    see("ann published ?]0;x?");
    ck_assert_int_eq(shell("breakout --club=club --withdraw=one").status, 0);
    type_and_see("1", "has been withdrawn");
    ASSERT_LACKS(shell("breakout --club=club --list").out.text, "one");
}
END_TEST

TEST(a_visitor_with_a_key_edits_in_their_own_folder_and_publishes_from_there)
{
    put_file("login", "publickey ssh-ed25519 AAAAC3NzaC1lZDI1NTE5\n");
    start("SSH_USER_AUTH=login exec breakout --kiosk --club=club");
    choose_under("More games", "Editor", "10 packs of 256 KiB");
    ASSERT_LACKS(rig->screen, "A file");
    type_and_see("\r", "A NAME FOR THE PACK");
    type_and_see("../My Hall\r", "Saving will write my-hall.pack");
    type_and_see("A", "cannot open the host's files");
    type_and_see("U", "nothing to break");
    type_and_see("q", "Editor");
    shell("printf 'breakout pack 1\\nname: Hall\\nlevel: A\\nat 0 12 78: red\\n' | "
          "tee club/visitors/*/packs/my-hall.pack");
    choose("Editor", "yours");
    type_and_see("m\r", "Saving will write");
    type_and_see("U", "YOUR NAME");
    type_and_see("ann\r", "0 of 1 cleared");
    serve_and_see("The club has it as 'hall'");
    type_and_see("\r", "my-hall.pack");
    type_and_see("q", "Editor");
    choose("Editor", "yours");
    type_and_see("d\r", "Choose the pack to delete.");
    type_and_see("m\r", "DELETE THIS PACK?");
    type_and_see("y", "10 packs of 256 KiB");
    ck_assert_str_eq(shell("find . -name '*.pack'; ls -d .local").out.text, "");
    ASSERT_CONTAINS(shell("breakout --club=club --list").out.text, "published by ann");
}
END_TEST
