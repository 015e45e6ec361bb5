/* A brick in words, such as "red, hits 2, drops wide". */
#ifndef BREAKOUT_LEVELS_DESCRIPTION_H
#define BREAKOUT_LEVELS_DESCRIPTION_H

#include "base/error.h"
#include "base/text.h"
#include "game/brick.h"

#include <stdio.h>

bool description_read(Slice text, Brick *brick, int line, Error *error);
void description_write(FILE *stream, const Brick *brick);

#endif
