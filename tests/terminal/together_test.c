#include "driver.h"

#include <signal.h>

static Rig *enter(const char *name, const char *options)
{
    return come_in(name, line_format("--seed=1 %s", options).text, "you");
}

/* The column at which the first or the last paddle begins, in ASCII. */
static int paddle_at(bool last)
{
    const char *paddle = last ? strrchr(rig->screen, '=') : strchr(rig->screen, '=');
    int column = 0;
    while (paddle && paddle[-column] != '\n')
        column++;
    return column;
}

TEST(the_game_starts_at_once_and_friends_come_and_go_in_mid_level)
{
    start_beside((RigSetup){0}, "exec breakout --club=club --name=ann --record=game");
    Rig *ann = rig;
    choose("Play together", "friends join room ann");
    type_and_see(" ", "0:01");
    Rig *bob = enter("bob", "--together");
    see("ann");
    start_beside((RigSetup){0}, "exec breakout --club=club --name=cy --watch");
    choose("Together: ann", "you");
    Rig *cy = rig;
    start_beside((RigSetup){0},
                 "SSH_ORIGINAL_COMMAND='together ann' exec breakout --kiosk --club=club");
    see("you");
    start_beside((RigSetup){0}, "exec breakout --club=club --watch=bob");
    see("player 4");
    see("esc leave");
    rig = ann;
    see("guest");
    rig_hang_up(bob);
    see("computer");
    rig_hang_up(cy);
    quit();
    ASSERT_CONTAINS(shell("breakout --check game").out.text, "recording");
    ASSERT_CONTAINS(shell("cat game").out.text, "4n"); /* the input that makes four lanes */
}
END_TEST

TEST_EACH(the_others_play_on_when_one_stalls_stops_or_dies, 6)
{
    Rig *players[] = {enter("ann", "--together=den --level=2"), enter("bob", "--together=den")};
    Rig *lost = players[_i % 2];
    const char *name = _i % 2 ? "bob" : "ann";
    const int signal = (int[]){0, SIGSTOP, SIGKILL}[_i / 2];
    rig = players[1 - _i % 2];
    rig_type(rig, " ");
    see("0:01");
    if (signal)
        kill(lost->pid, signal);
    else
        stall(lost);
    see(line_format("computer for %s", name).text);
    UNTIL(rig_shows(rig, "0:03")) {
        rig_type(rig, " ");
    }
    Rig *other = rig;
    if (signal == SIGKILL) {
        enter(name, "--together=den");
    } else if (signal == SIGSTOP) {
        kill(lost->pid, SIGCONT);
        rig = lost;
        type_and_see("", "PAUSED");
        rig_type(rig, "p");
    }
    rig = other;
    UNTIL(!signal || !rig_shows(rig, "computer")) {
    }
}
END_TEST

TEST(a_game_in_progress_is_opened_to_a_friend_and_continued_together)
{
    come_in("ann", "--seed=1 --level=2", "serves");
    type_and_see(" ", "0:01");
    type_and_see("p", "Invite a friend");
    type_and_see("i", "computer");
    Rig *ann = rig;
    enter("bob", "--together=ann");
    see("2/30");
    ASSERT_LACKS(rig->screen, "0:00");
    quit();
    rig = ann;
    quit();
    come_in("ann", "", "Your saved game: campaign");
    type_and_see("\r", "computer");
    see("2/30");
}
END_TEST

TEST_EACH(a_ball_on_its_paddle_hides_no_name_from_a_watcher, 3)
{
    static const RigSetup WINDOWS[] = {
        {.width = 80, .height = 24}, {.width = 120, .height = 36}, {.width = 170, .height = 50}};
    enter("ann", "--together");
    start_beside(WINDOWS[_i], "exec breakout --club=club --watch=ann");
    see("about to serve");
    see("player 1");
}
END_TEST

TEST(a_private_game_cannot_be_watched_is_joined_by_its_name_and_stays_private)
{
    Rig *ann = enter("ann", "--together=.den");
    type_and_see(" ", "0:01");
    start_beside((RigSetup){0}, "exec breakout --club=club --name=bob --watch");
    choose("ann", "ann is in a private room");
    type_and_see(ESC, "together, in a private room");
    ASSERT_LACKS(rig->transcript, ".den");
    choose("Name a room", "ROOM");
    type_and_see(".den\r", "1/30");
    quit();
    rig = ann;
    quit();
    for (int i = 0; i < 2; i++) {
        start_beside((RigSetup){0},
                     line_format("exec breakout --club=club --name=%s", i ? "bob" : "ann").text);
        see("Your saved game: campaign");
        type_and_see("\r", "computer");
    }
    UNTIL(strcmp(shell("grep -ho '^\\.den' club/here/*").out.text, ".den\n.den\n") == 0) {
    }
}
END_TEST

TEST_EACH(players_who_open_one_room_at_once_meet_in_it, 3)
{
    static const char *const COMMANDS[] = {
        "exec breakout --together=den", "exec breakout --together classic",
        ("SSH_ORIGINAL_COMMAND='together a-name-that-is-longer-than-a-room-may-have' "
         "exec breakout --kiosk")};
    for (int i = 0; i < 3; i++) {
        start_beside(
            (RigSetup){0},
            line_format("echo ready; until [ -e go ]; do :; done; %s --club=club", COMMANDS[_i])
                .text);
        see("ready");
    }
    put_file("go", "");
    UNTIL(shell("[ $(grep -h ^join club/games/0-* | sort -u | wc -l) -eq 3 ]").status == 0) {
    }
    ck_assert_str_eq(shell("set -- club/games/0-*; echo $#").out.text, "1\n");
}
END_TEST

TEST(a_room_with_a_forbidden_name_gets_its_players_name)
{
    put_file("club/forbidden", "*rude*\n");
    start("exec breakout --club=club --name=ann --together=so-rude");
    see("friends join room ann");
    quit();
    see("so-rude: the host does not allow that name");
}
END_TEST

/* A press is all that a paddle needs, so the other player's keys cannot cut its run short. */
TEST(two_at_one_terminal_each_steer_their_own_paddle)
{
    start("exec breakout --players=2 --ascii classic");
    see("ARROWS");
    type_and_see("a" RIGHT, "A AND D");
    UNTIL(paddle_at(false) == 2 && paddle_at(true) == 79) {
    }
    await_silence();
    rig_type(rig, "d");
    UNTIL(paddle_at(false) > 20) {
    }
    ck_assert_int_eq(paddle_at(true), 79);
}
END_TEST

TEST(the_result_shows_each_player_and_the_score_enters_the_teams_table)
{
    ck_assert_int_eq(shell("printf '%%78s\\n' '' | tr ' ' x >row.txt").status, 0);
    Rig *ann = enter("ann", "--together=den row.txt");
    enter("bob", "--together=den");
    UNTIL(rig_shows(rig, "misses")) {
        rig_type(rig, rig_shows(rig, "serves") ? " " : "");
    }
    see("row.txt for 2");
    see("ann");
    type_and_see(" ", "Waiting a moment");
    rig = ann;
    type_and_see(" ", "serves");
    ASSERT_CONTAINS(shell("breakout --club=club --scores").out.text, "for 2");
}
END_TEST
