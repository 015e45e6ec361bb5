/* The terminal's lifetime: set-up, waiting on it, suspension, and putting it back as it was. */
#ifndef BREAKOUT_TERM_TERMINAL_H
#define BREAKOUT_TERM_TERMINAL_H

#include "base/error.h"
#include "term/decoder.h"
#include "term/pacer.h"

#include <termios.h>

typedef struct TerminalSetup {
    bool utf8;
    bool stdin_taken; /* by a level, so that keys must come from the controlling terminal */
    bool confined;    /* no key suspends the process or dumps its core */
    int most_fps;     /* 0 for no cap */
    Micros stated_lag;
} TerminalSetup;

typedef struct Terminal {
    /* What it can do. */
    int width, height;
    int colours; /* 0, 8 or 256 */
    bool blocks; /* block glyphs show, one column wide */
    bool console_font;
    bool key_releases;
    Pacer pacer;
    int fatal_signal; /* once set, it is time to close and to die of it */

    TerminalSetup setup;
    struct screen *curses;
    int keyboard, signal_pipe;
    struct termios original_modes;
    char restore[128]; /* what endwin() would send, for a crash */
    bool active, mouse;
    bool window_changed;
    bool was_away; /* suspended or stopped; whoever acts on this clears it */
    Decoder decoder;
    char input[4096];
    size_t input_length, input_used;
    Micros input_time;
} Terminal;

/* Leaves both as they are if there is no window. It needs no open Terminal. */
void terminal_window_size(int *width, int *height);

/* The Terminal must stay where it is until it is closed. */
bool terminal_open(Terminal *terminal, TerminalSetup setup, Error *error);
void terminal_close(Terminal *terminal);

/* Sleeps until something arrives or the deadline passes. terminal_next then hands out the news. */
void terminal_wait(Terminal *terminal, Micros deadline);
bool terminal_next(Terminal *terminal, Report *report);

bool terminal_ready_for_frame(const Terminal *terminal, bool urgent, Micros now);

/* Sends what has been drawn in stdscr, in which `cells` have changed. */
void terminal_present(Terminal *terminal, int cells);

void terminal_set_mouse(Terminal *terminal, bool on);

/* Takes the window's size afresh, and has it reported as changed. */
void terminal_measure(Terminal *terminal);

/* Between terminal.c and input.c. */
void terminal_suspend(Terminal *terminal);
void terminal_reclaim(Terminal *terminal);

#endif
