/* The editor's files: what it opens, where it saves, and work that was cut short. */
#ifndef BREAKOUT_EDITOR_WORKBENCH_H
#define BREAKOUT_EDITOR_WORKBENCH_H

#include "editor/document.h"
#include "levels/level_set.h"
#include "store/trouble.h"

typedef struct Workbench {
    Document document;
    Path file;      /* that saving writes: a pack, or a name not yet taken */
    Bytes comments; /* the pack's, which are written back at its top */
    bool recovered; /* the document is work that an earlier editor did not get to save */
} Workbench;

/*
 * If `file` holds something other than a pack, or names one of the library's, that is the start of
 * a new pack beside it. `start`, which may be NULL, is the start of a `file` that is yet to be
 * made.
 */
bool workbench_open(Workbench *bench, const char *file, const char *start, Reading reading,
                    Trouble *trouble);
void workbench_close(Workbench *bench);

bool workbench_save(Workbench *bench, Problem *problem);

/* Keeps unsaved work in the state folder, where the next workbench on this file finds it. */
bool workbench_set_aside(const Workbench *bench, Trouble *trouble);
void workbench_discard(Workbench *bench);

/* A set that holds the selected level alone. */
bool workbench_trial(const Workbench *bench, LevelSet *set, Problem *problem);

#endif
