#include "term/terminal.h"

#include "base/ncurses.h"
#include "base/text.h"
#include "term/modes.h"
#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { WIDEST_WINDOW = 1024, TALLEST_WINDOW = 512 };

static void leave_modes(Terminal *terminal)
{
    const Micros now = clock_now();
    const Micros deadline = pacer_reply_deadline(&terminal->pacer, now);
    signals_allow_seconds((unsigned)((deadline - now) / MILLIS(1000)) + 3);
    modes_leave(terminal->keyboard, terminal->key_releases, deadline);
    terminal->key_releases = false;
}

static void restore_in_emergency(void *context, bool may_write)
{
    Terminal *terminal = context;
    if (!terminal->active)
        return;
    if (may_write) {
        leave_modes(terminal);
        modes_send(terminal->restore);
    }
    tcsetattr(terminal->keyboard, TCSANOW, &terminal->original_modes);
}

static void prepare_emergency(Terminal *terminal)
{
    static const char *const CAPABILITIES[] = {"sgr0", "cnorm", "rmcup"};
    for (int i = 0; i < COUNT_OF(CAPABILITIES); i++) {
        const char *escapes = tigetstr(CAPABILITIES[i]);
        const size_t used = strlen(terminal->restore);
        if (escapes) /* up to "$<", which asks for padding */
            snprintf(terminal->restore + used, sizeof terminal->restore - used, "%.*s",
                     (int)strcspn(escapes, "$"), escapes);
    }
}

void terminal_window_size(int *width, int *height)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
        *width = min_int(size.ws_col, WIDEST_WINDOW);
        *height = min_int(size.ws_row, TALLEST_WINDOW);
    }
}

void terminal_measure(Terminal *terminal)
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

/* The keyboard protocol's flags belong to the alternate screen, so curses goes first. */
static void enter(Terminal *terminal)
{
    terminal->active = true;
    erase();
    refresh();
    modes_enter(terminal->blocks);
    if (terminal->mouse)
        modes_set_mouse(true);
    terminal->pacer =
        pacer_start(terminal->setup.most_fps, terminal->setup.stated_lag, clock_now());
    modes_query_status();
    terminal->decoder = (Decoder){0};
    terminal->input_used = terminal->input_length;
    terminal_measure(terminal);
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
    terminal->active = false;
}

static bool find_keyboard(Terminal *terminal, Error *error)
{
    terminal->keyboard = terminal->setup.stdin_taken ? open("/dev/tty", O_RDWR) : STDIN_FILENO;
    if (!isatty(STDOUT_FILENO) || tcgetattr(terminal->keyboard, &terminal->original_modes) != 0)
        return error_at(error, 0, "playing needs a terminal; over SSH, use 'ssh -t'");
    return true;
}

/* SSH forwards TERM to hosts that have never heard of it, and such terminals are xterm's kin. */
static const char *usable_type(Error *error)
{
    const char *const candidates[] = {getenv("TERM"), "xterm-256color", "xterm", "vt100"};
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        int status = 0;
        if (!candidates[i] || setupterm(candidates[i], STDOUT_FILENO, &status) != OK)
            continue;
        const bool addressable = tigetstr("cup") != NULL;
        del_curterm(cur_term);
        if (addressable)
            return candidates[i];
        error_at(error, 0, "the terminal type '%s' cannot move its cursor; try TERM=xterm",
                 candidates[i]);
        return NULL;
    }
    error_at(error, 0, "no terminal descriptions found; install ncurses' terminfo files");
    return NULL;
}

static int count_colours(void)
{
    const char *refusal = getenv("NO_COLOR");
    if ((refusal && *refusal) || !has_colors() || start_color() != OK ||
        use_default_colors() != OK || COLORS < 8)
        return 0;
    /* The direct-colour types have more, but read numbers past 7 as RGB. */
    return COLORS == 256 ? 256 : 8;
}

bool terminal_open(Terminal *terminal, TerminalSetup setup, Error *error)
{
    *terminal = (Terminal){.setup = setup, .blocks = setup.utf8};
    const char *type = find_keyboard(terminal, error) ? usable_type(error) : NULL;
    if (!type)
        return false;
    /* Ours first: ncurses then installs no handlers of its own. */
    terminal->signal_pipe = signals_catch(restore_in_emergency, terminal);
    if (terminal->signal_pipe < 0)
        return error_at(error, 0, "cannot watch for signals: %s", strerror(errno));
    setenv("NCURSES_NO_PADDING", "1", 1);
    terminal->curses = newterm(type, stdout, stdin);
    if (!terminal->curses)
        return error_at(error, 0, "cannot start curses on the terminal type '%s'", type);

    prepare_emergency(terminal);
    terminal->active = true;

    terminal->console_font =
        slice_starts(slice_of(type), "linux") || slice_starts(slice_of(type), "vt");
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
    terminal->colours = count_colours();
    return true;
}

void terminal_close(Terminal *terminal)
{
    leave(terminal);
    signals_release();
    delscreen(terminal->curses);
    if (terminal->keyboard != STDIN_FILENO)
        close(terminal->keyboard);
}

void terminal_suspend(Terminal *terminal)
{
    leave(terminal);
    signals_stop();
    terminal->was_away = true;
    enter(terminal);
    /* Being continued is no news now, but being told to end is. */
    terminal->fatal_signal = signals_take().fatal;
}

/* After a SIGSTOP, which gives no warning, a shell may have had the terminal. */
void terminal_reclaim(Terminal *terminal)
{
    terminal->was_away = true;
    reset_prog_mode();
    leave(terminal);
    enter(terminal);
}

bool terminal_ready_for_frame(const Terminal *terminal, bool urgent, Micros now)
{
    if (!pacer_may_draw(&terminal->pacer, urgent, now))
        return false;
    /* With no replies to go by, at least do not block on a terminal that has stopped reading. */
    struct pollfd screen = {.fd = STDOUT_FILENO, .events = POLLOUT};
    return terminal->pacer.answering || poll(&screen, 1, 0) > 0;
}

void terminal_present(Terminal *terminal, int cells)
{
    refresh();
    if (pacer_frame_sent(&terminal->pacer, cells, clock_now()))
        modes_query_status();
}

void terminal_set_mouse(Terminal *terminal, bool on)
{
    if (on != terminal->mouse)
        modes_set_mouse(on);
    terminal->mouse = on;
}
