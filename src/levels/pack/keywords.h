/* The "keyword: value" lines of a pack. The reader, the writer and the editor share these tables.
 */
#ifndef BREAKOUT_LEVELS_PACK_KEYWORDS_H
#define BREAKOUT_LEVELS_PACK_KEYWORDS_H

#include "base/attribute.h"
#include "game/setup/level.h"

typedef struct PackHeading {
    char title[NAME_SIZE];
    bool repeats, daily;
} PackHeading;

enum { PACK_KEYWORD_COUNT = 3 };

/* Of a PackHeading, and of a Level. */
extern const Attribute PACK_KEYWORDS[PACK_KEYWORD_COUNT];
extern const Attribute LEVEL_KEYWORDS[];
extern const int LEVEL_KEYWORD_COUNT;

#endif
