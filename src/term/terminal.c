#include "term/terminal.h"

#include "base/ncurses.h"
#include "term/direct_colour.h"
#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { WIDEST_WINDOW = 1024, TALLEST_WINDOW = 512, SECONDS_TO_CLOSE = 3, LARGE_FRAME_BYTES = 1000 };

void terminal_window_size(int *width, int *height)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
        *width = min_int(size.ws_col, WIDEST_WINDOW);
        *height = min_int(size.ws_row, TALLEST_WINDOW);
    }
}

void terminal_measure_window(Terminal *terminal)
{
    int width = COLS;
    int height = LINES;
    terminal_window_size(&width, &height);
    resize_term(height, width);
    terminal->width = COLS;
    terminal->height = LINES;
    terminal->window_changed = true;
    clearok(curscr, TRUE);
}

/* Taking the terminal, and giving it back. */

static void start_pacing(Terminal *terminal)
{
    const Pacer before = terminal->pacer;
    terminal->pacer =
        pacer_start(terminal->setup.most_fps, terminal->setup.stated_lag, clock_now());
    terminal->pacer.slow = before.slow;
    terminal->pacer.last_late = before.last_late;
    modes_request(terminal->multiplexer, REQUEST_QUERY);
    if (terminal->multiplexer == TMUX) {
        pacer_wait_longer(&terminal->pacer);
        modes_ask_multiplexer(); /* a tmux that cannot pass the query on answers this at once */
    } else if (terminal->multiplexer == ZELLIJ) {
        pacer_stop_waiting(&terminal->pacer, terminal->pacer.opened);
    }
}

/*
 * The keyboard protocol's flags belong to the alternate screen, so curses goes first. The pacer's
 * query goes last: the first frame waits for its reply, and so has all the other answers.
 */
static void enter(Terminal *terminal)
{
    terminal->active = true;
    terminal->has_keyboard_flags = terminal->keyboard_flags_pushed = false;
    terminal->key_releases = terminal->releases_on = false;
    erase();
    refresh();
    modes_enter();
    if (terminal->mouse)
        modes_set_mouse(true);
    const bool may_use_blocks = terminal->setup.utf8 && !terminal->blocks_misdrawn;
    terminal->widths_awaited = may_use_blocks ? modes_ask_glyph_widths() : 0;
    if (!terminal->console_font) /* some would print the question */
        modes_ask_background(terminal->multiplexer);
    if (terminal->colours == 256 && terminal->may_ask_colours)
        modes_ask_direct_colour();
    start_pacing(terminal);
    terminal->decoder = (Decoder){0};
    terminal->input_used = terminal->input_length;
    terminal_measure_window(terminal);
}

static Micros reply_deadline(const Terminal *terminal, Micros now)
{
    const Micros deadline = pacer_reply_deadline(&terminal->pacer, now);
    return terminal->unattended ? min_micros(deadline, now + MILLIS(1000)) : deadline;
}

static void leave_modes(Terminal *terminal)
{
    modes_leave(terminal->keyboard_flags_pushed);
    modes_drain(terminal->multiplexer, terminal->keyboard, reply_deadline(terminal, clock_now()));
}

static void leave(Terminal *terminal)
{
    leave_modes(terminal);
    if (!tigetstr("smcup")) { /* no other screen to go back to, so leave this one clean */
        erase();
        refresh();
    }
    endwin();
    tcsetattr(terminal->keyboard, TCSANOW, &terminal->original_modes);
}

/* A background job is stopped if it reads the terminal or sets its modes. */
static bool in_background(const Terminal *terminal)
{
    const pid_t foreground = tcgetpgrp(terminal->keyboard);
    return foreground > 0 && foreground != getpgrp();
}

static void begin_closing(const Terminal *terminal)
{
    const Micros now = clock_now();
    const Micros wait = reply_deadline(terminal, now) - now;
    signals_begin_closing((unsigned)(wait / MILLIS(1000)) + SECONDS_TO_CLOSE);
}

/* This calls no curses, so it is safe in a signal handler. */
static void restore_in_emergency(void *context, bool may_write)
{
    Terminal *terminal = context;
    if (!terminal->active)
        return;
    const bool ours = !in_background(terminal);
    if (may_write) {
        begin_closing(terminal);
        if (ours)
            leave_modes(terminal);
        else
            modes_leave(terminal->keyboard_flags_pushed);
        modes_send(terminal->restore);
    }
    if (ours)
        tcsetattr(terminal->keyboard, TCSANOW, &terminal->original_modes);
}

static bool find_keyboard(Terminal *terminal, Error *error)
{
    terminal->keyboard = terminal->setup.stdin_taken ? open("/dev/tty", O_RDWR) : STDIN_FILENO;
    if (!isatty(STDOUT_FILENO) || tcgetattr(terminal->keyboard, &terminal->original_modes) != 0)
        return error_at(error, 0, "playing needs a terminal; over SSH, use 'ssh -t'");
    return true;
}

bool terminal_open(Terminal *terminal, TerminalSetup setup, Error *error)
{
    *terminal =
        (Terminal){.setup = setup, .blocks = setup.utf8, .multiplexer = modes_find_multiplexer()};
    const char *type =
        find_keyboard(terminal, error) ? terminfo_usable_type(&terminal->colours, error) : NULL;
    if (!type)
        return false;
    /* Ours first: ncurses then installs no handlers of its own. */
    terminal->signal_pipe = signals_catch(restore_in_emergency, terminal);
    if (terminal->signal_pipe < 0)
        return error_at(error, 0, "cannot watch for signals: %s", strerror(errno));
    setenv("NCURSES_NO_PADDING", "1", 1);
    terminal->curses = direct_colour_newterm(type);
    if (!terminal->curses)
        return error_at(error, 0, "cannot start curses on the terminal type '%s'", type);

    terminfo_restoring_escapes(terminal->restore, sizeof terminal->restore);
    terminal->active = true;
    terminal->console_font = terminfo_is_console(type);
    terminal->may_ask_colours = terminfo_may_ask_colours(type) && !terminal->multiplexer;
    /* Inside GNU screen, COLORTERM describes the terminal around it. */
    if (direct_colour_is_claimed() && terminal->multiplexer != GNU_SCREEN)
        terminal->colours = DIRECT_COLOURS;
    raw();
    noecho();
    nonl();
    curs_set(0);
    leaveok(stdscr, TRUE);
    typeahead(-1);
    /* Until its first endwin(), ncurses 6.4 writes at every cursor move and not once a frame. */
    endwin();
    enter(terminal);
    /* Only now, or that endwin() would have reset the user's own palette. */
    terminal->most_colours = terminfo_start_colours();
    terminal->colours = min_int(terminal->colours, terminal->most_colours);
    return true;
}

void terminal_close(Terminal *terminal)
{
    begin_closing(terminal);
    if (in_background(terminal) || isendwin())
        restore_in_emergency(terminal, true);
    else
        leave(terminal);
    signals_release();
    delscreen(terminal->curses);
    if (terminal->keyboard != STDIN_FILENO)
        close(terminal->keyboard);
}

/* Returns false if a fatal signal has come. Any other signal so far is of no more interest. */
static bool still_wanted(Terminal *terminal)
{
    terminal->fatal_signal = signals_take().fatal;
    return terminal->fatal_signal == 0;
}

/* After "bg" or "kill %1" the job runs in the background. There, tcdrain stops it until "fg". */
static bool await_foreground(Terminal *terminal)
{
    terminal->was_away = true;
    tcdrain(STDOUT_FILENO);
    return still_wanted(terminal);
}

void terminal_suspend(Terminal *terminal)
{
    leave(terminal);
    if (!still_wanted(terminal))
        return; /* the signal has cut off the output, so terminal_close must send it again */
    terminal->active = false;
    signals_stop();
    if (await_foreground(terminal))
        enter(terminal);
}

void terminal_reclaim(Terminal *terminal)
{
    if (!await_foreground(terminal))
        return;
    reset_prog_mode();
    leave(terminal);
    enter(terminal);
}

/* Output. */

bool terminal_ready_for_frame(const Terminal *terminal, bool urgent, Micros now)
{
    if (!pacer_may_draw(&terminal->pacer, urgent, now))
        return false;
    /* With no replies to go by, at least do not block on a terminal that has stopped reading. */
    const int screen = STDOUT_FILENO;
    return terminal->pacer.answering || clock_wait(&screen, 1, WRITABLE, now) == screen;
}

void terminal_present(Terminal *terminal, int cells)
{
    /* A small frame arrives in one piece, and is spared the bytes that hold the picture back. */
    const bool large = cells * BYTES_PER_CELL >= LARGE_FRAME_BYTES;
    if (large)
        modes_hold_picture(true);
    /* If it may, ncurses scrolls part of the screen to move a lone ball, at twice the bytes. */
    idlok(stdscr, cells * BYTES_PER_CELL >= LARGE_FRAME_BYTES / 2);
    refresh();
    if (large)
        modes_hold_picture(false);
    if (pacer_frame_sent(&terminal->pacer, cells, clock_now()))
        modes_request(terminal->multiplexer, REQUEST_QUERY);
}

void terminal_set_mouse(Terminal *terminal, bool on)
{
    if (on != terminal->mouse && terminal->active)
        modes_set_mouse(on);
    terminal->mouse = on;
}

void terminal_set_releases(Terminal *terminal, bool on)
{
    if (terminal->has_keyboard_flags && on != terminal->keyboard_flags_pushed) {
        terminal->keyboard_flags_pushed = on;
        modes_set_keyboard_flags(on);
    }
}

void terminal_set_glyphs(Terminal *terminal, GlyphChoice glyphs)
{
    const bool by_itself = terminal->setup.utf8 && !terminal->blocks_misdrawn;
    /* ncurses can send blocks only if the system has some UTF-8 locale for the process to use. */
    const bool forced = glyphs == GLYPHS_BLOCKS && MB_CUR_MAX > 1;
    const bool blocks = glyphs == GLYPHS_AUTO ? by_itself : forced;
    terminal->glyphs = glyphs;
    if (blocks != terminal->blocks) {
        terminal->blocks = blocks;
        terminal_measure_window(terminal);
    }
}
