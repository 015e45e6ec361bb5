/* Every level that a player has played to its end. Bests, medals and statistics come from these. */
#ifndef BREAKOUT_STORE_RESULTS_H
#define BREAKOUT_STORE_RESULTS_H

#include "game/score/medal.h"
#include "store/profile.h"

typedef enum Fate {
    FATE_LOST,
    FATE_CLEARED,
    FATE_WON, /* the last level was cleared */
    FATE_COUNT
} Fate;

typedef struct LevelResult {
    Category category;
    int level;     /* from 1 */
    uint64_t game; /* the game's id, or 0 in a result of release 2.0 */
    Fate fate;
    int points, ticks, bricks, balls_lost, combo;
    Medals medals;
} LevelResult;

typedef struct Results {
    LevelResult *list; /* the oldest first; the holder frees it */
    int count;
} Results;

Results results_load(Profile *profile);

/* A game's result for a level is stored only once. Returns false if it has to wait. */
bool results_add(Profile *profile, LevelResult result);

/* All the results but this one, whether or not it has been stored. */
Results results_load_others(Profile *profile, const LevelResult *result);

/* Each figure is the best of all the times that a level was cleared under these rules. */
typedef struct Best {
    int clears; /* if 0, so are the other figures */
    int points, ticks, balls_lost, combo;
    Medals medals; /* under any edition of the rules, since a medal stays won */
} Best;

/* It counts games that began at any level. */
Best results_best(Results results, const Category *category, int level);

typedef struct Totals {
    int levels_cleared, games_lost, games_won;
    int flawless, longest_flawless; /* levels cleared with no ball lost, and the most in a row */
    int medals;
    int best_combo, best_points;
    int64_t ticks, bricks, balls_lost, points;
} Totals;

Totals results_total(Results results);

/* Of the game whose latest level is `last`, which is not among `earlier`. */
Totals results_total_of_game(Results earlier, const LevelResult *last);

#endif
