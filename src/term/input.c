#include "term/input.h"

#include "term/signals.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

enum { LIGHT_BRIGHTNESS = 128 };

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
        terminal_measure_window(terminal);
}

static void read_keyboard(Terminal *terminal)
{
    const ssize_t count = read(terminal->keyboard, terminal->input, sizeof terminal->input);
    if (count > 0) {
        terminal->input_length = (size_t)count;
        terminal->input_used = 0;
        decoder_preview(&terminal->decoder, terminal->input, (size_t)count, terminal->input_time);
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        const int fatal = signals_take().fatal;
        terminal->fatal_signal = fatal ? fatal : SIGHUP; /* whether or not that signal comes */
    }
}

void terminal_wait(Terminal *terminal, Micros deadline)
{
    modes_request(terminal->multiplexer, pacer_request(&terminal->pacer, clock_now()));
    deadline = min_micros(deadline, pacer_request_deadline(&terminal->pacer));
    deadline = min_micros(deadline, decoder_deadline(&terminal->decoder));
    deadline = min_micros(deadline, repeats_deadline(&terminal->repeats));

    const int sources[] = {terminal->signal_pipe, terminal->keyboard};
    const int ready =
        clock_wait(sources, COUNT_OF(sources), READABLE, terminal->window_changed ? 0 : deadline);
    terminal->input_time = clock_now();
    if (ready == terminal->signal_pipe)
        act_on_signals(terminal);
    else if (ready == terminal->keyboard)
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
        terminal_measure_window(terminal);
    else
        return false;
    return true;
}

static bool take_key(Terminal *terminal, Report *key)
{
    if (key->stroke == STROKE_RELEASE) {
        if (key->position == terminal->repeats.last.position)
            terminal->repeats = (Repeats){0};
        return false;
    }
    /* Even with releases on, because a key may still be held when they go off. */
    repeats_mark(&terminal->repeats, key, terminal->input_time);
    if (terminal->releases_on) {
        key->auto_repeat = key->stroke == STROKE_REPEAT;
        terminal->repeats.doubtful = false;
    }
    return take_control_key(terminal, key->key);
}

/* Zellij and Neovim know the protocol but grant no releases, so the first reply brings a trial. */
static void take_keyboard_flags(Terminal *terminal, int flags)
{
    terminal->releases_on = modes_flags_give_releases(flags);
    terminal->key_releases |= terminal->releases_on;
    if (!terminal->has_keyboard_flags) {
        terminal->has_keyboard_flags = true;
        terminal_set_releases(terminal, true);
    }
}

static void take_reply(Terminal *terminal, const Report *reply)
{
    const Request answered = modes_request_answered(terminal->multiplexer, reply);
    if (reply->kind == REPORT_CURSOR && terminal->widths_awaited > 0) {
        terminal->widths_awaited--;
        terminal->blocks_misdrawn |= reply->x > 1;
        terminal_set_glyphs(terminal, terminal->glyphs);
    } else if (answered == REQUEST_QUERY) {
        terminal->widths_awaited = 0; /* they were asked for earlier, and so are not coming */
        pacer_reply(&terminal->pacer, terminal->input_time);
    } else if (answered == REQUEST_PROBE) {
        pacer_probe_reply(&terminal->pacer, terminal->input_time);
    } else if (reply->kind == REPORT_STATUS) {
        pacer_stop_waiting(&terminal->pacer, terminal->input_time);
    } else if (reply->kind == REPORT_KEYBOARD_FLAGS) {
        take_keyboard_flags(terminal, reply->value);
    } else if (reply->kind == REPORT_DIRECT_COLOUR) {
        terminal->colours = terminal->most_colours;
    } else if (reply->kind == REPORT_BACKGROUND &&
               terminal->light_background != (reply->value >= LIGHT_BRIGHTNESS)) {
        terminal->light_background = !terminal->light_background;
        terminal_measure_window(terminal);
    }
}

/* Returns whether the report was handled here, and so is not for the caller. */
static bool take(Terminal *terminal, Report *report)
{
    if (report->kind == REPORT_KEY)
        return take_key(terminal, report);
    if (report->kind == REPORT_MOUSE)
        return !terminal->mouse;
    if (report->kind == REPORT_FOCUS_LOST)
        return false;
    take_reply(terminal, report);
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
        const Micros now = terminal->input_time;
        if (terminal->input_used < terminal->input_length) {
            *report =
                decoder_feed(&terminal->decoder, terminal->input[terminal->input_used++], now);
        } else if (now >= decoder_deadline(&terminal->decoder)) {
            *report = decoder_expire(&terminal->decoder, now);
        } else {
            *report = repeats_expire(&terminal->repeats, now);
            return report->kind != REPORT_NONE;
        }
        if (!take(terminal, report))
            return true;
    }
    return false;
}

void terminal_retry_key(Terminal *terminal)
{
    repeats_retry(&terminal->repeats);
}
