/* Finds levels by the name or path that a player gives. */
#ifndef BREAKOUT_LEVELS_LIBRARY_H
#define BREAKOUT_LEVELS_LIBRARY_H

#include "levels/level_set.h"

#define DEFAULT_PACK "classic"

/* `source` is a pack's name, or else a file's path, or "-". */
bool library_open(LevelSet *set, const char *source, Problem *problem);

#endif
