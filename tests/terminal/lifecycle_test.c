/* The ways in which the program ends or is stopped, and what each leaves behind. */
#include "driver.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>

static int stall_the_terminal(void)
{
    const int side = open(ptsname(rig->pty), O_RDWR | O_NOCTTY);
    ck_assert(tcflow(side, TCOOFF) == 0);
    return side;
}

TEST(a_guest_who_stops_reading_is_sent_away_too)
{
    start("exec breakout --kiosk --idle=4");
    see("Settings");
    await_silence();
    stall_the_terminal();
    rig_type(rig, "?");
    ck_assert_int_eq(finish(), -SIGALRM);
}
END_TEST

/* The link's first answers come, and then none, so the first picture seems to take very long. */
TEST(a_guest_who_stops_reading_during_the_first_picture_is_sent_away_on_time)
{
    start_with((RigSetup){.rate = 5000}, "exec breakout --kiosk --idle=2 --look=rich classic");
    UNTIL(strstr(rig->transcript, "\033[5n")) {
    }
    rig->setup.mute = true;
    const Micros stopped = clock_now();
    ck_assert_int_eq(finish(), 0);
    ck_assert_int_lt(clock_now() - stopped, MILLIS(20000)); /* the slowest link would get 40 s */
}
END_TEST

TEST(a_guest_who_never_reads_at_all_is_sent_away_too)
{
    start("read -r go; exec breakout --kiosk --idle=1");
    stall_the_terminal();
    rig_type(rig, "\r");
    ck_assert_int_eq(finish(), -SIGALRM);
}
END_TEST

static bool last_is(const char *wanted, const char *other)
{
    const char *last = NULL;
    for (const char *found = rig->transcript; (found = strstr(found, wanted)); found++)
        last = found;
    return last && !strstr(last, other);
}

static void assert_restored(void)
{
    ck_assert(last_is("\033[?1049l", "\033[?1049h") && last_is("\033[?25h", "\033[?25l"));
    ck_assert(last_is("\033[?1003l", "\033[?1003h") && last_is("\033[?1006l", "\033[?1006h"));
    ck_assert(last_is("\033[?1004l", "\033[?1004h") && last_is("\033[?2004l", "\033[?2004h"));
    ck_assert(last_is("\033[?1002l", "\033[?1002h") && rig->keyboard_flags == 0);
    struct termios modes;
    ck_assert(tcgetattr(rig->pty, &modes) == 0);
    ck_assert(modes.c_lflag == rig->first_modes.c_lflag &&
              modes.c_iflag == rig->first_modes.c_iflag &&
              modes.c_oflag == rig->first_modes.c_oflag);
}

static const struct {
    const char *keys;
    int signal;
    const char *report;
} EXITS[] = {
    {"qq", 0, "status 0"},       {"\003", 0, "status 130"},   {"", SIGTERM, "status 143"},
    {"", SIGSEGV, "status 139"}, {"", SIGABRT, "status 134"}, {"\032", 0, "status 148"},
};

TEST_EACH(every_way_out_restores_the_terminal_and_leaks_nothing_into_the_shell, COUNT_OF(EXITS))
{
    start_with((RigSetup){.round_trip = 200, .rate = 4000, .kitty = true},
               "set -m; trap : INT; sh -c 'echo $$ >pid; exec breakout classic'; echo status $?;"
               "read -r line; echo \"read [$line]\"; fg; read -r line");
    see("serves");
    serve();
    rig_type(rig, EXITS[_i].keys);
    rig_mouse(rig, 35, 20, 5);
    if (EXITS[_i].signal)
        kill(noted_pid(), EXITS[_i].signal);
    see(EXITS[_i].report);
    assert_restored();
    rig_type(rig, "\n");
    UNTIL(strstr(rig->transcript, "read []")) {
    }
    if (strcmp(EXITS[_i].keys, "\032") == 0) {
        see("PAUSED");
        type_and_see("p", "READY");
    }
}
END_TEST

/* A game adds to its saved recording all the time, but writes this copy only when it stops. */
static bool has_stored_work(void)
{
    return shell("ls .local/state/breakout/recordings/last || ls .local/state/breakout/unsaved/*")
               .status == 0;
}

/* Leaves a game with some points in it, or an editor with a new brick that is not stored yet. */
static void do_some_work(bool editing)
{
    see(editing ? "mirror" : "serves");
    await_silence();
    const int pictures = rig->pictures;
    rig_type(rig, " ");
    UNTIL(editing ? rig->pictures > pictures : !rig_shows(rig, "000000")) {
    }
    /* On a loaded machine the game may take a late reply for a stall, pause, and so store. */
    ck_assert(!editing || !has_stored_work());
}

static const struct {
    const char *arguments, *then;
    int signal; /* that stops it, if Ctrl-Z does not */
} STOPPED_JOBS[] = {
    {"classic", "kill %1", 0},
    {"--edit=new.pack", "kill %1", 0},
    {"classic", "bg; wait %1; kill %1", 0},
    {"--edit=new.pack", "kill %1", SIGSTOP},
};

TEST_EACH(a_stopped_job_that_is_killed_stores_its_work_and_exits, COUNT_OF(STOPPED_JOBS))
{
    Path script;
    path_format(&script,
                "set -m; sh -c 'echo $$ >pid; exec breakout %s'\n%s; echo killed; read -r line",
                STOPPED_JOBS[_i].arguments, STOPPED_JOBS[_i].then);
    put_file("script", script.text);
    start_with((RigSetup){.kitty = true}, "exec bash --norc -i script");
    do_some_work(strcmp(STOPPED_JOBS[_i].arguments, "classic") != 0);
    const pid_t job = noted_pid();
    if (STOPPED_JOBS[_i].signal)
        kill(job, STOPPED_JOBS[_i].signal);
    else
        rig_type(rig, "\032");
    UNTIL(strstr(rig->transcript, "killed") && !is_running(job)) {
    }
    ck_assert(has_stored_work());
    await_silence();
    assert_restored();
}
END_TEST

static bool is_blocked_in_write(pid_t pid)
{
    return process_figure(pid, "syscall", "") == SYS_write;
}

TEST_EACH(a_signal_during_a_blocked_write_stores_first_and_then_tidies_the_terminal, 3)
{
    const bool recovers = _i > 0;
    start_with((RigSetup){.kitty = true}, "exec breakout --edit=new.pack");
    do_some_work(true);
    await_silence();
    const int side = stall_the_terminal();
    rig_type(rig, _i == 2 ? "\032" : "\014");
    UNTIL(is_blocked_in_write(rig->pid)) {
    }
    kill(rig->pid, SIGTERM);
    UNTIL(has_stored_work()) {
    }
    ck_assert(!recovers || tcflow(side, TCOON) == 0);
    ck_assert_int_eq(finish(), -SIGTERM);
    if (recovers)
        assert_restored();
}
END_TEST
