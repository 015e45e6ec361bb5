/* Who may come into a club: the bars, the seats, and what becomes of a player's earlier visits. */
#ifndef BREAKOUT_CLUB_DOOR_H
#define BREAKOUT_CLUB_DOOR_H

#include "club/club.h"
#include "club/players/roster.h"

enum { USUAL_KEY_SEATS = 3 };

typedef struct Seating {
    int capacity; /* the most members that the club takes at once, or 0 for no limit */
    int per_key;  /* 0 for the usual number, or for half the seats if that is fewer */
} Seating;

/* Returns true unless the key is barred. An empty key is never barred. */
bool door_admits(const Roster *roster, const KeyHash *key, FileError *failure);

/*
 * Finds a seat for a process that has just joined. A key's own earlier visits never keep it out,
 * because their links may have hung. The oldest of those visits are ended instead.
 */
bool door_find_seat(const Club *club, const Roster *roster, Seating seating, Error *error);

/* Ends this key's other visits that are in a room, so that nobody is matched against themselves. */
void door_clear_rooms(const Club *club, const Roster *roster);

/* Ends every visit of this player's, and returns how many there were. */
int door_put_out(const Club *club, const Roster *roster, PlayerId player);

/* Notes the time of this player's visit, for the host's report. 0 stands for any guest. */
void door_sign_in(const Club *club, PlayerId player);

#endif
