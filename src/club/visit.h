/*
 * One run of the program: who the player is, where their things are kept, and what the club knows
 * of them. All the differences between a user, a kiosk's guest and a visitor with a key are settled
 * here.
 */
#ifndef BREAKOUT_CLUB_VISIT_H
#define BREAKOUT_CLUB_VISIT_H

#include "club/broadcast.h"
#include "club/players/door.h"
#include "store/profile.h"

enum { MOST_VISITORS = 4000 };

typedef struct VisitSetup {
    const char *club; /* NULL for the user's own, which is entered only once it is needed */
    const char *score_file, *name;
    bool kiosk;
    Seating seating;
} VisitSetup;

/* Do not move or copy a Visit once it has begun, because its profile points to it. */
typedef struct Visit {
    VisitSetup setup;
    Profile *profile;
    const char *notice; /* what the player should be told at the start, or NULL */
    KeyHash key;
    char claimed_name[PLAYER_NAME_SIZE];
    Path score_file;

    Club club;
    Roster roster;
    bool joined;
    FileError club_failure;
    Broadcast broadcast;
    int watchers;
    Micros next_count;

    /* While the player waits for a match and plays something else. */
    char awaited_room[ROOM_NAME_SIZE];
    char challenger[PLAYER_NAME_SIZE]; /* who is in that room, or empty */
    Micros next_peek;
} Visit;

/* It fails if a club that was named cannot be entered, is full, or has barred the key. */
bool visit_begin(Visit *visit, VisitSetup setup, FileError *failure);

/* As visit_begin, for a command that only prints. It takes no seat, and writes nothing. */
bool visit_look_in(Visit *visit, VisitSetup setup, FileError *failure);
void visit_end(Visit *visit);

/* Enters the club if need be. If that fails, it returns NULL, and `club_failure` says why. */
Club *visit_club(Visit *visit);

/* As visit_club, but a kiosk does not enter a club. If there is no club, it returns NO_CLUB. */
const ClubFolder *visit_folder(Visit *visit);

/* Whether there is a club to read, without making the user's own. */
bool visit_has_club(const Visit *visit);

/* The path of the named club, or of the user's own club if `named` is NULL. */
bool club_locate(const char *named, Path *path, Error *error);

/* The club's players as they are now. With no club, it is empty. */
const Roster *visit_roster(Visit *visit);

/* Who this player is. A guest's id is 0. */
Identity visit_identity(Visit *visit);

/* The id to store with a result. It first makes sure that the club knows a local user's name. */
PlayerId visit_player(Visit *visit);

/* Whether the name is the player's own, and so can stand on the ladder. */
bool visit_is_ranked(const Visit *visit);

/* A visitor with a key but no name yet. */
bool visit_needs_name(const Visit *visit);

/*
 * Makes it the player's name, unless it is refused. With a key, it is theirs from now on. If it
 * cannot be stored, the profile gets a warning, and the visit goes on.
 */
bool visit_take_name(Visit *visit, const char *name, Error *error);

/* Links this key to the player who made the code, and opens that player's files. */
bool visit_link_key(Visit *visit, const char *code, Error *error);

/* Tells the club that the player waits for this room, or with "" that they no longer do. */
void visit_await_room(Visit *visit, const char *room);

/* Sets `challenger` at intervals, and returns when to be called again. */
Micros visit_look_for_challenger(Visit *visit, Micros now);

/* These tell the club, if the player is in it. NULL means that they are in the menus. */
void visit_announce(Visit *visit);
void visit_say_doing(Visit *visit, const char *doing);

/* Announces any change, and recounts the watchers at intervals. Returns whether they changed. */
bool visit_count_watchers(Visit *visit, Micros now);

/* Lets the club watch this run. Call it after the run's ticks, and again by the time returned. */
Micros visit_broadcast(Visit *visit, Run *run, Micros now);
void visit_pause_broadcast(Visit *visit, Run *run);
void visit_end_broadcast(Visit *visit);

#endif
