/* The folder of saved games: what is in it, and which file a new game may take. */
#ifndef BREAKOUT_STORE_SAVE_FOLDER_H
#define BREAKOUT_STORE_SAVE_FOLDER_H

#include "store/save.h"

typedef struct SavedGame {
    char file[NAME_MAX + 1];
    Category category;
    Player player;
    int64_t written; /* in nanoseconds */
} SavedGame;

typedef struct SaveList {
    SavedGame *games; /* the latest first */
    int count;
} SaveList;

/* Skips unreadable files, and reports one of them in `failure`. */
SaveList save_folder_list(const char *folder, FileError *failure);
void save_list_destroy(SaveList *saves);

/*
 * With `file` empty, a name is chosen and put there. A new game replaces only one of the same
 * category that is still in its first level and has no more points.
 */
bool save_folder_store(const char *folder, char file[NAME_MAX + 1], const Save *save,
                       FileError *failure);
bool save_folder_load(const char *folder, const char *file, Save *save, FileError *failure);
bool save_folder_remove(const char *folder, const char *file, FileError *failure);

#endif
