/* A profile's saved games: those in its folder, and those that wait to be written there. */
#ifndef BREAKOUT_STORE_SAVES_SAVED_GAMES_H
#define BREAKOUT_STORE_SAVES_SAVED_GAMES_H

#include "store/profile.h"
#include "store/saves/save_slot.h"

typedef enum SaveState {
    SAVE_IN_PLAY,
    SAVE_ENDED,
    SAVE_DAMAGED,
    SAVE_UNUSABLE, /* it is of a later release, or the file cannot be read, and it is left alone */
} SaveState;

typedef struct SavedGame {
    char file[NAME_MAX + 1];
    SaveState state;
    SaveHeading heading;
} SavedGame;

typedef struct SaveList {
    SavedGame *games; /* the latest first */
    int count;
} SaveList;

/* Only the games that can be continued. */
SaveList saved_games_list(Profile *profile);

SaveList saved_games_list_all(Profile *profile);
void save_list_destroy(SaveList *saves);

/* `recording` is left empty if the game has none that can be read. */
SaveState saved_game_load(Profile *profile, const char *file, Save *save, Bytes *recording);

/* Claims the game until the slot is closed. Returns false if another process has it. */
bool saved_game_claim(Profile *profile, const char *file, SaveSlot *slot);

/* Returns false, with a warning, if the game is not on the disk. */
bool saved_game_store(Profile *profile, SaveSlot *slot, const Save *save, Slice recording);

/* For a game that is being left unstored: the profile holds it, and writes it when it can. */
void saved_game_hold(Profile *profile, const SaveSlot *slot, const Save *save, Slice recording);

void saved_game_delete(Profile *profile, const char *file);

/* Renames the save, or with RECORDING_SUFFIX its recording, so that nothing overwrites it. */
bool saved_game_set_aside(Profile *profile, const char *file, const char *suffix, const char *why);

/* Closes the slot, and deletes earlier tries at the same game that got no further. */
void saved_game_close(Profile *profile, SaveSlot *slot, const SaveHeading *heading);

/* Removes each recording that has no save and is not being played. */
void saved_games_remove_leftovers(Profile *profile);

#endif
