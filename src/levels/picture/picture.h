/* Any text as levels: each character that a terminal would show is a brick. */
#ifndef BREAKOUT_LEVELS_PICTURE_PICTURE_H
#define BREAKOUT_LEVELS_PICTURE_PICTURE_H

#include "levels/level_set.h"

extern const Format PICTURE_FORMAT;

#endif
