/* The manual's public club, through several real SSH clients. */
#include "driver.h"
#include "support/sshd.h"

#include <ctype.h>
#include <signal.h>
#include <unistd.h>

/* Makes the key if it is new. */
static Rig *log_in(const char *key, const char *command)
{
    shell("test -f %s || ssh-keygen -q -t ed25519 -N '' -f %s; grep -v IdentityFile ssh_config "
          ">any_key",
          key, key);
    Path line;
    path_format(&line, "exec ssh -F any_key -i %s -t game %s", key, command);
    return start_beside((RigSetup){0}, line.text);
}

static Rig *log_in_and_take_name(const char *key, const char *command)
{
    log_in(key, command);
    see("YOUR NAME");
    rig_type(rig, key);
    type_and_see("\r", "(you)");
    return rig;
}

static void await_empty_club(void)
{
    UNTIL(!shell("ls games/club/here").out.text[0]) {
    }
}

TEST(a_dropped_link_loses_neither_the_game_nor_the_settings)
{
    start_server_from_manual("A PUBLIC CLUB", "");
    log_in("ann", "");
    choose("Settings", "SETTINGS");
    type_and_see(RIGHT, "hard");
    rig_type(rig, ESC);
    choose("Campaign", "1/30");
    serve();
    kill(rig->pid, SIGKILL);
    await_empty_club();

    log_in("bob", "");
    see("Settings");
    ASSERT_LACKS(rig->screen, "Continue");
    log_in("ann", "");
    see("Continue");
    type_and_see("\r", "1/30");
    ASSERT_CONTAINS(shell("cat games/club/visitors/*/settings").out.text, "difficulty: hard");
    ck_assert(access(".local", F_OK) != 0 && access(".config", F_OK) != 0);
}
END_TEST

TEST(a_name_belongs_to_its_key_until_the_host_removes_it_or_bars_the_key)
{
    start_server_from_manual("A PUBLIC CLUB", "");
    log_in_and_take_name("ann", "versus");
    quit();
    const Result stored =
        shell("set -- $(ssh-keygen -lf ann.pub); grep -F \"$2\" games/club/names\n"
              "grep -rlF -e 127.0.0.1 -e \"$(cut -d' ' -f2 ann.pub)\" games");
    ck_assert_str_eq(stored.out.text + strlen("SHA256:") + 43, "\tann\n");

    log_in("bob", "versus");
    see("YOUR NAME");
    type_and_see("ANN\r", "That name is taken.");
    log_in("ann", "versus");
    see("ann (you)");
    quit();

    shell("sed -i /ann$/d games/club/names");
    log_in("ann", "versus");
    see("YOUR NAME");
    shell("ssh-keygen -lf ann.pub >games/club/barred");
    log_in("ann", "");
    ck_assert_int_eq(finish(), 1);
    see("barred");
}
END_TEST

TEST(two_visitors_meet_in_a_room_and_a_third_watches)
{
    start_server_from_manual("A PUBLIC CLUB", "");
    Rig *ann = log_in_and_take_name("ann", "'versus ../$(touch x)'");
    see("ROOM ../$(touch x)");
    Rig *bob = log_in_and_take_name("bob", "'VERSUS  ../$(touch x)'");
    see("ann");
    rig_type(ann, " ");
    rig_type(bob, " ");
    log_in("cy", "watch ann");
    see("ann: Versus");
    rig = ann;
    see("1 watching");
    kill(bob->pid, SIGKILL);
    see("You win the match!");
    ASSERT_CONTAINS(get_file("games/club/ladder").text, "ann\tbob\t");
    const Result strays = shell("find . -name x -o -name '*touch*'");
    ck_assert_str_eq(strays.out.text, "");
}
END_TEST

TEST(a_guest_with_no_key_is_told_that_nothing_is_kept)
{
    put_file("auth", "keyboard-interactive/pam\n");
    start("SSH_USER_AUTH=auth exec breakout --kiosk --club=club");
    see("nothing is kept");
    choose("Campaign", "1/30");
    serve();
    type_and_see("p", "PAUSED");
    quit();
    see("run 'ssh-keygen'");
    const Result kept = shell("find club .local .config -type f -size +0");
    ck_assert_str_eq(kept.out.text, "");
}
END_TEST

TEST(the_idle_limit_counts_down_and_saves)
{
    const char *command = "SSH_USER_AUTH=auth exec breakout --kiosk --club=club --idle=4";
    put_file("auth", "publickey ssh-ed25519 AAAA\n");
    start(command);
    choose("Campaign", "1/30");
    serve();
    see("in 1 s");
    ck_assert_int_eq(finish(), 0);
    start(command);
    see("Continue");
}
END_TEST

TEST(without_a_terminal_a_visitor_can_print_the_tables_and_takes_no_seat)
{
    start_server_from_manual("A PUBLIC CLUB", "");
    put_file("games/club/scores", "70\tclassic\tnormal\t1\t2\teve\t2026-01-02\n");
    const Result printed = shell("for table in scores records today; do "
                                 "ssh -F ssh_config game $table || exit; done");
    ck_assert_int_eq(printed.status, 0);
    ASSERT_CONTAINS(printed.out.text, "70  level 2    2026-01-02  eve\npack\tlevel\t");
    ASSERT_CONTAINS(printed.out.text, "\nchallenge 2");
    ck_assert(access("games/club/here", F_OK) != 0);
    const Result barred =
        shell("ssh-keygen -lf user.pub >games/club/barred; ssh -F ssh_config game scores");
    ck_assert(barred.status == 1 && !barred.out.text[0]);
}
END_TEST

TEST(a_visitor_renames_themselves_and_links_a_second_key)
{
    start_server_from_manual("A PUBLIC CLUB", "");
    log_in("desk", "");
    choose_under("Records", "Your name", "no name yet");
    type_and_see("\r", "YOUR NAME IN");
    type_and_see("Ann\r", "Change your name");
    choose("Get a code", "It works once");
    const char *dash = rig->screen;
    while (*dash != '-' || !isalnum((unsigned char)dash[-4]) || !isalnum((unsigned char)dash[4]))
        dash++;
    const Line code = line_format("%.9s\r", dash - 4);
    quit();

    log_in("laptop", "");
    choose_under("Records", "Your name", "no name yet");
    choose("Enter a code", "THE CODE");
    type_and_see(code.text, "are linked");
    see("Ann");
    log_in("laptop", "versus");
    see("Ann (you)");
}
END_TEST
