/* Publishing a pack, and finding it in the news and in the browser. */
#include "racing.h"

TEST(a_pack_is_published_once_it_is_cleared_and_others_find_play_like_and_beat_it)
{
    put_stairs();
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
    ASSERT_CONTAINS(printed_records().out.text, "stairs\t1\tnormal\tann\nstairs\t2\tnormal\tann\n");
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
    see_no("CLUB");
    ck_assert_str_eq(shell("breakout --club=club --records").out.text, RECORDS_HEADER);
    ck_assert_int_eq(shell("breakout --club=club --withdraw=stairs").status, 1);
}
END_TEST

TEST(the_times_of_a_file_are_marked_if_a_published_pack_has_its_name)
{
    put_stairs();
    start_in_club("ann", "--race stairs.pack");
    serve_and_see("NEW RECORD");
    put_file("stairs.pack", "breakout pack 1\nlevel: Other\nat 0 12 78: blue\n");
    start_in_club("bob", "--publish=stairs.pack");
    serve_and_see("PUBLISHED");
    ASSERT_CONTAINS(printed_records().out.text,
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
