/* Waiting on the terminal, and sorting what arrives into our own business and the caller's. */
#include "term/modes.h"
#include "term/signals.h"
#include "term/terminal.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

static void act_on_signals(Terminal *terminal)
{
    const Signals signals = signals_take();
    if (signals.fatal)
        terminal->fatal_signal = signals.fatal;
    else if (signals.stop)
        terminal_suspend(terminal);
    else if (signals.continued)
        terminal_reclaim(terminal);
    else if (signals.resized)
        terminal_measure(terminal);
}

static void read_keyboard(Terminal *terminal)
{
    const ssize_t count = read(terminal->keyboard, terminal->input, sizeof terminal->input);
    if (count > 0) {
        terminal->input_length = (size_t)count;
        terminal->input_used = 0;
        decoder_preview(&terminal->decoder, terminal->input, (size_t)count, terminal->input_time);
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        terminal->fatal_signal = SIGHUP; /* whether or not the signal itself comes */
    }
}

void terminal_wait(Terminal *terminal, Micros deadline)
{
    struct pollfd sources[] = {
        {.fd = terminal->keyboard, .events = POLLIN},
        {.fd = terminal->signal_pipe, .events = POLLIN},
    };
    deadline = min_micros(deadline, decoder_deadline(&terminal->decoder));
    const int ready = poll(sources, COUNT_OF(sources),
                           terminal->window_changed ? 0 : clock_poll_timeout(deadline));
    terminal->input_time = clock_now();
    if (ready < 0 || sources[1].revents)
        act_on_signals(terminal);
    else if (sources[0].revents)
        read_keyboard(terminal);
}

/* Raw mode and the keyboard protocol both turn these keys' signals off. */
static bool take_control_key(Terminal *terminal, Key key)
{
    if (terminal->setup.confined && (key == CONTROL('z') || key == CONTROL('\\')))
        return true;
    if (key == CONTROL('c'))
        terminal->fatal_signal = SIGINT;
    else if (key == CONTROL('\\'))
        terminal->fatal_signal = SIGQUIT;
    else if (key == CONTROL('z'))
        terminal_suspend(terminal);
    else if (key == CONTROL('l'))
        terminal_measure(terminal);
    else
        return false;
    return true;
}

/* Returns whether the report was the terminal's own business. */
static bool take(Terminal *terminal, const Report *report)
{
    if (report->kind == REPORT_STATUS) {
        pacer_reply(&terminal->pacer, terminal->input_time);
    } else if (report->kind == REPORT_CURSOR) {
        /* Later on, the same bytes can only be F3 with a modifier. */
        if (report->x == 2 && terminal->pacer.baseline == 0) {
            terminal->blocks = false;
            terminal_measure(terminal);
        }
    } else if (report->kind == REPORT_KEYBOARD_PROTOCOL) {
        if (!terminal->key_releases)
            modes_report_key_releases();
        terminal->key_releases = true;
    } else if (report->kind == REPORT_KEY) {
        return report->stroke != STROKE_RELEASE && take_control_key(terminal, report->key);
    } else {
        return report->kind == REPORT_NONE || (report->kind == REPORT_MOUSE && !terminal->mouse);
    }
    return true;
}

bool terminal_next(Terminal *terminal, Report *report)
{
    while (!terminal->fatal_signal) {
        if (terminal->window_changed) {
            terminal->window_changed = false;
            *report = (Report){.kind = REPORT_WINDOW_CHANGED};
            return true;
        }
        if (terminal->input_used == terminal->input_length) {
            *report = decoder_expire(&terminal->decoder, terminal->input_time);
            return report->kind != REPORT_NONE;
        }
        const char byte = terminal->input[terminal->input_used++];
        *report = decoder_feed(&terminal->decoder, byte, terminal->input_time);
        if (!take(terminal, report))
            return true;
    }
    return false;
}
