/*
 * 24-bit colour through ncurses. ncurses sends only what a terminal's description allows, and TERM
 * nearly always names one of 256 colours. So curses is started with a copy of that description, in
 * which a colour's number above 255 is sent as red, green and blue.
 */
#ifndef BREAKOUT_TERM_DIRECT_COLOUR_H
#define BREAKOUT_TERM_DIRECT_COLOUR_H

#include <stdbool.h>

/* Whether COLORTERM says that the terminal has it. */
bool direct_colour_is_claimed(void);

/* As newterm(). The description stays as it is if it has no colours, or ncurses is too old. */
struct screen *direct_colour_newterm(const char *type);

#endif
