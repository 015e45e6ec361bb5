/*
 * A script that plays on the worst keyboard: it sees the ball 200 ms late, taps at most seven times
 * a second, and a key that it holds repeats only after 500 ms.
 */
#ifndef BREAKOUT_SUPPORT_TYPIST_H
#define BREAKOUT_SUPPORT_TYPIST_H

#include "levels/level_set.h"

typedef struct Returns {
    int made, missed;    /* while one ball is in play: nobody returns a whole swarm */
    int attacks, struck; /* likewise; marks that come together are one attack */
} Returns;

enum { LEVELS_PER_WORLD = 10 };

/* Plays a level of the campaign on normal, and adds to the count. `round_trip` is in ticks. */
void typist_play_level(const LevelSet *campaign, int level_index, uint64_t seed, int round_trip,
                       Returns *returns);

/* The same for each level of a world, with no round trip. */
void typist_play_world(const LevelSet *campaign, int world, uint64_t seed, Returns *returns);

#endif
