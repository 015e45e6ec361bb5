/* The kinds of enemy, and how each fights. */
#ifndef BREAKOUT_GAME_OBJECTS_SPECIES_H
#define BREAKOUT_GAME_OBJECTS_SPECIES_H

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

enum {
    FIRST_BOSS = SPECIES_WARDEN,
    BOSS_ROWS = 3,
    BOSS_PHASES = 3,
    HEALTH_PER_WOUND = 2, /* a pack counts a boss's lost health in wounds */
};

/* A stone falls straight down, a sting flies from the boss, and a beam strikes at once. */
typedef enum Weapon { WEAPON_STONE, WEAPON_STING, WEAPON_BEAM } Weapon;

/* The part of the Rules that belongs to one species. */
typedef struct SpeciesRules {
    int32_t health;
    int32_t points;
    Fixed speed;             /* in its first phase */
    int32_t attack_interval; /* in ticks, likewise */
    int32_t attack_columns;  /* the width of each place that it strikes */
    int32_t attack_damage;   /* columns off the paddle */
    int32_t weak_columns;    /* the width of its weak point */
    int32_t columns, rows;   /* its size, or 0 for that in its SpeciesInfo */
    int32_t shields; /* the shield bricks that it raises in its second phase; then one more */
    int32_t reward;  /* the points for beating it */
} SpeciesRules;

typedef struct SpeciesInfo {
    const char *name;
    int columns, rows;
    Weapon weapon;
    SpeciesRules usual;
    void (*attack)(Game *game, Enemy *enemy);

    /* These functions are for bosses, and are NULL for a drifter. */
    void (*flinch)(Game *game, Enemy *enemy); /* after a hit that missed the weak point */
    void (*enrage)(Game *game, Enemy *enemy); /* as its second or third phase begins */

    /* Where the weak point is, from -UNIT at its left end to UNIT at its right. */
    Fixed (*weak_side)(const Game *game, const Enemy *enemy);
} SpeciesInfo;

extern const SpeciesInfo SPECIES[SPECIES_COUNT];

#endif
