/*
 * The file of scores, and every game in it. Its lines are those that every release reads, so games
 * of different releases can share one file. breakout(5) describes them.
 */
#ifndef BREAKOUT_STORE_SCORE_BOOK_H
#define BREAKOUT_STORE_SCORE_BOOK_H

#include "store/profile.h"

typedef struct Score {
    Category category;
    int64_t points;
    int level; /* in which the game ended */
    char name[PLAYER_NAME_SIZE];
    char date[DATE_SIZE];
    uint64_t game;   /* the game's id, which also names its recording */
    PlayerId player; /* in a new score, 0 unless they have a key */
    int row;         /* that descending rows had reached, or 0 */
} Score;

/* A score in a small form, since there may be a hundred thousand. */
typedef struct BookEntry {
    int64_t points;
    uint64_t game;
    int table, who; /* places in the book's lists */
    int level, row;
    char date[DATE_SIZE];
    bool best; /* it is its player's best in its table; set when bests are marked */
} BookEntry;

typedef struct ScoreBook {
    BookEntry *entries; /* the oldest first */
    Category *tables;
    Identity *names;
    int count, table_count, name_count;
    bool unreadable; /* the lists hold what could be read */
} ScoreBook;

/* Leaves out the games of anyone whom a club hides. */
ScoreBook score_book_load(Profile *profile);
void score_book_destroy(ScoreBook *book);

void score_book_mark_bests(const ScoreBook *book, int table);
Score score_book_score(const ScoreBook *book, const BookEntry *entry);

/* A game is entered only once, however often this is called. Returns false if it has to wait. */
bool scores_enter(Profile *profile, Score score);

#endif
