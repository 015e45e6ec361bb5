/*
 * The folder of saved games. Each is a file, with its recording beside it.
 *
 * One player often has two processes, as when a login hangs and they log in again. A process plays
 * a game only while the recording under that name is the very file that it has open. Continuing a
 * game puts a new file there, so the earlier process finds that the game is no longer its own, and
 * whatever it still writes goes to a file that has no name. Nobody ever waits for a lock.
 */
#ifndef BREAKOUT_STORE_SAVE_FOLDER_H
#define BREAKOUT_STORE_SAVE_FOLDER_H

#include "store/save.h"

typedef struct SavedGame {
    char file[NAME_MAX + 1];
    SaveHeading heading;
    int64_t written; /* in nanoseconds */
} SavedGame;

typedef struct SaveList {
    SavedGame *games; /* the latest first */
    int count;
} SaveList;

/* A saved game that this process plays. */
typedef struct SaveSlot {
    char file[NAME_MAX + 1]; /* empty until it is first stored */
    bool open;
    int recording;
    Path recording_path;
    size_t written; /* of the recording */
    FileError failure;
} SaveSlot;

/* Skips unreadable files, and reports one of them in `failure`. */
SaveList save_folder_list(const char *folder, FileError *failure);
void save_list_destroy(SaveList *saves);

/* `recording` is left empty if the game has none that can be read. */
bool save_folder_load(const char *folder, const char *file, Save *save, Bytes *recording,
                      FileError *failure);
bool save_folder_remove(const char *folder, const char *file, FileError *failure);

/* Opens the slot of a game that no process has open. Of two that try at once, one succeeds. */
bool save_folder_claim(const char *folder, const char *file, SaveSlot *slot);

/* Gives a new game a free name, or takes a named one over. On failure, see `slot->failure`. */
bool save_slot_store(SaveSlot *slot, const char *folder, const Save *save, Slice recording);

/* Adds to the recording of an open slot. If `durable`, it then outlasts a power cut. */
bool save_slot_extend(SaveSlot *slot, Slice recording, bool durable);

/* Whether another process has continued the game, or deleted it. */
bool save_slot_is_lost(const SaveSlot *slot);
void save_slot_close(SaveSlot *slot);

/*
 * Removes the games that this one makes pointless: those of the same levels and category that are
 * still in their first level, have no more points, and are not being played.
 */
void save_folder_tidy(const char *folder, const char *file, const SaveHeading *heading);

#endif
