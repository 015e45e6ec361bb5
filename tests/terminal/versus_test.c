#include "driver.h"

#include <signal.h>

static Rig *enter(const char *name, RigSetup setup)
{
    Path command;
    path_format(&command, "exec breakout --club=club --versus=Duel --name=%s", name);
    start_beside(setup, command.text);
    see("ROOM Duel");
    return rig;
}

/* As another member's process would. */
static void add_to_log(const char *line)
{
    ck_assert_int_eq(shell("for log in club/rooms/*; do echo '%s' >>$log; done", line).status, 0);
}

static void begin_match(Rig **players, int count)
{
    for (int i = 0; i < count; i++)
        rig_type(players[i], " ");
    for (int i = 0; i < count; i++) {
        rig = players[i];
        see("0:01");
    }
}

TEST(versus_needs_no_set_up_and_a_computer_fills_the_seat)
{
    start_with((RigSetup){.width = 80, .height = 23}, "exec breakout --record=round");
    choose("Versus", "computer: fair");
    type_and_see(RIGHT, "computer: strong");
    type_and_see(" ", "Round 1");
    see("computer: strong");
    see("0:02");
    type_and_see(ESC, "FORFEIT?");
    type_and_see("y", "Settings");
    quit();
    ASSERT_CONTAINS(shell("breakout --check round").out.text, "recording");
    const Result left = shell("find .local/state/breakout/club/*/ -type f | grep -v /visits-");
    ck_assert_str_eq(left.out.text, "");
}
END_TEST

TEST(in_ascii_only_the_players_own_ball_and_paddle_look_so)
{
    start("exec breakout --versus --ascii");
    see("open seat");
    type_and_see(" ", "0:03");
    see("o");
    ck_assert_ptr_eq(strchr(rig->screen, 'o'), strrchr(rig->screen, 'o'));
    const char *paddle = strchr(rig->screen, '=');
    ck_assert_ptr_null(strchr(paddle + strspn(paddle, "="), '='));
}
END_TEST

TEST(two_play_best_of_three_and_a_rematch_is_one_key)
{
    Rig *players[] = {enter("ann", (RigSetup){0}), enter("bob", (RigSetup){.round_trip = 250})};
    begin_match(players, 2);
    add_to_log("rows 1 0 2");
    see("INCOMING 2");
    rig = players[0];
    see(" +2 "); /* on the rival's field */
    ASSERT_LACKS(rig->screen, "INCOMING");

    add_to_log("out 1 1");
    see("You win the round");
    see("Round 2");
    add_to_log("out 2 1");
    see("You win the match!");
    rig = players[1];
    see("ann wins the match.");
    ASSERT_CONTAINS(get_file("club/ladder").text, "breakout ladder 1\nann\tbob\t20");
    ck_assert_int_eq(shell("test $(wc -l <club/ladder) = 2").status, 0);
    see("space rematch");
    rig_type(players[0], " ");
    type_and_see(" ", "Round 1");
}
END_TEST

TEST_EACH(someone_who_is_killed_stopped_or_cut_off_forfeits_and_all_agree, 4)
{
    enum { KILLED, HUNG_UP, STOPPED, STALLED };
    Rig *players[] = {enter("ann", (RigSetup){0}), enter("bob", (RigSetup){0})};
    begin_match(players, 2);
    Rig *lost = players[0];
    stall(lost);
    if (_i == HUNG_UP)
        rig_hang_up(lost);
    else if (_i != STALLED)
        kill(lost->pid, _i == KILLED ? SIGKILL : SIGSTOP);
    if (_i >= STOPPED)
        see("0:05"); /* the other's game goes on */
    see("You win the match");
    see("rematch");
    ASSERT_CONTAINS(get_file("club/ladder").text, "bob\tann\t");
    if (_i == STOPPED)
        kill(lost->pid, SIGCONT);
    if (_i >= STOPPED) {
        rig = lost;
        see("have lost your seat");
        await_silence(); /* a game that is continued discards the keys that were typed meanwhile */
        type_and_see(" ", "ann (you)");
    }
}
END_TEST

TEST(someone_who_comes_in_replaces_the_computer)
{
    Rig *first = enter("ann", (RigSetup){0});
    begin_match(&first, 1);
    start_beside((RigSetup){0}, "exec breakout --club=club --versus --name=bob");
    see("ROOM Duel");
    rig = first;
    see("A challenger has come in!");
    see("bob");
    ASSERT_LACKS(rig->screen, "computer:");
}
END_TEST

TEST(a_room_takes_eight_and_no_more)
{
    Rig *players[8];
    for (int i = 0; i < COUNT_OF(players); i++)
        players[i] =
            enter((char[]){'p', (char)('1' + i), '\0'}, (RigSetup){.width = 80, .height = 23});
    start_beside((RigSetup){0}, "exec breakout --club=club --versus=DUEL");
    see("room DUEL is full");
    begin_match(players, COUNT_OF(players));
    for (int i = 0; i < COUNT_OF(players) - 1; i++)
        see((char[]){'p', (char)('1' + i), ' ', '\0'});
}
END_TEST
