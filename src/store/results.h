/* Every level that a player has played to its end. Bests, medals and statistics come from these. */
#ifndef BREAKOUT_STORE_RESULTS_H
#define BREAKOUT_STORE_RESULTS_H

#include "game/medal.h"
#include "store/profile.h"

typedef enum Fate {
    FATE_LOST,
    FATE_CLEARED,
    FATE_WON, /* the last level was cleared */
    FATE_COUNT
} Fate;

struct LevelResult {
    char table[NAME_SIZE]; /* the pack, as its score table names it */
    Difficulty difficulty;
    int level;     /* from 1 */
    uint64_t game; /* the same for all the levels of one game */
    Fate fate;
    int points, ticks, bricks, balls_lost, combo;
    Medals medals;
};

typedef struct Results {
    LevelResult *list; /* the oldest first; the holder frees it */
    int count;
} Results;

Results results_load(Profile *profile);

/*
 * Stores the result, and returns those that came before it. A saved game that is continued at the
 * end of a level brings the same result again, and that is stored only once.
 */
Results results_add(Profile *profile, const LevelResult *result);

/* Each figure is the best of all the times that a level was cleared. */
typedef struct Best {
    int clears; /* if 0, so is all the rest */
    int points, ticks, balls_lost, combo;
    Medals medals;
} Best;

Best results_best(Results results, const char *table, Difficulty difficulty, int level);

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
