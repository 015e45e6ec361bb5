/*
 * The state of a room, worked out from the lines of its log. Members only ever add lines to that
 * file, and all read the same lines in the same order. So all agree on who is in, what was sent and
 * who won. This module uses no file or clock. breakout(5) lists the lines.
 */
#ifndef BREAKOUT_CLUB_ROOM_H
#define BREAKOUT_CLUB_ROOM_H

#include "club/club.h"
#include "run/versus_round.h"

enum { ROOM_VERSION = 1, MAX_SEATS = 8, WINS_NEEDED = 2, MOST_ROUNDS = 3, NOBODY = -1 };

typedef struct Occupant {
    uint64_t id;
    char name[PLAYER_NAME_SIZE];
    bool ranked; /* the name is their own, so their results go on the ladder */
    bool ready;
} Occupant;

typedef struct Contestant {
    Occupant who; /* for a computer, the id is that of the member whose process runs it */
    bool computer;
    int wins, last_win; /* last_win is the round of the latest win */
    bool gone;          /* they have forfeited the match */

    /* In this round. */
    bool out;
    int rows_received;
    int last_target;
} Contestant;

typedef struct Room {
    Occupant occupants[MAX_SEATS];
    int occupant_count;
    int computers; /* that have been asked for */
    RivalStrength strength;
    bool closed;  /* everyone has left, so the log is finished */
    bool foreign; /* a later release has written it */

    /* The match that is being played, or else the last. */
    bool playing;
    Contestant seats[MAX_SEATS];
    int seat_count;
    uint64_t seed;
    int round;                /* it goes on counting from match to match */
    int rounds_played;        /* in this match */
    int round_winner, winner; /* seats, or NOBODY */
    int matches;              /* that have been won */
} Room;

Room room_empty(void);

/* The name that a room gets if a player types this: trimmed, printable and cut to fit. */
Line room_name(const char *typed);

/* Like a hidden file's, the name of a private room begins with one dot. The club never lists it. */
bool room_is_private(const char *name);

/* A line that makes no sense, or comes too late, is ignored. */
void room_apply(Room *room, Slice line);

/* Returns an index, or NOBODY. */
int room_find_occupant(const Room *room, uint64_t id);

/* How many computers would play if the match started now. Someone alone gets at least one. */
int room_computers(const Room *room);
Line computer_name(RivalStrength strength);

#endif
