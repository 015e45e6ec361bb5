/* One common form for every table that a player can look at, whatever the table ranks. */
#ifndef BREAKOUT_SCREENS_TABLES_RANKINGS_H
#define BREAKOUT_SCREENS_TABLES_RANKINGS_H

#include "app/app.h"
#include "club/ladder.h"
#include "club/records/days.h"
#include "store/score_book.h"

/* Tables that were last added to on the same day are listed in this order. */
typedef enum TableKind {
    TABLE_OF_DAY,
    TABLE_OF_WEEK,
    TABLE_OF_SCORES,
    TABLE_OF_VERSUS,
    TABLE_OF_TIMES,
} TableKind;

typedef struct Table {
    TableKind kind;
    BoardEntry entry;     /* its id is a day, a track or a table of the book */
    char date[DATE_SIZE]; /* when it was last added to */
} Table;

typedef struct Rankings {
    App *app;
    const ClubFolder *club;
    const Roster *roster;
    PlayerId own;
    ScoreBook book;
    Ladder ladder;
    Table *tables; /* the most active first */
    int count;
} Rankings;

void rankings_load(Rankings *rankings, App *app);
void rankings_destroy(Rankings *rankings);

/* The others hold totals of several games. */
static inline bool table_has_recordings(const Table *table)
{
    return table->kind != TABLE_OF_VERSUS && table->kind != TABLE_OF_WEEK;
}

Line table_title(const Rankings *rankings, const Table *table);

/* One player's result. */
typedef struct Row {
    Identity who;
    char figure[24], detail[24];
    char date[DATE_SIZE];
    const BookEntry *score; /* in a table of scores */
    BoardEntry entry;       /* in one of times, or of a challenge */
} Row;

typedef struct Rows {
    Row *list; /* from the best; the holder frees it */
    int count;
} Rows;

/* One for each player, or with `every_game` one for each of a score table's best games. */
Rows table_rows(const Rankings *rankings, const Table *table, bool every_game);
Row row_of_score(const Rankings *rankings, const BookEntry *score);

/* The index of the player's best row, or -1. */
int rows_place(Rows rows, PlayerId player);

/* These two return NULL if they have opened a screen, and otherwise say why not. */
const char *row_watch(const Rankings *rankings, const Table *table, const Row *row);
const char *row_race(const Rankings *rankings, const Table *table, const Row *row);

#endif
