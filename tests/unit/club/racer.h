/* A club in the sandbox, and races that pass for a person's. */
#ifndef BREAKOUT_UNIT_CLUB_RACER_H
#define BREAKOUT_UNIT_CLUB_RACER_H

#include "club/records/times.h"

#define TWO_LEVELS                                                                                 \
    "breakout pack 1\nname: Stairwell\nlevel: Up\nat 0 17 78: red\nlevel: Down\nat 0 16 78: "      \
    "blue\n"

typedef struct Venue {
    ClubFolder club;
    Roster roster;
    LevelSet set;
    RaceStart start; /* of the first level */
    Track track;
} Venue;

/* It stays allocated until the test ends. */
Venue *venue_open(const char *pack);
PlayerId venue_player(Venue *venue, const char *name);

typedef struct Racer {
    int delay;  /* the ticks that they lose, just after the serve */
    Input link; /* its lag and speed go into every input */
    Assist assist;
    const char *script;
} Racer;

/* The recording stays allocated until the test ends. */
Slice race_as(Racer racer, const LevelSet *set, Player start);

/* Races the venue's track, and enters the time. */
bool set_time(Venue *venue, const char *name, int delay);
Entries venue_times(Venue *venue);

#endif
