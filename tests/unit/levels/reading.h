/* Levels from strings, for the tests of the formats. */
#ifndef BREAKOUT_UNIT_LEVELS_READING_H
#define BREAKOUT_UNIT_LEVELS_READING_H

#include "levels/level_set.h"
#include "support/sandbox.h"
#include "support/test.h"

/* What these return lasts until the next call of the same function. */
const LevelSet *read_bytes(Bytes bytes, ReadOptions reading);
const LevelSet *read_set(const char *text, ReadOptions reading);
const Level *read_level(const char *text, int index);

/* As "LINE: cause". It must fail. */
Text read_failure(const char *text);

/* A line of "LINE: cause" for each. */
Text warnings_of(const LevelSet *set);

/* A picture's characters in their places, with no margins. */
Text drawing_of(const Level *level);

/* The brick that begins there, which must exist. */
const Placement *placed_at(const Level *level, int column, int row);

/* With CRLF, a byte-order mark, trailing spaces, added blank lines or no last line end. */
enum { RESAVINGS = 5 };
Text resaved(const char *text, int how);

#endif
