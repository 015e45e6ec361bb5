/* Finds levels by the name or path that a player gives. */
#ifndef BREAKOUT_LEVELS_LIBRARY_H
#define BREAKOUT_LEVELS_LIBRARY_H

#include "levels/level_set.h"

#define DEFAULT_PACK "campaign"

typedef struct Shelved {
    char name[NAME_SIZE];
    char *path; /* NULL if it is built in */
} Shelved;

/* Every pack that has a name, once each: the built-in ones, the user's, and the system's. */
typedef struct Library {
    Shelved *packs;
    int count;
} Library;

Library library_scan(void);
void library_destroy(Library *library);
bool library_open_shelved(LevelSet *set, const Shelved *pack, Reading reading, Problem *problem);

/* `source` is a built-in pack's name, or else a path or "-", or else another pack's name. */
bool library_open(LevelSet *set, const char *source, Reading reading, Problem *problem);

bool library_open_builtin(LevelSet *set, const char *name, Reading reading, Problem *problem);

bool library_has(const char *name);

#endif
