/* The folder of saved games: what is in it, and which file a new game may take. */
#ifndef BREAKOUT_STORE_SHELF_H
#define BREAKOUT_STORE_SHELF_H

#include "store/save.h"

typedef struct SavedGame {
    char file[NAME_MAX + 1];
    Contest contest;
    Standing standing;
    int64_t written; /* in nanoseconds */
} SavedGame;

typedef struct Shelf {
    SavedGame *games; /* the latest first */
    int count;
} Shelf;

/* A file that cannot be read is left out, left alone, and is the trouble told of. */
Shelf shelf_scan(Trouble *trouble);
void shelf_destroy(Shelf *shelf);

/*
 * With `file` empty, a name is chosen and put there. A new game replaces only one of the same
 * contest that is still in its first level and has no more points.
 */
bool shelf_store(char file[NAME_MAX + 1], const Save *save, Trouble *trouble);
bool shelf_load(const char *file, Save *save, Trouble *trouble);
bool shelf_remove(const char *file, Trouble *trouble);

#endif
