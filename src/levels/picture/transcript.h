/*
 * The rows that a terminal showed, from top to bottom. They are stored much as text is, with a
 * few more bytes where the colours change, so that a long picture takes little memory.
 */
#ifndef BREAKOUT_LEVELS_PICTURE_TRANSCRIPT_H
#define BREAKOUT_LEVELS_PICTURE_TRANSCRIPT_H

#include "base/file.h"
#include "game/bricks/brick.h"
#include "levels/picture/pen.h"

typedef struct Tile {
    wchar_t text[FACE_LENGTH]; /* a character and its combining marks; all 0 if nothing shows */
    Paint paint;
    int width; /* in columns */
} Tile;

typedef struct Transcript {
    Bytes bytes;
    size_t capacity;
    Paint paint; /* of the last tile */
} Transcript;

/* `gap` is the number of empty columns before the tile. */
void transcript_add(Transcript *transcript, int gap, const Tile *tile);
void transcript_end_row(Transcript *transcript);
void transcript_clear(Transcript *transcript);

/*
 * Takes the row's next tile from a transcript's bytes. At the end of the row it returns false. On
 * entry, `tile` must hold the previous tile's paint, or zeroes at the start.
 */
bool transcript_take(Slice *rest, int *gap, Tile *tile);

#endif
