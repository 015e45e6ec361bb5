#include "driver.h"
#include "game/engine/random.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>

static const struct {
    const char *arguments, *keys, *shows;
    const char *entry, *group; /* on the home screen, in place of the keys */
} SCREENS[] = {
    {"", "", .shows = "Settings"},
    {"", "", .shows = "PACKS", .entry = "Level packs", "More games"},
    {"", "", .shows = "SCORES", .entry = "Scores", "Records"},
    {"", "", .shows = "SETTINGS", .entry = "Settings"},
    {"", "?", .shows = "HELP"},
    {"--level=10", "", .shows = "serves"},
    {"classic", " p", .shows = "PAUSED"},
    {"classic", "q", .shows = "QUIT?"},
    {"walls.pack", "", .shows = "YOU WIN"},
    {"", "", .shows = "MAP", .entry = "Medals", "Records"},
    {"", "", .shows = "STATISTICS", .entry = "Statistics", "Records"},
    {"", "", .shows = "THE ASCENT", .entry = "Ascent"},
    {"--versus", "", .shows = "open seat"},
    {"--watch", "", .shows = "THE CLUB"},
    {"--watch=nobody", "", .shows = "is not here"},
    {"--edit=new.pack", "", .shows = "mirror"},
};

static void reach_screen(int index, const char *before, const char *options)
{
    put_file("walls.pack", "breakout pack 1\nlevel: Walls\n|#|\n");
    Path command;
    path_format(&command, "%s exec breakout %s %s", before, options, SCREENS[index].arguments);
    start(command.text);
    UNTIL(strstr(rig->transcript, "\033[5n")) {
    }
    rig_type(rig, SCREENS[index].keys);
    if (SCREENS[index].entry)
        choose_under(SCREENS[index].group, SCREENS[index].entry, SCREENS[index].shows);
    if (strcmp(SCREENS[index].shows, "YOU WIN") == 0) {
        see("is cleared");
        rig_type(rig, " ");
    }
    see(SCREENS[index].shows);
}

TEST_EACH(a_screen_left_alone_sends_nothing_sleeps_and_survives_any_resize, COUNT_OF(SCREENS))
{
    reach_screen(_i, "", "");
    await_silence();
    const int64_t wakings = process_figure(rig->pid, "status", "voluntary_ctxt_switches:");
    const size_t bytes = rig->bytes;
    await_silence();
    ck_assert_uint_eq(rig->bytes, bytes);
    const bool looks_for_others =
        strstr(SCREENS[_i].arguments, "--versus") || strstr(SCREENS[_i].arguments, "--watch");
    ck_assert(
        looks_for_others ||
        (wakings > 0 && process_figure(rig->pid, "status", "voluntary_ctxt_switches:") == wakings));

    rig_resize(rig, 1, 1);
    UNTIL(rig->bytes > bytes) {
    }
    rig_resize(rig, 40, 10);
    see("Enlarge the window to ");
    rig_resize(rig, 100, 30);
    see(strcmp(SCREENS[_i].shows, "serves") == 0 ? "PAUSED" : SCREENS[_i].shows);
}
END_TEST

TEST_EACH(a_hang_up_ends_the_process_on_every_screen_even_with_the_signal_ignored,
          COUNT_OF(SCREENS))
{
    reach_screen(_i, _i % 2 ? "trap '' HUP;" : "", "");
    rig_hang_up(rig);
    ck_assert_int_eq(finish(), -SIGHUP);
}
END_TEST

TEST_EACH(an_idle_guest_is_sent_away_from_every_screen, COUNT_OF(SCREENS) - 1)
{
    reach_screen(_i, "",
                 strcmp(SCREENS[_i].shows, "YOU WIN") == 0 ? "--kiosk --idle=5"
                                                           : "--kiosk --idle=1");
    ck_assert_int_eq(finish(), 0);
    see("Goodbye");
}
END_TEST

static int stall_the_terminal(void)
{
    const int side = open(ptsname(rig->pty), O_RDWR | O_NOCTTY);
    ck_assert(tcflow(side, TCOOFF) == 0);
    return side;
}

TEST(a_guest_who_stops_reading_is_sent_away_too)
{
    reach_screen(0, "", "--kiosk --idle=4");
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
        kill((pid_t)strtol(get_file("pid").text, NULL, 10), EXITS[_i].signal);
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
    const pid_t job = (pid_t)strtol(get_file("pid").text, NULL, 10);
    if (STOPPED_JOBS[_i].signal)
        kill(job, STOPPED_JOBS[_i].signal);
    else
        rig_type(rig, "\032");
    UNTIL(strstr(rig->transcript, "killed") && process_figure(job, "status", "VmRSS:") < 0) {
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

static const struct {
    const char *before, *shows;
    bool coloured;
} TERMINALS[] = {
    {"TERM=no-such-terminal", "▇▇▇▇▇", true},
    {"unset TERM;", "▇▇▇▇▇", true},
    {"TERM=linux", "█████", true},
    {"TERM=vt100 LC_ALL=C", "[####]", false},
    {"TERM=xterm", "▇▇▇▇▇", true},
    {"NO_COLOR=1", "▇▇▇▇▇", false},
    {"TERM=screen LC_ALL=C", "===========", true},
    {"LANG=xx_YY.UTF-8", "▇▇▇▇▇", true},
    {"LINES=5 COLUMNS=5", "▇▇▇▇▇", true},
};

TEST_EACH(it_plays_on_any_terminal_that_can_move_its_cursor, COUNT_OF(TERMINALS))
{
    Path command;
    path_format(&command, "%s breakout --look=lean classic", TERMINALS[_i].before);
    start(command.text);
    see(TERMINALS[_i].shows);
    see("000000");
    const VTermScreenCell *brick = &rig->cells[3][3];
    ck_assert_int_eq(!VTERM_COLOR_IS_DEFAULT_FG(&brick->fg), TERMINALS[_i].coloured);
    ck_assert(VTERM_COLOR_IS_DEFAULT_BG(&brick->bg));
    rig_type(rig, " ");
    UNTIL(!rig_shows(rig, "000000")) {
    }
    quit();
}
END_TEST

TEST_EACH(ascii_is_used_when_asked_for_where_blocks_are_wide_and_on_a_latin_1_terminal, 3)
{
    start_with((RigSetup){.wide_blocks = _i == 1, .latin1 = _i == 2},
               _i ? "TERM=screen exec breakout classic"
                  : "TERM=screen exec breakout --ascii classic");
    see("===========");
    await_silence();
    for (const char *byte = rig->screen; *byte; byte++)
        ck_assert((unsigned char)*byte < 0x80);
    ck_assert(strchr(rig->screen, 'o') && strchr(rig->screen, 'o') == strrchr(rig->screen, 'o'));
}
END_TEST

TEST(a_terminal_that_cannot_work_gets_one_line)
{
    start("TERM=dumb exec breakout");
    ck_assert_int_eq(finish(), 1);
    ck_assert_str_eq(
        rig->transcript,
        "breakout: the terminal type 'dumb' cannot move its cursor; try TERM=xterm\r\n");
}
END_TEST

static void act_at_random(Random *random)
{
    static const char *const KEYS[] = {LEFT, RIGHT, UP,  DOWN,   DOWN, "\r",     "\r",   " ",
                                       ESC,  "p",   "t", "\177", "字", "\033[O", "\014", "\033[6~"};
    const int lot = random_between(random, 0, 99);
    const int x = random_between(random, 0, 99);
    const int y = random_between(random, 0, 29);
    if (lot < 45)
        rig_type(rig, KEYS[x % COUNT_OF(KEYS)]);
    else if (lot < 80)
        rig_type(rig, (char[]){(char)(' ' + x % 95), '\0'});
    else if (lot < 96)
        rig_mouse(rig, (const int[]){0, 2, 32, 35, 64, 65}[lot % 6], x, y);
    else
        rig_resize(rig, lot == 99 ? 1 + x : 80 + x, lot == 99 ? 1 + y : 23 + y);
    rig_pump_for(rig, MILLIS(3));
}

/* It ends by itself when the input stops, so a hang or, under the sanitizers, a leak fails it. */
TEST_EACH(random_keys_clicks_and_resizes_break_no_screen, COUNT_OF(SCREENS))
{
    Random random = {(uint64_t)_i};
    for (int actions = 0; actions < 1000; actions++) {
        if (actions == 0 || rig->exited) {
            ck_assert(actions == 0 || finish() == 0);
            ck_assert_int_eq(shell("rm -rf .local .config").status, 0);
            reach_screen(_i, "",
                         strcmp(SCREENS[_i].shows, "YOU WIN") == 0 ? "--idle=5" : "--idle=1");
        }
        act_at_random(&random);
    }
    ck_assert_int_eq(finish(), 0);
}
END_TEST
