/* A keyword of a pack or a trait of a brick: its name, and the values that it takes. */
#ifndef BREAKOUT_LEVELS_PACK_ATTRIBUTE_H
#define BREAKOUT_LEVELS_PACK_ATTRIBUTE_H

#include "base/error.h"
#include "base/text.h"

enum { VALUE_SIZE = 64 };

typedef struct Attribute {
    const char *name;
    const char *help;
    const char *expected; /* in words; NULL if it takes only numbers */
    /* The words that it takes, from 0 until NULL. With none, it takes a number or any text. */
    const char *(*choice)(int index);
    const char *(*explain)(int index); /* one of those words; may be NULL */
    int least, most;                   /* both 0 if it takes no number */
} Attribute;

/* Says what the attribute takes instead of `value`, and returns false. */
bool attribute_refuse(const Attribute *attribute, Slice value, int line, Error *error);

const char *no_or_yes(int index);

#endif
