/*
 * A member's place in a room: it adds lines to the room's log, reads it, and notices who has gone.
 */
#ifndef BREAKOUT_CLUB_ROOM_LOG_H
#define BREAKOUT_CLUB_ROOM_LOG_H

#include "club/room.h"

/* Someone whose heartbeat has not changed for this long is put out of the room. */
#define LONGEST_SILENCE MILLIS(10000)

typedef struct Pulse {
    Presence presence;
    Micros changed;
} Pulse;

typedef struct RoomLog {
    Club *club;
    char name[ROOM_NAME_SIZE];
    bool ranked;
    bool watching; /* it only reads the log */
    int file;
    size_t read;
    Room room;
    Pulse pulses[MAX_SEATS];
    Micros next_heartbeat;
} RoomLog;

/* With `name` empty, it joins a room where someone is waiting, or else a new one. */
bool room_log_open(RoomLog *log, Club *club, const char *name, bool ranked, Error *error);

/* Follows a room without taking a seat. It fails if there is no such room. */
bool room_log_watch(RoomLog *log, Club *club, const char *name);
void room_log_close(RoomLog *log);

/* Returns one person who is in the room now, or a zeroed Occupant if it is empty. */
Occupant room_log_peek(Club *club, const char *name);

void room_log_add(RoomLog *log, const char *format, ...) PRINTF_LIKE(2);

/* Call at least once a second. Returns whether the room may have changed. */
bool room_log_update(RoomLog *log, Micros now);

/* False once this member has left, or has been put out. */
bool room_log_is_member(const RoomLog *log);

/* As the member last gave it, in milliseconds. */
int room_log_round_trip(const RoomLog *log, uint64_t id);

#endif
