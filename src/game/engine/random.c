#include "game/engine/random.h"

/* The SplitMix64 generator of Steele, Lea and Flood. */
uint64_t random_next(Random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ mixed >> 31;
}

Random random_for(uint64_t seed, uint64_t purpose)
{
    Random mixed = {random_next(&(Random){seed}) ^ purpose};
    return (Random){random_next(&mixed)};
}

int random_between(Random *random, int low, int high)
{
    return low + (int)(random_next(random) % ((uint64_t)(high - low) + 1));
}

bool random_chance(Random *random, int percent)
{
    return random_between(random, 0, 99) < percent;
}
