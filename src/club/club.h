/*
 * This process as a member of a club, and who else is there. Each member has a small file that says
 * what they are doing, and holds a lock on that file. The system releases the lock when the process
 * ends, even if it is killed.
 */
#ifndef BREAKOUT_CLUB_CLUB_H
#define BREAKOUT_CLUB_CLUB_H

#include "base/clock.h"
#include "club/folder.h"
#include "store/scores.h"

enum { ROOM_NAME_SIZE = 33, ROOM_NAME_COLUMNS = 16 };

typedef enum Waiting {
    WAITING_FOR_NOTHING,
    WAITING_IN_ROOM,   /* waiting or playing there; `room` is empty if the room is private */
    WAITING_ELSEWHERE, /* they play something else, and are told when someone enters `room` */
} Waiting;

typedef struct Presence {
    uint64_t id; /* of this visit */
    char name[PLAYER_NAME_SIZE];
    char doing[NAME_SIZE];
    char room[ROOM_NAME_SIZE]; /* or empty */
    uint64_t game;             /* the one being broadcast, or 0 */
    int in_match, refuses_watchers;
    int round_trip; /* in milliseconds */
    int heartbeat;  /* it keeps changing while they are in a room */

    /* Release 2.0 does not write the members below. */
    uint64_t player; /* the id of their key, or 0 */
    uint64_t since;  /* when the visit began, in microseconds */
    int waits;       /* a Waiting */
    uint64_t team;   /* the game that they play together, or 0 */
    char team_room[ROOM_NAME_SIZE];
} Presence;

typedef struct Club {
    ClubFolder folder;
    Presence own;
    char written[512]; /* the file's text */
    int file;
    uint64_t watched; /* the member, or 0 */
    int watched_file;
} Club;

/* Also clears away what dead processes have left. */
bool club_join(Club *club, const char *path, FileError *failure);
void club_leave(Club *club);

/* For a command that only looks at the club, and takes no seat. The club must exist. */
bool club_look_in(Club *club, const char *path, FileError *failure);

/* Tells the others of any change to `own`. */
void club_announce(Club *club);

typedef struct Members {
    Presence *list; /* by name; the holder frees it */
    int count;
    int seats_taken; /* includes members whose file is unreadable, as on a full disk */
} Members;

/* Lists every member except this process. */
Members club_members(const Club *club);

/* How long to wait before listing the members again. A larger club waits longer, to save work. */
static inline Micros members_interval(int count)
{
    return MILLIS(1000) + count * MILLIS(30);
}

/* Returns false if they have gone. */
bool club_read_presence(const Club *club, uint64_t id, Presence *presence);
bool presence_parse(Presence *presence, Slice text);

/* Hangs up on that visit, which saves its game, and waits a moment for it to end. */
bool club_end_visit(const Club *club, uint64_t id);

/* Counts this process as a watcher of that member, by a lock on their file. 0 stops watching. */
void club_watch(Club *club, uint64_t id);
int club_count_watchers(const Club *club);

/* The host's message, as printable text with a space for each line ending. */
Line club_read_message(const Club *club);

#endif
