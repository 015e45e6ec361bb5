/*
 * Which file each score table belongs to. A table is named after its file, and different files can
 * have one name, so the first to be played keeps the name and each later one gets a suffix.
 */
#ifndef BREAKOUT_STORE_TABLES_H
#define BREAKOUT_STORE_TABLES_H

#include "levels/level_set.h"
#include "store/file_error.h"

/*
 * Changes set->name if it is another file's, and notes the choice in the file at `path`, unless
 * that is NULL. A file keeps its table when it is edited, and when it is moved or copied.
 */
void tables_claim(const char *path, LevelSet *set, FileError *failure);

#endif
