/* The file of a game that is played together. */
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

/* These tell the club that this process is in that room. If they fail, the log has no file. */
bool team_log_create(TeamLog *log, Club *club, const char *room, Run *run);
bool team_log_open(TeamLog *log, Club *club, const Presence *member, Run *run);

/* Pass `last` if nobody else is in the game. The game's file is then deleted. */
void team_log_close(TeamLog *log, bool last);

void team_log_add(TeamLog *log, Line line);

/* The line is good until the next call. */
bool team_log_next(TeamLog *log, Slice *line);

#endif
