/*
 * A profile's saved games. They are in its folder, or in memory if they cannot be written there.
 */
#ifndef BREAKOUT_STORE_SAVED_GAMES_H
#define BREAKOUT_STORE_SAVED_GAMES_H

#include "store/profile.h"

SaveList saved_games_list(Profile *profile);

/* `recording` is left empty if the game has none. */
bool saved_game_load(Profile *profile, const char *file, Save *save, Bytes *recording);
void saved_game_store(Profile *profile, SaveSlot *slot, const Save *save, Slice recording);
void saved_game_delete(Profile *profile, const char *file);

/* Lets go of the slot, and deletes the older games that this one makes pointless. */
void saved_game_close(Profile *profile, SaveSlot *slot, const SaveHeading *heading);

/* Enters the score of a game that has ended, and keeps its recording if it is among the best. */
bool saved_game_enter_score(Profile *profile, const SaveHeading *heading, Slice recording);

/* Enters the scores that could not be entered when their games ended. */
void saved_games_enter_late_scores(Profile *profile);

/* A guest's game in memory is about to be lost for good, so its score is entered as it stands. */
void saved_games_give_up_held(Profile *profile);

#endif
