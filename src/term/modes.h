/*
 * The raw escapes, for what ncurses has no call for. Sending them is safe in a signal handler, and
 * on a terminal that has gone.
 */
#ifndef BREAKOUT_TERM_MODES_H
#define BREAKOUT_TERM_MODES_H

#include "term/pacer.h"
#include "term/report.h"

/* A multiplexer answers queries itself, so those meant for the far end need another form. */
typedef enum Multiplexer { NO_MULTIPLEXER, GNU_SCREEN, TMUX, ZELLIJ } Multiplexer;

Multiplexer modes_find_multiplexer(void);

/*
 * Selects the usual character set, turns on the reports of focus and the marks of a paste, and asks
 * for the keyboard's flags.
 */
void modes_enter(void);
void modes_set_mouse(bool on);

/* Pushes or pops the flags for key releases, and asks which flags are then in force. */
void modes_set_keyboard_flags(bool on);
bool modes_flags_give_releases(int flags);

/* Returns how many cursor reports will come. Each has an x of 1 if blocks are drawn properly. */
int modes_ask_glyph_widths(void);
void modes_ask_background(Multiplexer multiplexer);

/* Brings a REPORT_DIRECT_COLOUR if the terminal has 24-bit colour. */
void modes_ask_direct_colour(void);

/* Synchronised output: while it is held, the terminal goes on showing the picture before. */
void modes_hold_picture(bool hold);

/* Sends one of the pacer's requests to the far end of the link. */
void modes_request(Multiplexer multiplexer, Request request);

/* Which of those requests a report answers, if any. */
Request modes_request_answered(Multiplexer multiplexer, const Report *report);

/* Brings a REPORT_STATUS from the multiplexer itself. */
void modes_ask_multiplexer(void);

void modes_leave(bool keyboard_flags_pushed);

/* Swallows what `keyboard` sends until the terminal has answered everything. */
void modes_drain(Multiplexer multiplexer, int keyboard, Micros deadline);

void modes_send(const char *escapes);

#endif
