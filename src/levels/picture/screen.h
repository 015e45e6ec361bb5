/* The cells of the terminal that a picture is drawn on. It knows nothing of cursors or escapes. */
#ifndef BREAKOUT_LEVELS_PICTURE_SCREEN_H
#define BREAKOUT_LEVELS_PICTURE_SCREEN_H

#include "game/setup/level.h"
#include "levels/picture/transcript.h"

enum { SCREEN_ROWS = MAX_FIELD_HEIGHT };

typedef struct ScreenRow {
    Tile *tiles; /* one for each column; NULL until the row is first drawn on */
    int length;  /* the columns from here on are empty, whatever `tiles` holds */
} ScreenRow;

/* A zeroed one is empty. */
typedef struct Screen {
    ScreenRow rows[SCREEN_ROWS];
    int64_t work; /* cells and rows that have been written, moved or erased */
} Screen;

void screen_destroy(Screen *screen);

/* The tile must fit within MAX_FIELD_WIDTH. */
void screen_put(Screen *screen, int column, int row, const Tile *tile);

/* The tile that covers the cell, or NULL if that is empty. */
Tile *screen_tile_at(Screen *screen, int column, int row);

/* Leaves the cells empty, or as spaces in the paint if it has paper. */
void screen_erase(Screen *screen, Span span, Paint paint);

/* Moves the cells within `span` to the right, or to the left if `count` is negative. */
void screen_shift(Screen *screen, Span span, int count);

/* Moves the rows from `top` to `bottom` up, or down if `count` is negative. */
void screen_scroll(Screen *screen, int top, int bottom, int count);

/* Adds the first `count` rows to the transcript. */
void screen_transcribe(const Screen *screen, int count, Transcript *transcript);

#endif
