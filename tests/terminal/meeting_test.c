/* Finding a rival, private rooms, and watching a match. */
#include "driver.h"

TEST_EACH(someone_who_waits_plays_meanwhile_and_is_told_when_a_rival_comes, 2)
{
    const bool private = _i;
    Rig *ann = come_in("ann", private ? "--versus=.den" : "--versus", "play meanwhile");
    type_and_see("p", "You will be told");
    choose("Campaign", "1/30");
    serve();
    type_and_see("p", "PAUSED");
    if (private) {
        come_in("bob", "--versus=.den", "bob (you)");
    } else {
        come_in("bob", "", "ann is waiting for a match");
        type_and_see("2", "ann has been called");
    }
    rig = ann;
    see("bob is here for a match");
    type_and_see("\t", "ann (you)");
    see("bob");
    type_and_see(ESC, "Continue");
}
END_TEST

TEST(a_private_room_is_not_listed_offered_or_watched)
{
    Rig *ann = come_in("ann", "--watch", "THE CLUB");
    choose("Private room", "friends join the room .");
    const Line room = line_format("%.6s", strstr(rig->screen, "the room .") + strlen("the room "));
    come_in("cy", "--watch", "in a private room");
    ASSERT_LACKS(rig->screen, room.text);
    choose("Play versus", "ROOM 1");
    ASSERT_LACKS(rig->screen, "ann");
    come_in("bob", line_format("--versus=%s", room.text).text, "ann");
    rig_type(ann, " ");
    type_and_see(" ", "Round 1");
    come_in("dee", "--watch=ann", "ann is in a private room.");
}
END_TEST

TEST(a_watcher_sees_every_field_and_the_winner_even_after_their_player_is_out)
{
    Rig *ann = come_in("ann", "--versus=den", "ann (you)");
    Rig *bob = come_in("bob", "--versus=den", "ann");
    Rig *cy = come_in("cy", "--versus=den", "bob");
    come_in("dee", "--watch=bob", "between matches");
    rig_type(ann, " ");
    rig_type(bob, " ");
    rig_type(cy, " ");
    see("bob: Versus, round 1");
    see("ann ○○");
    see("cy ○○");
    type_and_see(LEFT, "ann: Versus");
    type_and_see(RIGHT, "bob: Versus");
    rig_hang_up(bob);
    see("cy: Versus");
    see("LEFT");
    rig_hang_up(cy);
    see("ann wins the match");
}
END_TEST

TEST(someone_who_joins_in_mid_round_sees_it_as_it_stands)
{
    Rig *ann = come_in("ann", "--versus=den", "ann (you)");
    come_in("bob", "--versus=den", "ann");
    rig_type(ann, " ");
    type_and_see(" ", "0:01");
    come_in("cy", "--versus=den", "You play in the next match");
    see("ann: Versus");
    ASSERT_LACKS(rig->transcript, "Round 1");
}
END_TEST

TEST(leaving_a_match_against_the_computer_loses_it_and_its_recording_names_the_script)
{
    come_in("ann", "--versus", "ann (you)");
    type_and_see(" ", "0:01");
    ASSERT_CONTAINS(shell("grep -l '^script: amateur' club/games/* | wc -l").out.text, "1");
    type_and_see(ESC, "FORFEIT?");
    type_and_see("y", "Settings");
    ASSERT_CONTAINS(get_file("club/ladder").text, "\ncomputer: fair\tann\t");
}
END_TEST

TEST(a_watcher_is_told_of_a_pause_and_outstays_the_idle_limit)
{
    Rig *ann = come_in("ann", "classic", "serves");
    serve();
    type_and_see("p", "PAUSED");
    come_in("bob", "--kiosk --idle=2 --watch=ann", "WATCHING");
    const Micros past_the_limit = clock_now() + MILLIS(2500);
    see("paused");
    UNTIL(clock_now() > past_the_limit) {
    }
    rig_hang_up(ann);
    see("ann is not here.");
    ck_assert_int_eq(finish(), 0);
}
END_TEST

TEST(the_home_screen_shows_the_hosts_message_and_follows_who_is_here)
{
    put_file("club/message", "Cup night is \033[31mFriday.\n");
    Rig *ann = come_in("ann", "", "Friday.");
    ASSERT_LACKS(rig->transcript, "\033[31mFriday");
    come_in("bob", "", "Here now: ann");
    rig = ann;
    see("Here now: bob");
    type_and_see("1", "THE CLUB");
}
END_TEST
