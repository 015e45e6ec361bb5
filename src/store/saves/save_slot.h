/*
 * The files of a saved game that this process plays: the save, and its recording beside it. One
 * player often has two processes, as when a login hangs and they log in again. A process owns a
 * game only while the recording's name still refers to the file that it has open. Continuing a game
 * puts a new file under that name. The earlier process then sees that it has lost the game, and
 * anything that it still writes goes to the old, unlinked file. Nobody ever waits for a lock.
 */
#ifndef BREAKOUT_STORE_SAVES_SAVE_SLOT_H
#define BREAKOUT_STORE_SAVES_SAVE_SLOT_H

#include "base/file.h"
#include "store/saves/save.h"

#define RECORDING_SUFFIX ".recording"

typedef struct SaveSlot {
    char file[NAME_MAX + 1]; /* empty until it is first stored */
    bool open;
    int recording;
    Path recording_path;
    size_t written; /* of the recording */
    FileError failure;
} SaveSlot;

/* Opens the slot of a game that no process has open. Of two that try at once, one succeeds. */
bool save_slot_claim(SaveSlot *slot, const char *folder, const char *file);

/* Gives a new game a free name, or takes a named one over. On failure, see `slot->failure`. */
bool save_slot_store(SaveSlot *slot, const char *folder, const Save *save, Slice recording);

/* Adds to the recording of an open slot. If `durable`, it then outlasts a power cut. */
bool save_slot_extend(SaveSlot *slot, Slice recording, bool durable);

/* Whether another process has continued the game, or deleted it. */
bool save_slot_is_lost(const SaveSlot *slot);
void save_slot_close(SaveSlot *slot);

#endif
