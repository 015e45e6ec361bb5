/* A brick in words, such as "red, hits 2, drops wide". */
#ifndef BREAKOUT_LEVELS_PACK_DESCRIPTION_H
#define BREAKOUT_LEVELS_PACK_DESCRIPTION_H

#include "base/attribute.h"
#include "game/bricks/brick.h"

#include <stdio.h>

bool description_read(Slice text, Brick *brick, int line, Error *error);
void description_write(FILE *stream, const Brick *brick);

/* What a description can say besides the kind. A trait that is absent has the value "". */
extern const int TRAIT_COUNT;

const Attribute *trait_at(int index);
Line trait_get(const Attribute *trait, const Brick *brick);
bool trait_set(const Attribute *trait, Brick *brick, Slice value, Error *error);

#endif
