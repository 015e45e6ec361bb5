/* Through a real OpenSSH server, which each test starts on loopback, and in multiplexers. */
#include "driver.h"
#include "support/sshd.h"

#include <signal.h>
#include <unistd.h>

static void return_a_ball_by_mouse(void)
{
    see("serves");
    rig_mouse(rig, 0, 40, 10);
    see_no("000000");
    int pointed = 0;
    for (int falling = 1; falling >= 0; falling--) {
        UNTIL(falling ? rig_ball_y(rig) >= 20 : rig_ball_y(rig) > 0 && rig_ball_y(rig) < 16) {
            if (rig_ball_x(rig) != pointed && rig_ball_x(rig) > 0)
                rig_mouse(rig, 35, pointed = rig_ball_x(rig), 10);
        }
    }
    ck_assert(rig_shows(rig, "♥♥♥"));
}

static pid_t log_in(const char *arguments)
{
    Path command;
    path_format(
        &command,
        "exec ssh -F ssh_config -t game \"echo \\$\\$ >$PWD/pid; exec $(command -v breakout) %s\"",
        arguments);
    start(command.text);
    see(arguments[0] ? "serves" : "Continue");
    return noted_pid();
}

TEST(it_plays_over_ssh_and_killing_the_client_leaves_no_process)
{
    start_server(":");
    const pid_t game = log_in("classic");
    return_a_ball_by_mouse();
    ck_assert(is_running(game));
    kill(rig->pid, SIGKILL);
    UNTIL(!is_running(game)) {
    }
    ck_assert_int_eq(shell("ls .local/state/breakout/saves/classic-1").status, 0);
}
END_TEST

static Text top_row(void)
{
    Text row;
    await_silence();
    snprintf(row.text, sizeof row.text, "%.*s", (int)strcspn(rig->screen, "\n"), rig->screen);
    return row;
}

TEST_EACH(a_login_that_hangs_does_not_undo_what_a_later_one_played, 2)
{
    static Rig *hung;
    start_server(":");
    const pid_t old_game = log_in("--seed=1 --difficulty=easy classic");
    serve();
    kill(rig->pid, SIGSTOP);
    UNTIL(get_file(".local/state/breakout/recordings/last").text[0]) { /* the pause has saved */
    }
    hung = rig;
    rig = NULL;

    log_in("");
    type_and_see("\r", "READY");
    see("serves"); /* a life has been lost since */
    type_and_see("p", "PAUSED");
    const Text newer = top_row();
    quit();

    rig_stop(rig);
    rig = hung;
    kill(hung->pid, _i ? SIGCONT : SIGKILL);
    if (_i) {
        see("PAUSED");
        type_and_see("p", "CONTINUED ELSEWHERE");
        kill(hung->pid, SIGKILL);
    }
    UNTIL(!is_running(old_game)) {
    }
    log_in("");
    type_and_see("\rp", "PAUSED");
    const Text continued = top_row();
    ck_assert_str_eq(continued.text, newer.text);
}
END_TEST

TEST(the_manuals_arcade_gives_a_guest_the_game_and_nothing_else)
{
    start_server_from_manual("AN ARCADE WITH NO KEYS", "");
    start("exec ssh -F ssh_config -t game \"touch $PWD/escaped\"");
    choose("Settings", "SETTINGS");
    type_and_see(RIGHT, "hard");
    rig_type(rig, ESC);
    choose("Campaign", "1/30");
    rig_type(rig, "\032\034");
    lose_the_game();
    type_and_see("Visitor\r", "try again");
    quit();
    const Result scores = shell("breakout --scores --score-file=games/breakout.scores");
    ASSERT_CONTAINS(scores.out.text, "campaign, hard\n");
    ASSERT_CONTAINS(scores.out.text, "Visitor");
    ck_assert(access("escaped", F_OK) != 0 && access(".local", F_OK) != 0 &&
              access(".config", F_OK) != 0);

    const Result piped = shell("ssh -F ssh_config -T game id");
    ck_assert(piped.status == 1 && piped.out.text[0] == '\0');
    const Result forwarded =
        shell("ssh -F ssh_config -W \"127.0.0.1:$(sed -n 's/^Port //p' ssh_config)\" game");
    ASSERT_CONTAINS(forwarded.err.text, "administratively prohibited");
}
END_TEST

/* Without pacing, this link would fall behind by over a second in each second. */
static void assert_paced_at_480_bytes_a_second(void)
{
    see("any key");
    rig->down.rate = 480;
    const int pictures = rig->pictures;
    UNTIL(rig->pictures > pictures + 50 && rig->down.busy_until < clock_now()) {
        ck_assert_int_lt(rig->down.busy_until - clock_now(), MILLIS(2500));
    }
}

TEST(inside_screen_the_link_is_paced_and_no_reply_leaks_into_the_shell)
{
    put_file("script", "breakout --demo --look=lean --seed=1 classic; echo ended; read -r line\n"
                       "echo \"read [$line]\"; read -r line");
    put_file("screenrc", "autodetach off\n");
    start_with((RigSetup){.round_trip = 100},
               "SCREENDIR=$PWD/sockets exec screen -U -c screenrc sh script");
    assert_paced_at_480_bytes_a_second();
    type_and_see(" ", "ended");
    await_silence();
    type_and_see("\r", "read []");
}
END_TEST

/* Debian's tmux is too old to pass a query on, so here the rig behaves as a newer one does. */
TEST(behind_tmux_3_6_the_link_is_paced_even_after_a_reply_is_dropped)
{
    start_with((RigSetup){.round_trip = 100, .rate = 3000, .palette_wait = 500},
               "TMUX=socket exec breakout --demo --seed=1 classic");
    assert_paced_at_480_bytes_a_second();
    ASSERT_CONTAINS(rig->transcript, "\033]4;201;?");
}
END_TEST

TEST(it_plays_inside_tmux)
{
    put_file("tmux.conf",
             "set -g destroy-unattached on\nset -g default-terminal screen-256color\n");
    start("exec tmux -u -S socket -f tmux.conf new 'breakout classic'");
    see("serves");
    await_silence();
    const int before = rig_paddle_x(rig);
    rig_type(rig, LEFT);
    UNTIL(rig_paddle_x(rig) == before - 4) {
    }
    return_a_ball_by_mouse();
    quit();
}
END_TEST
