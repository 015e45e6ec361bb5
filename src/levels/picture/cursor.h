/* What a terminal can do at its cursor. The emulator decides which escape asks for what. */
#ifndef BREAKOUT_LEVELS_PICTURE_CURSOR_H
#define BREAKOUT_LEVELS_PICTURE_CURSOR_H

#include "levels/picture/screen.h"

typedef struct Rendition {
    Pen pen;
    bool draws_lines[2]; /* for each of the two character sets */
    bool shifted;        /* to the second */
} Rendition;

typedef struct SavedCursor {
    int column, row;
    Rendition rendition;
} SavedCursor;

typedef struct Cursor {
    Screen screens[2]; /* the second is the one that full-screen programs switch to */
    bool on_second;
    Transcript history; /* the rows that have scrolled off the first */
    int width;
    bool width_stated;
    int top, bottom; /* the rows that scroll */

    int column; /* equal to `width` when the next character will wrap */
    int row;
    SavedCursor saved[2]; /* for each screen */
    Rendition rendition;
    Paint paint; /* what the rendition's pen leaves on the screen */
    bool dos, ice_colours, clips, inserts;
    wchar_t last; /* the character that cursor_repeat prints */

    int unwrapped_column; /* where it would be if lines had no end */
    int widest_line;      /* the furthest that anything visible reached, by that measure */
    int blank_wraps;      /* rows that it has wrapped onto since it printed anything visible */
} Cursor;

/* In the order of the escapes' own numbers. */
typedef enum Erasure { ERASE_ONWARD, ERASE_BACKWARD, ERASE_ALL, ERASE_HISTORY } Erasure;

Cursor cursor_new(int width);

/* Destroys the cursor, and returns the transcript of all that shows. */
Bytes cursor_finish(Cursor *cursor);

void cursor_print(Cursor *cursor, wchar_t character);
void cursor_repeat(Cursor *cursor, int count);

/* These stop at the screen's edges. A negative count goes the opposite way. */
void cursor_move_to(Cursor *cursor, int column, int row);
void cursor_move_down(Cursor *cursor, int count);
void cursor_move_right(Cursor *cursor, int count);
void cursor_tab(Cursor *cursor, int count);
void cursor_return(Cursor *cursor);
void cursor_save(Cursor *cursor);
void cursor_restore(Cursor *cursor, bool with_rendition);

/* These scroll at the margins. `step` is 1 for down or -1 for up. */
void cursor_feed(Cursor *cursor, int step);
void cursor_end_line(Cursor *cursor);

void cursor_erase_screen(Cursor *cursor, Erasure erasure);
void cursor_erase_line(Cursor *cursor, Erasure erasure);
void cursor_erase_cells(Cursor *cursor, int count);

/* A negative count deletes, or scrolls down. */
void cursor_insert_cells(Cursor *cursor, int count);
void cursor_insert_rows(Cursor *cursor, int count);
void cursor_scroll(Cursor *cursor, int count);

void cursor_set_margins(Cursor *cursor, int top, int bottom);
void cursor_set_width(Cursor *cursor, int width);
void cursor_switch_screen(Cursor *cursor, bool to_second);
void cursor_reset(Cursor *cursor);

#endif
