#include "store/scores.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_TRIM = 1024 };

/* A line of version 2 has the game's id, the category, and then these. */
static const Attribute GAME[] = {{"game", MEMBER(Score, game)}};
static const Attribute COLUMNS[] = {
    {"points", MEMBER(Score, points)},
    {"level", MEMBER(Score, level), RANGE(1, INT_MAX)},
    {"name", MEMBER(Score, name)},
    {"date", MEMBER(Score, date)},
};

/* Only the line of a game with descending rows has this, at its end. */
static const Attribute ROW[] = {{"row", MEMBER(Score, row), RANGE(1, INT_MAX)}};

/* Release 2.0 put this after the label, to keep its tables apart from those of release 1.0. */
static bool read_old_label(void *category, Slice label)
{
    static const char MARK[] = " (scoring 2)";
    const bool marked = label.length >= strlen(MARK) &&
                        slice_starts(slice_after(label, label.length - strlen(MARK)), MARK);
    label.length -= marked ? strlen(MARK) : 0;
    ((Category *)category)->old_scoring = !marked;
    category_read_old_label(category, label);
    return true;
}

/* A line of version 1 has the points, then these, and then the last three of the COLUMNS. */
static const Attribute OLD_CATEGORY[] = {
    {"label", .read = read_old_label},
    {"difficulty", .choice = difficulty_name, MEMBER(Category, difficulty)},
    {"first level", MEMBER(Category, first_level), RANGE(1, INT_MAX)},
};

/* The date has one length, so a line that was cut short before its end is never taken as whole. */
static bool read_score(Slice line, Score *score)
{
    Slice rest = line;
    if (record_take_columns(RECORD(GAME, score), &rest) &&
        record_take_columns(category_record(&score->category), &rest))
        return record_take_columns(RECORD(COLUMNS, score), &rest) &&
               is_date(slice_of(score->date)) &&
               (rest.length == 0 || record_take_columns(RECORD(ROW, score), &rest));
    /* Version 1 has no id, and names a score's recording by the hash of its line. */
    *score = (Score){.game = slice_hash(line)};
    return record_take_columns((Record){COLUMNS, 1, score}, &line) &&
           record_take_columns(RECORD(OLD_CATEGORY, &score->category), &line) &&
           record_take_columns((Record){COLUMNS + 1, 3, score}, &line) &&
           is_date(slice_of(score->date));
}

static bool is_score(Slice line)
{
    return read_score(line, &(Score){0});
}

static const Journal JOURNAL = {"scores", 2, .key_columns = 1, .is_entry = is_score};

static int by_rank(const void *one, const void *other)
{
    const Score *a = one;
    const Score *b = other;
    const int by_category = categories_compare(&a->category, &b->category);
    if (by_category != 0)
        return by_category;
    if (a->points != b->points)
        return a->points > b->points ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

/* The order in which tables are shown: by label, and the latest rules first. */
static int by_label(const void *one, const void *other)
{
    const Category *a = &((const Score *)one)->category;
    const Category *b = &((const Score *)other)->category;
    const int orders[] = {strcmp(category_label(a).text, category_label(b).text),
                          b->edition - a->edition, a->old_scoring - b->old_scoring,
                          (int)a->difficulty - (int)b->difficulty, a->first_level - b->first_level};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0)
            return orders[i];
    }
    return by_rank(one, other);
}

static void keep_the_best(Scores *scores)
{
    qsort(scores->list, (size_t)scores->count, sizeof *scores->list, by_rank);
    int kept = 0;
    for (int i = 0; i < scores->count; i++) {
        if (kept < TOP_SCORES || categories_compare(&scores->list[kept - TOP_SCORES].category,
                                                    &scores->list[i].category) != 0)
            scores->list[kept++] = scores->list[i];
    }
    scores->count = kept;
}

typedef struct Loading {
    Scores *scores;
    int64_t lines;
    int trim_at;
    const char *date;
} Loading;

static bool take_line(Slice line, void *context)
{
    Loading *loading = context;
    Scores *scores = loading->scores;
    Score score = {0};
    if (!read_score(line, &score))
        return false;
    score.order = loading->lines++;
    if (loading->date && strcmp(score.date, loading->date) != 0)
        return true;
    scores->list = make_room(scores->list, scores->count, sizeof *scores->list);
    scores->list[scores->count++] = score;
    /* The file keeps every game, so memory must follow the tables and not the file. */
    if (scores->count == loading->trim_at) {
        keep_the_best(scores);
        loading->trim_at = 2 * scores->count + FIRST_TRIM;
    }
    return true;
}

Scores scores_load(Profile *profile, const char *date)
{
    Scores scores = {0};
    scores.unreadable = !profile_read_journal(profile, &JOURNAL, take_line,
                                              &(Loading){&scores, 0, FIRST_TRIM, date});
    if (scores.count > 0) {
        keep_the_best(&scores);
        qsort(scores.list, (size_t)scores.count, sizeof *scores.list, by_label);
    }
    return scores;
}

void scores_destroy(Scores *scores)
{
    free(scores->list);
    *scores = (Scores){0};
}

Score score_for(const Profile *profile, const Category *category, const Player *player)
{
    Score score = {.category = *category,
                   .points = player->score,
                   .level = player->level_index + 1,
                   .row = player->depth};
    text_copy_printable(score.name, sizeof score.name, slice_trim(slice_of(profile_name(profile))));
    memcpy(score.date, date_today().text, DATE_SIZE);
    return score;
}

bool scores_enter(Profile *profile, Score score)
{
    char line[JOURNAL_LINE_SIZE] = "";
    record_add_columns(RECORD(GAME, &score), line, sizeof line);
    record_add_columns(category_record(&score.category), line, sizeof line);
    record_add_columns(RECORD(COLUMNS, &score), line, sizeof line);
    if (score.row > 0)
        record_add_columns(RECORD(ROW, &score), line, sizeof line);
    return score.points == 0 || profile_append(profile, &JOURNAL, line);
}

int scores_rank(Scores table, int64_t points)
{
    int rank = points > 0 ? 0 : TOP_SCORES;
    while (rank < table.count && table.list[rank].points >= points)
        rank++;
    return rank;
}

Scores scores_table_at(const Scores *scores, int index)
{
    Scores table = {&scores->list[index], .count = 1};
    const Category *category = &table.list->category;
    while (table.list > scores->list && categories_compare(&table.list[-1].category, category) == 0)
        table.list--;
    while (table.list + table.count < scores->list + scores->count &&
           categories_compare(&table.list[table.count].category, category) == 0)
        table.count++;
    return table;
}

Scores scores_table(const Scores *scores, const Category *category)
{
    for (int i = 0; i < scores->count; i++) {
        if (categories_compare(&scores->list[i].category, category) == 0)
            return scores_table_at(scores, i);
    }
    return (Scores){0};
}

Line scores_describe(const Scores *scores, const Category *category)
{
    bool has_older = false;
    Category old = *category;
    while (!has_older && !old.old_scoring) {
        old.old_scoring = old.edition == 0;
        old.edition = max_int(old.edition - 1, 0);
        has_older = scores_table(scores, &old).count > 0;
    }
    const Line rules = category->edition > 0 ? line_format(", edition %d", category->edition)
                                             : (Line){", new scoring"};
    return line_format("%s%s", category_describe(category).text, has_older ? rules.text : "");
}
