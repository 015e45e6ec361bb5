/* The best scores, in one table for each pack, difficulty and starting level. */
#ifndef BREAKOUT_STORE_SCORES_H
#define BREAKOUT_STORE_SCORES_H

#include "game/level.h"
#include "game/rules.h"
#include "store/file_error.h"

enum { TOP_SCORES = 10, PLAYER_NAME_SIZE = 33, DATE_SIZE = sizeof "2000-01-01" };

/* Each category has its own table, since only games within one can be compared. */
typedef struct Category {
    char pack[NAME_SIZE];
    Difficulty difficulty;
    int first_level;
    bool old_scoring; /* of release 1.0, in which the rescue paid and bosses were worth less */
} Category;

typedef struct Score {
    Category category;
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

typedef struct ScoreFile {
    const char *path;
    bool in_club;     /* see Journal */
    const char *date; /* if it is set, only that day's scores are loaded */
} ScoreFile;

/* The score file is `chosen`, or if that is NULL the user's own. */
bool scores_locate(const char *chosen, Path *path, Error *error);

/* Even if it fails, `scores` holds what could be read. */
bool scores_load(Scores *scores, ScoreFile file, FileError *failure);
void scores_destroy(Scores *scores);
bool scores_record(const Score *score, ScoreFile file, FileError *failure);

/* These are parts of `scores`, which stays their owner. */
Scores scores_table_at(const Scores *scores, int index);
Scores scores_table(const Scores *scores, const Category *category);

/* The place, from 0, that a new score would take in a table, or TOP_SCORES if it has none. */
int scores_rank(Scores table, int64_t points);

/* A number that tells this entry from others, and names its recording. */
uint64_t score_identity(const Score *score);

int categories_compare(const Category *a, const Category *b);

/* Such as "campaign, normal, from level 4". */
void category_describe(const Category *category, char *text, size_t size);

/* The same for the heading of a table, which says so if it has taken over from an old one. */
void scores_describe(const Scores *scores, const Category *category, char *text, size_t size);

/* Today's, in UTC. */
void date_today(char date[DATE_SIZE]);

#endif
