/*
 * A game in progress, as a file in the club. Its player adds to the recording there, and rivals and
 * watchers follow the file and run the same ticks.
 */
#ifndef BREAKOUT_CLUB_BROADCAST_H
#define BREAKOUT_CLUB_BROADCAST_H

#include "club/club.h"
#include "run/recording/playback.h"

typedef struct Broadcast {
    uint64_t game; /* 0 while there is none */
    int file;
    size_t written;
    int ticks; /* that have been written */
} Broadcast;

/* Stops the previous broadcast first, if there is one. */
void broadcast_start(Broadcast *broadcast, const Club *club, uint64_t game);

/* Writes the new ticks, but only once there are at least `least_ticks` of them. */
void broadcast_update(Broadcast *broadcast, Run *run, int least_ticks);
void broadcast_stop(Broadcast *broadcast, const Club *club);

/* Do not move or copy a LiveFeed while it follows a game. */
typedef struct LiveFeed {
    uint64_t owner, game; /* 0 while it follows none */
    bool open, damaged;
    int file;
    Playback playback;
} LiveFeed;

/* Does nothing if it follows that game already. A `game` of 0 stops it. */
void live_feed_follow(LiveFeed *feed, uint64_t owner, uint64_t game);

/*
 * Reads what has been added, and skips ticks if the run has fallen far behind the player. Returns
 * whether it skipped any. The caller runs the remaining ticks.
 */
bool live_feed_poll(LiveFeed *feed, const Club *club);

/* NULL until the game's first level has arrived. */
Run *live_feed_run(LiveFeed *feed);

#endif
