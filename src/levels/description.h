/* A brick in words, such as "red, points 50". */
#ifndef BREAKOUT_LEVELS_DESCRIPTION_H
#define BREAKOUT_LEVELS_DESCRIPTION_H

#include "base/problem.h"
#include "base/text.h"
#include "game/brick.h"

bool description_read(Slice text, Brick *brick, int line, Problem *problem);

#endif
