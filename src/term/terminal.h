/* The terminal's lifetime: set-up, sending frames, suspension, and putting it back as it was. */
#ifndef BREAKOUT_TERM_TERMINAL_H
#define BREAKOUT_TERM_TERMINAL_H

#include "base/error.h"
#include "term/decoder.h"
#include "term/modes.h"
#include "term/pacer.h"
#include "term/repeats.h"
#include "term/terminfo.h"

#include <termios.h>

typedef struct TerminalSetup {
    bool utf8;
    bool stdin_taken; /* by a level, so that keys must come from the controlling terminal */
    bool confined;    /* no key suspends the process or dumps its core */
    int most_fps;     /* 0 for no cap */
    Micros stated_lag;
} TerminalSetup;

typedef enum GlyphChoice { GLYPHS_AUTO, GLYPHS_BLOCKS, GLYPHS_ASCII } GlyphChoice;

typedef struct Terminal {
    /* What the terminal can do. */
    int width, height;
    int colours;      /* 0, 8, 256 or DIRECT_COLOURS, which also takes the 256 colour numbers */
    int most_colours; /* the most that curses can send, if the player asks for more */
    bool blocks;      /* draw with block glyphs, not ASCII */
    bool console_font;
    bool light_background; /* false if the terminal does not say */
    bool key_releases;     /* it can report them */
    bool releases_on;      /* it reports them now */
    Pacer pacer;           /* what is known of the link: see pacer_unmeasurable and pacer_slow */
    int fatal_signal;      /* once set, it is time to close and to die of it */

    TerminalSetup setup;
    struct screen *curses;
    int keyboard, signal_pipe;
    struct termios original_modes;
    char restore[128]; /* what endwin() would send, for a crash */
    Multiplexer multiplexer;
    GlyphChoice glyphs;
    int widths_awaited; /* replies to modes_ask_glyph_widths */
    bool blocks_misdrawn, may_ask_colours;
    bool active, mouse, has_keyboard_flags, keyboard_flags_pushed;
    bool window_changed;
    bool unattended; /* nobody is there, so closing does not wait for a slow link */
    bool was_away;   /* suspended or stopped; whoever acts on this clears it */
    Decoder decoder;
    Repeats repeats;
    char input[4096];
    size_t input_length, input_used;
    Micros input_time;
} Terminal;

/* Leaves `width` and `height` unchanged if there is no window. It needs no open Terminal. */
void terminal_window_size(int *width, int *height);

/* The Terminal must stay where it is until it is closed. */
bool terminal_open(Terminal *terminal, TerminalSetup setup, Error *error);

/*
 * Save the player's work first: after a fatal signal, this kills the process if the terminal does
 * not respond.
 */
void terminal_close(Terminal *terminal);

/* Gives the terminal back, stops the process, and takes the terminal again after "fg". */
void terminal_suspend(Terminal *terminal);

/* Sets the terminal up again after a SIGSTOP, during which a shell may have had it. */
void terminal_reclaim(Terminal *terminal);

/* Takes the window's size afresh, and has it reported as changed. */
void terminal_measure_window(Terminal *terminal);

bool terminal_ready_for_frame(const Terminal *terminal, bool urgent, Micros now);

/* Sends what has been drawn in stdscr, in which `cells` have changed. */
void terminal_present(Terminal *terminal, int cells);

void terminal_set_mouse(Terminal *terminal, bool on);

/*
 * Keep key releases on only while they are needed. They stop ssh's "~." from working, and if the
 * link drops, they leave the player's shell unusable.
 */
void terminal_set_releases(Terminal *terminal, bool on);

/* GLYPHS_AUTO follows the locale and the terminal. If `blocks` changes, so does the window. */
void terminal_set_glyphs(Terminal *terminal, GlyphChoice glyphs);

#endif
