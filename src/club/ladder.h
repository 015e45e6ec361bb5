/* The club's versus ladder: a file of who beat whom, and the ratings that follow from it. */
#ifndef BREAKOUT_CLUB_LADDER_H
#define BREAKOUT_CLUB_LADDER_H

#include "club/folder.h"
#include "store/scores.h"

typedef struct Rating {
    char name[PLAYER_NAME_SIZE];
    int points;
    int wins, losses;
} Rating;

typedef struct Ladder {
    Rating *ratings; /* from the best; the holder frees it */
    int count;
} Ladder;

void ladder_add(const ClubFolder *club, const char *winner, const char *loser, FileError *failure);
Ladder ladder_load(const ClubFolder *club, FileError *failure);

#endif
