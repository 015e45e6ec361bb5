/* Finding the game that is played together in a room, and the room that a saved game belongs in. */
#ifndef BREAKOUT_CLUB_TEAM_ROOMS_H
#define BREAKOUT_CLUB_TEAM_ROOMS_H

#include "club/club.h"
#include "store/profile.h"

/* How many of the members play in the same game as this one. */
int team_size(Members members, const Presence *member);

/*
 * Finds a member who plays in the room. With an empty name, it is any room that is not private,
 * has a free lane, and plays a pack whose name begins with `pack`.
 */
bool team_find_room(const Club *club, const char *room, const char *pack, Presence *found);

/* A saved game does not hold its room's name, so the profile keeps those of the private rooms. */
void private_room_remember(Profile *profile, uint64_t game, const char *room);

/* Empty if the game was not played in a private room. */
Line private_room_of(Profile *profile, uint64_t game);

#endif
