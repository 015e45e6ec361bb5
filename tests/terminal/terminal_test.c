/* A Terminal with no game on it, in a child process that writes down what it finds. */
#include "driver.h"
#include "term/input.h"
#include "view/paint/window.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static Terminal terminal;

static void wait_for_news(Micros deadline, Report *last)
{
    terminal_wait(&terminal, deadline);
    for (Report report; terminal_next(&terminal, &report);)
        *last = report;
}

/* Calls `child` when the first frame is due. */
static void start_child(RigSetup setup, bool utf8, void (*child)(FILE *findings))
{
    rig = rig_fork(setup);
    if (rig->pid != 0)
        return;
    close(rig->pty);
    FILE *findings = fopen("findings", "w");
    if (!findings || !terminal_open(&terminal, (TerminalSetup){.utf8 = utf8}, &(Error){0}))
        _exit(EXIT_FAILURE);
    setvbuf(findings, NULL, _IONBF, 0);
    if (!setup.mute && !setup.palette_wait && terminal.multiplexer != ZELLIJ)
        terminal.pacer.first_frame += PATIENCE; /* for the reply to come on a loaded machine too */
    while (!terminal_ready_for_frame(&terminal, true, clock_now()))
        wait_for_news(clock_now() + MILLIS(20), &(Report){0});
    child(findings);
    terminal_close(&terminal);
    _exit(EXIT_SUCCESS);
}

static void assert_found(const char *expected)
{
    ck_assert_int_eq(finish(), EXIT_SUCCESS);
    ck_assert_str_eq(get_file("findings").text, expected);
}

static void describe(FILE *findings)
{
    fprintf(findings, "%d colours%s%s%s", terminal.colours,
            terminal.console_font ? ", console" : "", terminal.light_background ? ", light" : "",
            pacer_unmeasurable(&terminal.pacer, clock_now()) ? ", unmeasurable" : "");
}

static void install_types(void)
{
    put_file("types", "vte-256color|GNOME's terminal, use=xterm-256color,\n"
                      "xterm-direct|direct colour, colors#0x1000000, RGB, ccc@, initc@,\n"
                      "  setaf=\\E[38:2::%p1%{65536}%/%d:%p1%{256}%/%{255}%&%d:%p1%{255}%&%dm,\n"
                      "  setab=\\E[48:2::%p1%{65536}%/%d:%p1%{256}%/%{255}%&%d:%p1%{255}%&%dm,\n"
                      "  use=xterm-256color,\n");
    ck_assert_int_eq(shell("tic -x -o .terminfo types").status, 0);
}

static const struct {
    const char *variable, *value;
    RigSetup setup;
    const char *findings;
} KINDS[] = {
    {"TERM", "xterm", {.round_trip = 100}, "8 colours"},
    {"TERM", "xterm", {.round_trip = 100, .light = true}, "8 colours, light"},
    {"TERM", "xterm", {.mute = true}, "8 colours, unmeasurable"},
    {"TERM", "vt220", {0}, "0 colours, console"},
    {"TERM", "vte-256color", {0}, "256 colours"},
    {"TERM", "xterm-direct", {0}, "16777216 colours"},
    {"TERM", "vte-256color", {.direct = true}, "16777216 colours"},
    {"TERM", "xterm", {.direct = true}, "8 colours"},
    {"TERM", "screen-256color", {.direct = true}, "256 colours"},
    {"COLORTERM", "truecolor", {0}, "16777216 colours"},
    {"COLORTERM", "24bit", {0}, "16777216 colours"},
    {"COLORTERM", "rxvt", {0}, "256 colours"},
    {"NO_COLOR", "1", {.direct = true}, "0 colours"},
    {"ZELLIJ", "0", {.round_trip = 100}, "256 colours, unmeasurable"},
    {"TMUX", "socket", {0}, "256 colours"},
    {"TMUX", "socket", {.round_trip = 100, .palette_wait = 1}, "256 colours, unmeasurable"},
};

TEST_EACH(what_the_terminal_is_like_is_known_by_the_first_frame, COUNT_OF(KINDS))
{
    install_types();
    setenv(KINDS[_i].variable, KINDS[_i].value, 1);
    start_child(KINDS[_i].setup, true, describe);
    assert_found(KINDS[_i].findings);
}
END_TEST

static void try_each_glyph_choice(FILE *findings)
{
    static const GlyphChoice CHOICES[] = {GLYPHS_BLOCKS, GLYPHS_AUTO, GLYPHS_ASCII, GLYPHS_AUTO};
    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        Report report = {0};
        terminal_set_glyphs(&terminal, CHOICES[i]);
        wait_for_news(0, &report);
        fprintf(findings, "%s%s ", report.kind == REPORT_WINDOW_CHANGED ? "new " : "",
                terminal.blocks ? "blocks" : "ascii");
    }
}

TEST_EACH(blocks_or_ascii_can_be_forced_whatever_the_locale, 2)
{
    start_child((RigSetup){0}, _i, try_each_glyph_choice);
    assert_found(_i ? "blocks blocks new ascii new blocks " : "new blocks new ascii ascii ascii ");
}
END_TEST

static void retry_a_repeat(FILE *findings)
{
    Report report = {0};
    while (!report.auto_repeat)
        wait_for_news(NEVER, &report);
    terminal_retry_key(&terminal);
    while (report.auto_repeat)
        wait_for_news(NEVER, &report);
    fputc(report.key, findings);
}

TEST(a_second_press_that_looked_like_a_repeat_is_reported_again)
{
    start_child((RigSetup){0}, true, retry_a_repeat);
    UNTIL(rig->exited) {
        rig_type(rig, "q");
        rig_pump_for(rig, MILLIS(400));
    }
    assert_found("q");
}
END_TEST

static void store_slowly(FILE *findings)
{
    raise(SIGTERM);
    alarm(1); /* as --idle leaves one running */
    while (!terminal.fatal_signal)
        wait_for_news(NEVER, &(Report){0});
    clock_wait(NULL, 0, READABLE, clock_now() + MILLIS(4000));
    fputs("stored", findings);
}

TEST(no_alarm_cuts_storing_short)
{
    start_child((RigSetup){0}, true, store_slowly);
    assert_found("stored");
}
END_TEST

/* This is where "kill %1" finds a job that was stopped between its wait and its read. */
static void read_in_the_background(FILE *findings)
{
    const pid_t job = fork();
    if (job == 0) {
        setpgid(0, 0);
        raise(SIGTERM);
        _exit(read(terminal.keyboard, &(char){0}, 1) < 0 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 0;
    waitpid(job, &status, WUNTRACED);
    if (WIFSTOPPED(status))
        kill(job, SIGKILL);
    fputs(WIFEXITED(status) ? "went on" : "stopped", findings);
}

TEST(a_job_that_is_killed_in_the_background_is_not_stopped_by_its_read)
{
    start_child((RigSetup){0}, true, read_in_the_background);
    assert_found("went on");
}
END_TEST

enum { FEW_PAIRS = 256, PAINTINGS = 400, PAINTED_CELLS = 200 };

static Colour ink_of_painting(int painting, int cell)
{
    return 16 + (painting * 7 + cell) % 240;
}

/* Each painting has 200 pairs of colours, which are nearly all new: 80,000 in all. */
static void paint_again_and_again(FILE *findings)
{
    (void)findings;
    Canvas canvas = canvas_create(80, 24, look_for(256, CHARSET_UNICODE, 0));
    Window window = window_create(&canvas);
    pairs_destroy(&window.pairs);
    window.pairs = pairs_create(FEW_PAIRS);
    for (int painting = 0; painting <= PAINTINGS; painting++) {
        /* Some cells keep their colours, and so their pairs, for many paintings. */
        for (int cell = 0; cell < PAINTED_CELLS; cell++) {
            const int age = cell % 10 == 0 ? painting / 150 : painting;
            const Face face = {{L'x'}, .background = 16 + age % 239, .has_background = true};
            canvas_put_face(&canvas, cell % 80, cell / 80, &face, ink_of_painting(age, cell));
        }
        canvas_text(&canvas, 0, 5, INK(COLOUR_TEXT), painting == PAINTINGS ? "done" : "");
        terminal_present(&terminal, window_update(&window, &canvas));
    }
    while (!terminal.fatal_signal)
        wait_for_news(NEVER, &(Report){0});
}

TEST(with_256_pairs_colours_stay_right_however_many_have_come_and_gone)
{
    start_child((RigSetup){0}, true, paint_again_and_again);
    see("done");
    for (int cell = 0; cell < PAINTED_CELLS; cell++) {
        const int age = cell % 10 == 0 ? PAINTINGS / 150 : PAINTINGS;
        const VTermScreenCell *shown = &rig->cells[cell / 80][cell % 80];
        ck_assert_int_eq(shown->fg.indexed.idx, ink_of_painting(age, cell));
        ck_assert_int_eq(shown->bg.indexed.idx, 16 + age % 239);
    }
    rig_stop(rig);
}
END_TEST

/* Ten lines of text change at once, and a ball below them. It notes each frame's bytes. */
static void paint_in_rations(FILE *findings)
{
    Canvas canvas = canvas_create(80, 24, look_for(256, CHARSET_UNICODE, 0));
    Window window = window_create(&canvas);
    int frames = 0;
    do {
        canvas_begin_frame(&canvas);
        canvas.rationed = true;
        canvas_fill(&canvas, (Rect){0, 0, 30, 10}, L'x', INK(COLOUR_TEXT));
        canvas.urgent = true;
        canvas_put(&canvas, frames, 20, L'o', INK(COLOUR_TEXT));
        canvas.urgent = false;
        const int bytes = window_update(&window, &canvas);
        const Shown *ball = &window.cells[20 * 80 + frames];
        if (bytes > 110 || ball->fitted.glyph != L'o' || ball[-1].fitted.glyph != L' ')
            fprintf(findings, "frame %d is wrong, ", frames);
    } while (++frames < 20 && window.unfinished);
    int letters = 0;
    for (int i = 0; i < 80 * 24; i++)
        letters += window.cells[i].fitted.glyph == L'x';
    fprintf(findings, "%d letters in %d frames", letters, frames);
}

TEST(a_rationed_frame_has_the_ball_and_the_rest_follows_in_the_next_ones)
{
    start_child((RigSetup){0}, true, paint_in_rations);
    assert_found("300 letters in 5 frames");
}
END_TEST

enum { SWATCH_COLUMNS = 80, SWATCH_ROWS = 20 };

static void paint_swatches(FILE *findings)
{
    (void)findings;
    Canvas canvas =
        canvas_create(SWATCH_COLUMNS, SWATCH_ROWS, look_for(terminal.colours, CHARSET_UNICODE, 0));
    for (int y = 0; y < SWATCH_ROWS; y++) {
        for (int x = 0; x < SWATCH_COLUMNS; x++) {
            const Face face = {
                .text = {L'x'}, .background = (Colour)(200 + y), .has_background = true};
            canvas_put_face(&canvas, x, y, &face, (Colour)(16 + x));
        }
    }
    Window window = window_create(&canvas);
    terminal_present(&terminal, window_update(&window, &canvas));
    while (!terminal.fatal_signal)
        wait_for_news(NEVER, &(Report){0});
}

TEST_EACH(each_of_1600_pairs_of_colours_shows_as_itself_also_with_direct_colour, 2)
{
    install_types();
    setenv("TERM", _i ? "xterm-direct" : "xterm-256color", 1);
    start_child((RigSetup){0}, true, paint_swatches);
    UNTIL(rig->cells[SWATCH_ROWS - 1][SWATCH_COLUMNS - 1].chars[0] == 'x') {
    }
    for (int y = 0; y < SWATCH_ROWS; y++) {
        for (int x = 0; x < SWATCH_COLUMNS; x++) {
            const VTermScreenCell *cell = &rig->cells[y][x];
            ck_assert(VTERM_COLOR_IS_INDEXED(&cell->fg) && cell->fg.indexed.idx == 16 + x);
            ck_assert(VTERM_COLOR_IS_INDEXED(&cell->bg) && cell->bg.indexed.idx == 200 + y);
        }
    }
    rig_stop(rig);
}
END_TEST
