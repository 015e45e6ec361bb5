/* The lobby, watching, and what the club's folder may hold. */
#include "driver.h"

TEST(the_lobby_shows_people_rooms_and_the_message)
{
    put_file("club/message", "Cup night is \033[31mFriday.\r\n");
    start_beside((RigSetup){0}, "exec breakout --club=club --name=ann classic");
    Rig *waiting = start_beside((RigSetup){0}, "exec breakout --club=club --name=bob --versus=den");
    start_beside((RigSetup){0}, "exec breakout --club=club --watch");
    static const char *const SHOWN[] = {"YOU AND 2 MORE", "classic, level 1", "Room den",
                                        "1 of 8, waiting", "Friday."};
    for (int i = 0; i < COUNT_OF(SHOWN); i++)
        see(SHOWN[i]);
    ASSERT_LACKS(rig->transcript, "\033[31mFriday");
    rig_hang_up(waiting);
    see("YOU AND 1 MORE");
    ASSERT_LACKS(rig->screen, "Room den");
}
END_TEST

TEST(a_game_is_watched_in_the_watchers_own_look_until_the_player_refuses)
{
    Rig *player = come_in("ann", "classic", "serves");
    Rig *watcher = start_beside((RigSetup){.width = 162, .height = 48},
                                "exec breakout --club=club --watch=Ann --ascii");
    see("WATCHING");
    see("000000");
    start_beside((RigSetup){0}, "exec breakout --club=club --watch=ann");
    rig = player;
    see("2 watching");
    rig_type(rig, " ");
    see_no("000000");
    type_and_see("p", "PAUSED");
    char score[7] = "";
    memcpy(score, strstr(rig->screen, "00"), 6);
    rig = watcher;
    see(score);
    ASSERT_CONTAINS(rig->screen, "================");

    rig_type(player, "v");
    see("ann would rather not be watched.");
    rig_type(player, "v");
    see(score);
    rig_hang_up(player);
    see("ann is not here.");
}
END_TEST

TEST(a_full_club_turns_the_next_one_away_until_a_seat_is_free)
{
    Rig *first = start_beside((RigSetup){0}, "exec breakout --club=club --seats=1");
    see("Settings");
    start_beside((RigSetup){0}, "exec breakout --club=club --seats=1");
    ck_assert_int_eq(finish(), 1);
    see("the club is full");
    rig = first;
    quit();
    start_beside((RigSetup){0}, "exec breakout --club=club --seats=1");
    see("Settings");
}
END_TEST

TEST(what_the_game_makes_is_as_open_as_the_groups_folder)
{
    ck_assert_int_eq(shell("install -d -m 2770 club").status, 0);
    start("umask 077; exec breakout --club=club --versus");
    see("open seat");
    type_and_see(" ", "Round 1");
    const Result closed = shell(
        "find club ! -perm -660 -o -perm -004; test -f club/games/$(ls club/games | head -1)");
    ck_assert_int_eq(closed.status, 0);
    ck_assert_str_eq(closed.out.text, "");
}
END_TEST

/* Each is a command that takes a name. */
static const char *const JUNK[] = {
    "ln -s $PWD/outside/file",
    "ln -s $PWD/outside",
    "ln -s $PWD/outside/new",
    "ln outside/file",
    "mkfifo",
    "truncate -s 4G",
    "cp /bin/sh",
};

static void assert_nothing_was_written_outside(void)
{
    const Result outside = shell("ls outside; cat outside/file");
    ck_assert_str_eq(outside.out.text, "file\n");
}

TEST_EACH(nothing_in_the_folder_breaks_a_game_or_makes_it_write_elsewhere, COUNT_OF(JUNK))
{
    put_file("outside/file", "");
    start("exec breakout --club=club --versus=den");
    see("open seat");
    const Result room = shell("cd club; printf %%s rooms/*");
    quit();
    const Result made =
        shell("set -e; rm -r club; mkdir -p club/rooms club/here\n"
              "for name in scores ladder names barred message visitors games here/1 here/x %s; do\n"
              "%s club/$name; done; echo 'publickey ssh-ed25519 AAAA' >auth",
              room.out.text, JUNK[_i]);
    ck_assert_msg(made.status == 0, "%.500s", made.err.text);

    start("SSH_USER_AUTH=auth exec breakout --kiosk --club=club");
    choose("Who is here", "THE CLUB");
    type_and_see(DOWN "\r", "ROOM");
    type_and_see("den\r", "YOUR NAME");
    type_and_see(ESC, "open seat");
    type_and_see(" ", "0:01");
    assert_nothing_was_written_outside();
    quit();
    assert_nothing_was_written_outside();
}
END_TEST

TEST_EACH(junk_in_a_visitors_own_folder_gets_a_warning_and_leads_no_write_elsewhere, COUNT_OF(JUNK))
{
    put_file("outside/file", "");
    put_file("auth", "publickey ssh-ed25519 YWJj\n");
    const Result made =
        shell("set -e; home=club/visitors/ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD_YfIAFa0\n"
              "mkdir -p $home; for name in settings progress results ascents saves recordings; do\n"
              "%s $home/$name; done",
              JUNK[_i]);
    ck_assert_msg(made.status == 0, "%.500s", made.err.text);
    start("SSH_USER_AUTH=auth exec breakout --kiosk --club=club");
    see("Warning");
    choose("Campaign", "1/30");
    serve();
    type_and_see("gp", "PAUSED");
    quit();
    assert_nothing_was_written_outside();
}
END_TEST
