/* The kinds of enemy, and how each fights. */
#ifndef BREAKOUT_GAME_SPECIES_H
#define BREAKOUT_GAME_SPECIES_H

#include "game/engine/units.h"

typedef struct Enemy Enemy;
typedef struct Game Game;

typedef enum Species {
    SPECIES_NONE,
    SPECIES_DRIFTER,
    SPECIES_WARDEN,
    SPECIES_HIVE,
    SPECIES_EYE,
    SPECIES_COUNT,
} Species;

enum { FIRST_BOSS = SPECIES_WARDEN, BOSS_ROWS = 3 };

/* The part of the Rules that belongs to one species. */
typedef struct SpeciesRules {
    int32_t health;
    int32_t points;
    Fixed speed;
    int32_t attack_interval; /* in ticks; it shrinks to a half as the enemy is wounded */
} SpeciesRules;

typedef struct SpeciesInfo {
    const char *name;
    int columns, rows;
    SpeciesRules usual;
    void (*attack)(Game *game, Enemy *enemy);
    void (*flinch)(Game *game, Enemy *enemy); /* when it survives a hit; may be NULL */
} SpeciesInfo;

extern const SpeciesInfo SPECIES[SPECIES_COUNT];

#endif
