/* The club's versus ladder: a file of who beat whom, and the ratings that follow from it. */
#ifndef BREAKOUT_CLUB_LADDER_H
#define BREAKOUT_CLUB_LADDER_H

#include "club/players/roster.h"

typedef struct Rating {
    Identity who;
    int points;
    int wins, losses;
    char date[DATE_SIZE]; /* of their last match */
} Rating;

typedef struct Ladder {
    Rating *ratings; /* from the best; the holder frees it */
    int count;
} Ladder;

void ladder_add(const ClubFolder *club, const char *winner, const char *loser, FileError *failure);

/* Leaves out those whom the roster hides, though their matches still count for their rivals. */
Ladder ladder_load(const ClubFolder *club, const Roster *roster, FileError *failure);
bool ladder_has(const ClubFolder *club, const Roster *roster, PlayerId player);

#endif
