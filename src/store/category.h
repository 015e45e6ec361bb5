/*
 * The kind of game that is played. Only games of one category can be compared, so each category has
 * its own score table. Scores, results, saved games and recordings all store these fields, and
 * never just a name.
 */
#ifndef BREAKOUT_STORE_CATEGORY_H
#define BREAKOUT_STORE_CATEGORY_H

#include "base/clock.h"
#include "game/setup/level.h"
#include "game/setup/rules.h"

enum { LABEL_SIZE = 2 * NAME_SIZE };

typedef enum GameKind { GAME_OF_LEVELS, GAME_OF_ASCENT, GAME_OF_VERSUS, GAME_KIND_COUNT } GameKind;

/* From the least help to the most. A game in practice may be slow as well. */
typedef enum Assist { ASSIST_NONE, ASSIST_SLOW, ASSIST_PRACTICE, ASSIST_COUNT } Assist;

/* NULL past the last. */
const char *assist_name(int assist);

typedef struct Category {
    char pack[NAME_SIZE]; /* a built-in pack's name, or the name that table_names.h gives a file */
    Difficulty difficulty;
    int first_level;
    bool built_in;
    GameKind kind;
    int edition;
    bool old_scoring;    /* of release 1.0, in which the rescue paid and bosses were worth less */
    int tier;            /* of an ascent, or 0 */
    char day[DATE_SIZE]; /* of a game whose seed is the date, or empty */
    Assist assist;
    int team; /* the most people who have shared the field at once, or 0 for a game alone */
} Category;

Record category_record(Category *category);

/* Returns 0 for equal categories. Otherwise the order is arbitrary, and is only for sorting. */
int categories_compare(const Category *a, const Category *b);

/* For people to read: "campaign", "ascent tier 2 (slow)" or "daily 2000-01-31". */
Line category_label(const Category *category);

/* The label and more, such as "campaign, normal, from level 4". */
Line category_describe(const Category *category);

/* Releases up to 2.0 stored only the label. This sets the fields that it stands for. */
void category_read_old_label(Category *category, Slice label);

#endif
