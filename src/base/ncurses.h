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

/* term.h makes a macro of each capability's name. These are words that we use. */
#undef columns
#undef lines
#undef bell

#endif
