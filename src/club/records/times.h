/* The best times: for each level, a table with one verified recording for each player. */
#ifndef BREAKOUT_CLUB_RECORDS_TIMES_H
#define BREAKOUT_CLUB_RECORDS_TIMES_H

#include "club/records/board.h"
#include "run/race.h"

/* The limit on one player's recordings. Past it the oldest are dropped, with first places last. */
enum { PLAYERS_TIMES_MEBIBYTES = 8 };

/* A level on one difficulty and in one edition of the rules. Each track has its own table. */
typedef struct Track {
    uint64_t id;
    char pack[NAME_SIZE];
    int level;             /* from 1 */
    char title[NAME_SIZE]; /* the level's, or else the pack's */
    Difficulty difficulty;
    int edition;
    bool built_in;
    uint64_t published; /* the id of its pack in the club, or 0 */
} Track;

/* Whether its level is neither built in nor published. Such a pack may have any name. */
static inline bool track_is_of_file(const Track *track)
{
    return !track->built_in && !track->published;
}

Track track_of(const LevelSet *set, uint64_t published, const RaceStart *start);

/* For an entry of BOARD_TRACKS. */
bool track_read(const ClubFolder *club, BoardEntry entry, Track *track);
bool track_find(const ClubFolder *club, uint64_t id, Track *track);

/* Removes its table too. */
void track_remove(const ClubFolder *club, uint64_t id);

/*
 * Replays the recording, and enters it if it is valid and is the player's best. If the error names
 * no file, it says why the recording does not count.
 */
bool time_enter(const ClubFolder *club, const Roster *roster, const Track *track,
                const RaceStart *start, PlayerId player, Slice recording, FileError *failure);

/* Replays an entry of the track's table. One that has been altered is removed. */
bool time_load(const ClubFolder *club, const Track *track, const RaceStart *start, BoardEntry entry,
               Pace *pace, Error *error);

#endif
