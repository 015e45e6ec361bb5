/* All who can be raced on one track: the club's players, the scripts, and a friend's recording. */
#ifndef BREAKOUT_SCREENS_RACE_RIVALS_H
#define BREAKOUT_SCREENS_RACE_RIVALS_H

#include "club/records/times.h"
#include "club/visit.h"

/* Those who have no place in the table. The scripts come first. */
enum { OUTSIDER_FILE = SCRIPT_COUNT, OUTSIDER_SELF, OUTSIDER_COUNT, NO_OUTSIDER = -1 };

typedef struct Rival {
    int outsider;     /* or NO_OUTSIDER for a player of the club */
    int place;        /* in the table, from 0; or -1 */
    BoardEntry entry; /* its value is the time, and for an outsider nothing else is set */
} Rival;

typedef struct Outsider {
    Line name;
    Bytes recording;
    Pace pace; /* zeroed if there is no such rival */
} Outsider;

typedef struct Rivals {
    Visit *visit;
    Track track;
    RaceStart start;
    Outsider outsiders[OUTSIDER_COUNT];
    Rival *list; /* the fastest first */
    int count, players;
    int own; /* the index of the player's own best time, or -1 */
} Rivals;

/* The rivals must be zeroed, or have been loaded before. */
void rivals_load(Rivals *rivals, Visit *visit, const LevelSet *set, int index,
                 Difficulty difficulty);
void rivals_destroy(Rivals *rivals);

/* Reads the club's table again. */
void rivals_refresh(Rivals *rivals);

/* Copies the recording, if it is one of this level. */
bool rivals_add(Rivals *rivals, int outsider, Line name, Slice recording, Error *error);

/* These return an index, or -1. The next rival is the one just faster than the player. */
int rivals_next(const Rivals *rivals);
int rivals_find(const Rivals *rivals, int outsider, PlayerId player);

Line rival_name(const Rivals *rivals, const Rival *rival);
bool rival_pace(const Rivals *rivals, const Rival *rival, Pace *pace, Error *error);

#endif
