#include "term/modes.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CSI "\033["
#define OSC(text) "\033]" text "\007"
/* GNU screen passes what is in a device control string to the terminal as it is. */
#define PAST_SCREEN(escapes) "\033P" escapes "\033\\"

/* From 3.6 on, tmux asks the terminal for a colour of its palette. Any two numbers would do. */
enum { QUERY_COLOUR = 200, PROBE_COLOUR = 201 };

static const char *const REQUESTS[][REQUEST_PROBE + 1] = {
    [NO_MULTIPLEXER] = {"", CSI "5n", CSI "6n"},
    [GNU_SCREEN] = {"", PAST_SCREEN(CSI "5n"), PAST_SCREEN(CSI "6n")},
    [TMUX] = {"", OSC("4;200;?"), OSC("4;201;?")},
    [ZELLIJ] = {"", "", ""},
};

/* TERM is no guide: it also names a multiplexer at the player's end of SSH, which hides nothing. */
Multiplexer modes_find_multiplexer(void)
{
    static const char *const VARIABLES[] = {
        [GNU_SCREEN] = "STY", [TMUX] = "TMUX", [ZELLIJ] = "ZELLIJ"};
    for (Multiplexer found = ZELLIJ; found != NO_MULTIPLEXER; found--) {
        const char *value = getenv(VARIABLES[found]);
        if (value && *value)
            return found;
    }
    return NO_MULTIPLEXER;
}

void modes_send(const char *escapes)
{
    for (size_t left = strlen(escapes); left > 0;) {
        const ssize_t written = write(STDOUT_FILENO, escapes, left);
        if (written < 0 && errno == EINTR)
            continue;
        if (written <= 0)
            return;
        escapes += written;
        left -= (size_t)written;
    }
}

void modes_enter(void)
{
    modes_send("\033(B" CSI "?1004h" CSI "?2004h" CSI "?u");
}

/* A terminal that lacks mode 1003, such as PuTTY before 0.79, keeps 1002 and so reports clicks. */
void modes_set_mouse(bool on)
{
    modes_send(on ? CSI "?1002h" CSI "?1003h" CSI "?1006h"
                  : CSI "?1003l" CSI "?1002l" CSI "?1006l");
}

/* All five flags: plain sequences, releases, other layouts' keys, every key, and the text typed. */
void modes_set_keyboard_flags(bool on)
{
    modes_send(on ? CSI ">31u" CSI "?u" : CSI "<u" CSI "?u");
}

bool modes_flags_give_releases(int flags)
{
    enum { RELEASES = 2, EVERY_KEY = 8 }; /* without the second, letters have no release */
    return (flags & RELEASES) && (flags & EVERY_KEY);
}

/*
 * An East Asian terminal may draw the block two columns wide. A Latin-1 terminal draws the degree
 * sign as two characters. It also reads a byte of the block as the start of a protected area, which
 * a byte of the multiplication sign ends.
 */
int modes_ask_glyph_widths(void)
{
    modes_send("\r▀" CSI "6n×\r°" CSI "6n\r     \r");
    return 2;
}

void modes_ask_background(Multiplexer multiplexer)
{
    modes_send(multiplexer == GNU_SCREEN ? PAST_SCREEN(OSC("11;?")) : OSC("11;?"));
}

/* It selects a colour and asks which is selected. A terminal that rounds it says another. */
void modes_ask_direct_colour(void)
{
    modes_send(CSI "48;2;1;2;3m\033P$qm\033\\" CSI "m");
}

void modes_hold_picture(bool hold)
{
    modes_send(hold ? CSI "?2026h" : CSI "?2026l");
}

void modes_request(Multiplexer multiplexer, Request request)
{
    modes_send(REQUESTS[multiplexer][request]);
}

Request modes_request_answered(Multiplexer multiplexer, const Report *report)
{
    const bool by_colour = multiplexer == TMUX;
    const int colour = report->kind == REPORT_PALETTE ? report->value : -1;
    if (by_colour ? colour == QUERY_COLOUR : report->kind == REPORT_STATUS)
        return REQUEST_QUERY;
    if (by_colour ? colour == PROBE_COLOUR : report->kind == REPORT_CURSOR)
        return REQUEST_PROBE;
    return REQUEST_NONE;
}

void modes_ask_multiplexer(void)
{
    modes_send(CSI "5n");
}

/* A fatal signal can cut a frame short, so this also releases the picture and resets colours. */
void modes_leave(bool keyboard_flags_pushed)
{
    if (keyboard_flags_pushed)
        modes_send(CSI "<u");
    modes_set_mouse(false);
    modes_send(CSI "?1004l" CSI "?2004l" CSI "?2026l" CSI "m");
}

/* Follows "CSI ? digits ; digits c" through a stream, and returns how far it has matched. */
enum { MATCHED_PREFIX = 3, MATCHED_ALL };

static int match_attributes_reply(int matched, char byte)
{
    if (matched < MATCHED_PREFIX && byte == (CSI "?")[matched])
        return matched + 1;
    if (matched == MATCHED_PREFIX && byte == 'c')
        return MATCHED_ALL;
    if (matched == MATCHED_PREFIX && byte >= '0' && byte <= ';')
        return matched;
    return byte == '\033';
}

/* A terminal answers in order, so after this reply nothing is left to reach the shell. */
void modes_drain(Multiplexer multiplexer, int keyboard, Micros deadline)
{
    modes_send(multiplexer == GNU_SCREEN ? PAST_SCREEN(CSI "c") : CSI "c");
    for (int matched = 0; matched != MATCHED_ALL && clock_now() < deadline;) {
        char byte;
        if (clock_wait(&keyboard, 1, READABLE, deadline) < 0 || read(keyboard, &byte, 1) != 1)
            return;
        matched = match_attributes_reply(matched, byte);
    }
}
