/* The file of a game that is played together, and how a player finds one. */
#ifndef BREAKOUT_CLUB_TEAM_LOG_H
#define BREAKOUT_CLUB_TEAM_LOG_H

#include "club/club.h"
#include "run/team.h"

/*
 * A zeroed TeamLog has no file, and simply gives back the lines that are added to it. A log whose
 * file is full or cannot be written does the same, and each player then goes on with the computer.
 */
typedef struct TeamLog {
    Club *club; /* NULL while there is no file */
    int file;
    size_t read;
    char buffer[4096];
    size_t start, end; /* of what is in the buffer and not yet taken */
} TeamLog;

/* These tell the club that this process is in that room. They fail with the log still zeroed. */
bool team_log_create(TeamLog *log, Club *club, const char *room, Run *run);
bool team_log_open(TeamLog *log, Club *club, const Presence *member, Run *run);

/* Pass `last` if nobody else is in the game. The game's file is then deleted. */
void team_log_close(TeamLog *log, bool last);

void team_log_add(TeamLog *log, Line line);

/* The line is good until the next call. */
bool team_log_next(TeamLog *log, Slice *line);

/* How many of the members play in the same game as this one. */
int team_size(Members members, const Presence *member);

/*
 * Finds a member who plays in the room. With an empty name, it is any room that is not private,
 * has a free lane, and plays a pack whose name begins with `pack`.
 */
bool team_find_room(const Club *club, const char *room, const char *pack, Presence *found);

#endif
