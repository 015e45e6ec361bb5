/* The best scores, in one table for each pack, difficulty and starting level. */
#ifndef BREAKOUT_STORE_SCORES_H
#define BREAKOUT_STORE_SCORES_H

#include "game/difficulty.h"
#include "game/level.h"
#include "store/trouble.h"

enum { TOP_SCORES = 10, PLAYER_NAME_SIZE = 33, DATE_SIZE = sizeof "2000-01-01" };

/* Games are compared only within one of these. */
typedef struct Contest {
    char pack[NAME_SIZE];
    Difficulty difficulty;
    int first_level;
} Contest;

typedef struct Score {
    Contest contest;
    int64_t points;
    int level; /* that the game ended in */
    char name[PLAYER_NAME_SIZE];
    char date[DATE_SIZE];
    int64_t order; /* of two equal scores, the earlier ranks higher */
} Score;

typedef struct Scores {
    Score *list; /* table by table, each from its best */
    int count;
} Scores;

/* `path` is NULL for the user's own file. What could be read is there even after trouble. */
bool scores_load(Scores *scores, const char *path, Trouble *trouble);
void scores_destroy(Scores *scores);
bool scores_record(const Score *score, const char *path, Trouble *trouble);

/* These are parts of `scores`, which stays their owner. */
Scores scores_table_at(const Scores *scores, int index);
Scores scores_table(const Scores *scores, const Contest *contest);

int contests_compare(const Contest *a, const Contest *b);

/* Such as "campaign, normal, from level 4". */
void contest_describe(const Contest *contest, char *text, size_t size);

/* Today's, in UTC. */
void date_today(char date[DATE_SIZE]);

#endif
