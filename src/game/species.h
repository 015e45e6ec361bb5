/* The kinds of enemy. */
#ifndef BREAKOUT_GAME_SPECIES_H
#define BREAKOUT_GAME_SPECIES_H

typedef enum Species {
    SPECIES_DRIFTER, /* as a level's boss, this means none */
    SPECIES_WARDEN,
    SPECIES_HIVE,
    SPECIES_EYE,
    SPECIES_COUNT,
} Species;

typedef struct SpeciesInfo {
    const char *name;
    int health;
} SpeciesInfo;

extern const SpeciesInfo SPECIES[SPECIES_COUNT];

#endif
