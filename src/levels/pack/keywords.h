/* The "keyword: value" lines of a pack. The reader, the writer and the editor share this table. */
#ifndef BREAKOUT_LEVELS_PACK_KEYWORDS_H
#define BREAKOUT_LEVELS_PACK_KEYWORDS_H

#include "game/level.h"
#include "levels/pack/attribute.h"

typedef struct PackHeading {
    char title[NAME_SIZE];
    bool repeats, daily;
} PackHeading;

/* A keyword's subject is a PackHeading if it is `whole_pack_only`, and otherwise a Level. */
typedef struct Keyword {
    Attribute attribute;
    bool whole_pack_only;
    bool (*read)(void *subject, Slice value);
    const char *(*word)(const void *subject);
    size_t offset; /* of an int in the subject, for a keyword that has no functions */
} Keyword;

extern const Keyword KEYWORDS[];
extern const int KEYWORD_COUNT;

/* NULL if there is none. */
const Keyword *keyword_named(Slice name);

bool keyword_set(const Keyword *keyword, void *subject, Slice value, int line, Error *error);
void keyword_get(const Keyword *keyword, const void *subject, char value[VALUE_SIZE]);

#endif
