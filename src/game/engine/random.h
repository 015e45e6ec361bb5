/* A seeded stream that is the same on every machine. */
#ifndef BREAKOUT_GAME_ENGINE_RANDOM_H
#define BREAKOUT_GAME_ENGINE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Random {
    uint64_t state; /* any value is a good seed */
} Random;

/* One of many unrelated streams from a seed, each for its own purpose. */
Random random_for(uint64_t seed, uint64_t purpose);

uint64_t random_next(Random *random);

/* Both ends are included. */
int random_between(Random *random, int low, int high);
bool random_chance(Random *random, int percent);

#endif
