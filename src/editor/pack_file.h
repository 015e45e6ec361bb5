/* The editor's files: what it opens, where it saves, and work that was cut short. */
#ifndef BREAKOUT_EDITOR_PACK_FILE_H
#define BREAKOUT_EDITOR_PACK_FILE_H

#include "editor/document.h"
#include "levels/level_set.h"
#include "store/file_error.h"

typedef struct PackFile {
    Document document;
    Path file;      /* that saving writes: a pack, or a name not yet taken */
    Bytes comments; /* the pack's, which are written back at its top */
    bool recovered; /* the document is work that an earlier editor did not get to save */
} PackFile;

/*
 * If `file` holds something other than a pack, or names one of the library's, that is the start of
 * a new pack beside it. `start`, which may be NULL, is the start of a `file` that is yet to be
 * made.
 */
bool pack_file_open(PackFile *pack, const char *file, const char *start, ReadOptions reading,
                    FileError *failure);
void pack_file_close(PackFile *pack);

bool pack_file_save(PackFile *pack, Error *error);

/* Keeps unsaved work in the state folder, where the next editor on this file finds it. */
bool pack_file_set_aside(const PackFile *pack, FileError *failure);
void pack_file_discard(PackFile *pack);

/* A set that holds the selected level alone. */
bool pack_file_trial(const PackFile *pack, LevelSet *set, Error *error);

#endif
