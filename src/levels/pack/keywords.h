/* The "keyword: value" lines of a pack, as tables for the reader, the writer and the editor. */
#ifndef BREAKOUT_LEVELS_PACK_KEYWORDS_H
#define BREAKOUT_LEVELS_PACK_KEYWORDS_H

#include "base/attribute.h"
#include "game/setup/level.h"

typedef struct PackHeading {
    char title[NAME_SIZE];
    bool repeats, daily;
} PackHeading;

enum { PACK_VERSION = 1, PACK_KEYWORD_COUNT = 3 };

/* Of a PackHeading, and of a Level. */
extern const Attribute PACK_KEYWORDS[PACK_KEYWORD_COUNT];
extern const Attribute LEVEL_KEYWORDS[];
extern const int LEVEL_KEYWORD_COUNT;

#endif
