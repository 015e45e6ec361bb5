/* The curses header, wherever this system keeps it. */
#ifndef BREAKOUT_BASE_NCURSES_H
#define BREAKOUT_BASE_NCURSES_H

#define NCURSES_WIDECHAR 1
#define NCURSES_NOMACROS 1

#if defined HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#include <ncursesw/term.h>
#else
#include <curses.h>
#include <term.h>
#endif

/* From 6.1 on, a colour's number can be large enough for red, green and blue. */
#if defined NCURSES_EXT_COLORS && NCURSES_EXT_COLORS >= 20180127
#define HAVE_EXTENDED_COLOURS 1
#else
#define HAVE_EXTENDED_COLOURS 0
#endif

/* term.h makes a macro of each capability's name, and these clash with names in the game. */
#undef columns
#undef lines
#undef bell

#endif
