/*
 * A saved game: the score and lives, the level as it stands, and the levels still to come. The
 * exact state comes from the game's recording, which is kept beside it. This is what there is to go
 * on from if that is missing or damaged.
 */
#ifndef BREAKOUT_STORE_SAVE_H
#define BREAKOUT_STORE_SAVE_H

#include "game/game.h"
#include "levels/level_set.h"
#include "store/scores.h"

/* All that a list of saved games needs. It comes first in the file. */
typedef struct SaveHeading {
    int version;
    Category category;
    Player player;
    uint64_t source; /* a hash of the levels' text */

    /* A game that is over stays saved only until its score can be entered. */
    char name[PLAYER_NAME_SIZE];
    char ended[DATE_SIZE]; /* or empty */
} SaveHeading;

typedef struct Save {
    SaveHeading heading;
    Level level;
    LevelSet set;
} Save;

enum { SAVE_MOST_MEBIBYTES = 2 * MAX_FILE_MEBIBYTES, SAVE_HEADING_SIZE = 2048 };

void save_write(FILE *stream, const void *save);

/* The text need be no more than the first SAVE_HEADING_SIZE bytes. */
bool save_parse_heading(SaveHeading *heading, Slice text, Error *error);

bool save_parse(Save *save, Slice text, Error *error);
bool save_load(Save *save, const char *path, Error *error);
void save_destroy(Save *save);

#endif
