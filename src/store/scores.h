/* The best scores, in one table for each category. */
#ifndef BREAKOUT_STORE_SCORES_H
#define BREAKOUT_STORE_SCORES_H

#include "game/setup/player.h"
#include "store/score_book.h"

enum { TOP_SCORES = 10 };

typedef struct Scores {
    Score *list; /* table by table, each from its best */
    int count;
    bool unreadable; /* the list holds what could be read */
} Scores;

/* With `one_each`, only each player's best score in a table counts. */
Scores scores_load(Profile *profile, bool one_each);
Scores scores_of_book(const ScoreBook *book, bool one_each);
void scores_destroy(Scores *scores);

/* The entry that a game would make if it ended now. */
Score score_for(const Profile *profile, const Category *category, const Player *player);

/* These are parts of `scores`, which stays their owner. */
Scores scores_table_at(const Scores *scores, int index);
Scores scores_table(const Scores *scores, const Category *category);

/* The place, from 0, that a new score would take in a table, or TOP_SCORES if it has none. */
int scores_rank(Scores table, int64_t points);

/* The heading of a table, which says so if it has taken over from one of an earlier release. */
Line scores_describe(const Scores *scores, const Category *category);

#endif
