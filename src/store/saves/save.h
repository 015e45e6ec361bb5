/*
 * A saved game: the score and lives, the level as it stands, and the levels still to come. The
 * exact state comes from the game's recording, which is kept beside the save. If the recording is
 * missing or damaged, play goes on from the save alone.
 */
#ifndef BREAKOUT_STORE_SAVES_SAVE_H
#define BREAKOUT_STORE_SAVES_SAVE_H

#include "base/clock.h"
#include "game/game.h"
#include "levels/level_set.h"
#include "store/settings.h"

/* All that a list of saved games needs. It comes first in the file. */
typedef struct SaveHeading {
    int version;
    Category category;
    Player player;
    uint64_t game;   /* its id, by which it is counted only once; 0 before version 3 */
    uint64_t source; /* a hash of the levels' text */
    Micros saved;    /* by the calendar's clock; 0 before version 3 */
    int recorded;    /* the length of the recording then. After a kill, the recording is longer. */
    bool recording_full;
    int picture_width, picture_height; /* that the source is laid out in, or 0 */

    /* A game that is over stays saved until all that it has earned is stored. */
    char name[PLAYER_NAME_SIZE];
    char ended[DATE_SIZE]; /* or empty */
    uint64_t score_file;   /* a hash of the file that its score is for; 0 before version 3 */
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

/* If it fails, the heading holds as much as could be read. */
bool save_parse(Save *save, Slice text, Error *error);
void save_destroy(Save *save);

/* A saved game that cannot be read for this reason is not damaged, and must be left as it is. */
bool save_is_of_later_release(const SaveHeading *heading);

#endif
