/* The kinds of enemy, and how each fights. */
#ifndef BREAKOUT_GAME_SPECIES_H
#define BREAKOUT_GAME_SPECIES_H

#include "game/units.h"

typedef struct Enemy Enemy;
typedef struct Game Game;

typedef enum Species {
    SPECIES_DRIFTER, /* as a level's boss, this means none */
    SPECIES_WARDEN,
    SPECIES_HIVE,
    SPECIES_EYE,
    SPECIES_COUNT,
} Species;

enum { BOSS_ROWS = 3 };

typedef struct SpeciesInfo {
    const char *name;
    int health;
    int points;
    int columns, rows;
    Fixed speed;
    int rhythm; /* ticks between attacks, which shorten as it is wounded */
    void (*attack)(Game *game, Enemy *enemy);
    void (*flinch)(Game *game, Enemy *enemy); /* when it survives a hit */
} SpeciesInfo;

extern const SpeciesInfo SPECIES[SPECIES_COUNT];

#endif
