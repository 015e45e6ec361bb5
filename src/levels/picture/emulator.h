/* A terminal that is never seen: it takes text and escapes, and yields the rows that would show. */
#ifndef BREAKOUT_LEVELS_PICTURE_EMULATOR_H
#define BREAKOUT_LEVELS_PICTURE_EMULATOR_H

#include "base/file.h"

/* A few bytes of escapes can fill or move a whole screen, so a file's size alone is no limit. */
enum { MAX_MILLIONS_OF_CELLS = 100, MAX_TRANSCRIPT_MEBIBYTES = 32 };

/* Escapes that a text can begin with, to say what screen it was made for. */
#define ESCAPE_DOS "\033[=3h"
#define ESCAPE_ICE_COLOURS "\033[?33h"
#define ESCAPE_COLUMNS "\033[8;;%dt"

typedef struct Printout {
    Bytes transcript;
    /* The longest line that was too wide, unless the text itself set the width; or both 0. */
    int wrapped_line, wrapped_width;
} Printout;

/* `columns` is at most MAX_FIELD_WIDTH. */
bool emulator_print(Slice text, int columns, Printout *printout, Error *error);

#endif
