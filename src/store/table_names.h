/*
 * Which file each score table belongs to. A table is named after its file, and different files can
 * have one name, so the first to be played keeps the name and each later one gets a suffix.
 */
#ifndef BREAKOUT_STORE_TABLE_NAMES_H
#define BREAKOUT_STORE_TABLE_NAMES_H

#include "levels/level_set.h"
#include "store/profile.h"

/*
 * Changes set->name if another file's scores and progress are kept under it, and stores the choice.
 * A file keeps its table when it is edited, and when it is moved or copied.
 */
void profile_claim_table(Profile *profile, LevelSet *set);

#endif
