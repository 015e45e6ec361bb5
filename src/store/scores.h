/* The best scores, in one table for each category. */
#ifndef BREAKOUT_STORE_SCORES_H
#define BREAKOUT_STORE_SCORES_H

#include "game/player.h"
#include "store/profile.h"

enum { TOP_SCORES = 10 };

typedef struct Score {
    Category category;
    int64_t points;
    int level; /* that the game ended in */
    char name[PLAYER_NAME_SIZE];
    char date[DATE_SIZE];
    int row;       /* that it reached, if its rows descend; or else 0 */
    uint64_t game; /* the game's id, which also names its recording */
    int64_t order; /* of two equal scores, the earlier ranks higher */
} Score;

typedef struct Scores {
    Score *list; /* table by table, each from its best */
    int count;
    bool unreadable; /* the list holds what could be read */
} Scores;

/* With a `date`, only that day's scores are loaded. */
Scores scores_load(Profile *profile, const char *date);
void scores_destroy(Scores *scores);

/* The entry that a game would make if it ended now. */
Score score_for(const Profile *profile, const Category *category, const Player *player);

/* A game is entered only once, however often this is called. Returns false if it has to wait. */
bool scores_enter(Profile *profile, Score score);

/* These are parts of `scores`, which stays their owner. */
Scores scores_table_at(const Scores *scores, int index);
Scores scores_table(const Scores *scores, const Category *category);

/* The place, from 0, that a new score would take in a table, or TOP_SCORES if it has none. */
int scores_rank(Scores table, int64_t points);

/* The heading of a table, which says so if it has taken over from one of an earlier release. */
Line scores_describe(const Scores *scores, const Category *category);

#endif
