/* Finds levels by the name or path that a player gives. */
#ifndef BREAKOUT_LEVELS_LIBRARY_H
#define BREAKOUT_LEVELS_LIBRARY_H

#include "levels/level_set.h"

#define DEFAULT_PACK "campaign"

typedef enum Origin {
    ORIGIN_BUILT_IN,
    ORIGIN_OWN,
    ORIGIN_INSTALLED,
    ORIGIN_LBREAKOUT,
    ORIGIN_COUNT
} Origin;

typedef struct LibraryEntry {
    char *name; /* fit to print */
    char *path; /* NULL if it is built in */
    Origin origin;
} LibraryEntry;

/* Every pack that has a name, once each: the built-in ones, the user's, and the system's. */
typedef struct Library {
    LibraryEntry *packs;
    int count;
} Library;

Library library_scan(void);
Library library_of_folder(const char *folder);
void library_destroy(Library *library);
bool library_open_entry(LevelSet *set, const LibraryEntry *pack, ReadOptions reading, Error *error);

/* `source` is a built-in pack's name, or else a path or "-", or else another pack's name. */
bool library_open(LevelSet *set, const char *source, ReadOptions reading, Error *error);

/* The name must be that of a built-in pack. */
LevelSet library_built_in(const char *name);

/* A built-in pack as it was in that edition of the rules. */
bool library_open_edition(LevelSet *set, const char *name, int edition, Error *error);

bool library_is_built_in(const char *name);
bool library_has(const char *name);

/* Whether the library has a different file, with different levels, under this set's name. */
bool library_has_namesake(const LevelSet *set);

#endif
