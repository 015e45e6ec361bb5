#include "store/scores.h"

#include "store/journal.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SCORES_VERSION = 1, FIRST_TRIM = 1024 };

/*
 * In the file, this follows the pack's name in every score but those of the old scoring.
 * Release 1.0 takes it for part of the name, and so keeps the tables apart too.
 */
static const char NEW_SCORING[] = " (scoring 2)";

typedef struct Loading {
    Scores *scores;
    int64_t lines;
    int trim_at;
    const char *date;
} Loading;

int categories_compare(const Category *a, const Category *b)
{
    const int by_pack = strcmp(a->pack, b->pack);
    const int by_difficulty = (int)a->difficulty - (int)b->difficulty;
    if (by_pack != 0)
        return by_pack;
    if (a->old_scoring != b->old_scoring)
        return a->old_scoring ? 1 : -1;
    return by_difficulty != 0 ? by_difficulty : a->first_level - b->first_level;
}

static int compare_scores(const void *one, const void *other)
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

static void keep_the_best(Scores *scores)
{
    if (scores->count == 0)
        return;
    qsort(scores->list, (size_t)scores->count, sizeof *scores->list, compare_scores);
    int kept = 0;
    for (int i = 0; i < scores->count; i++) {
        if (kept < TOP_SCORES || categories_compare(&scores->list[kept - TOP_SCORES].category,
                                                    &scores->list[i].category) != 0)
            scores->list[kept++] = scores->list[i];
    }
    scores->count = kept;
}

static bool is_date(Slice text)
{
    int part = 0;
    return text.length == DATE_SIZE - 1 &&
           slice_to_int(slice_take_until(&text, '-'), 1000, 9999, &part) &&
           slice_to_int(slice_take_until(&text, '-'), 1, 12, &part) &&
           slice_to_int(text, 1, 31, &part);
}

static void read_pack(Slice name, Category *category)
{
    const size_t mark = strlen(NEW_SCORING);
    category->old_scoring =
        name.length < mark || !slice_starts(slice_after(name, name.length - mark), NEW_SCORING);
    name.length -= category->old_scoring ? 0 : mark;
    text_copy_printable(category->pack, sizeof category->pack, name);
}

/* The date comes last and has one length, so a line that was cut short is never taken as whole. */
static bool read_score(Slice line, Score *score)
{
    Category *category = &score->category;
    uint64_t points = 0;
    if (!slice_to_number(slice_take_until(&line, '\t'), INT64_MAX, &points))
        return false;
    score->points = (int64_t)points;
    read_pack(slice_take_until(&line, '\t'), category);
    if (!difficulty_named(slice_take_until(&line, '\t'), &category->difficulty) ||
        !slice_to_int(slice_take_until(&line, '\t'), 1, INT_MAX, &category->first_level) ||
        !slice_to_int(slice_take_until(&line, '\t'), 1, INT_MAX, &score->level))
        return false;
    text_copy_printable(score->name, sizeof score->name, slice_take_until(&line, '\t'));
    text_copy_printable(score->date, sizeof score->date, line);
    return is_date(line);
}

static bool take_line(Slice line, void *context)
{
    Loading *loading = context;
    Scores *scores = loading->scores;
    Score score = {.order = loading->lines++};
    if (!read_score(line, &score))
        return false;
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

static bool is_score(Slice line)
{
    return read_score(line, &(Score){0});
}

static Journal journal_at(ScoreFile file)
{
    return (Journal){"scores", SCORES_VERSION, file.path, is_score, file.in_club};
}

bool scores_locate(const char *chosen, Path *path, Error *error)
{
    if (!chosen)
        return path_in(FOLDER_STATE, "scores", path, error);
    return path_format(path, "%s", chosen) || error_from_errno(error);
}

bool scores_load(Scores *scores, ScoreFile file, FileError *failure)
{
    *scores = (Scores){0};
    const Journal journal = journal_at(file);
    const bool read =
        journal_read(&journal, take_line, &(Loading){scores, 0, FIRST_TRIM, file.date}, failure);
    keep_the_best(scores);
    return read;
}

void scores_destroy(Scores *scores)
{
    free(scores->list);
    *scores = (Scores){0};
}

static void format_line(const Score *score, char line[JOURNAL_LINE_SIZE])
{
    const Category *category = &score->category;
    char name[PLAYER_NAME_SIZE];
    text_copy_printable(name, sizeof name, slice_of(score->name));
    snprintf(line, JOURNAL_LINE_SIZE, "%" PRId64 "\t%s%s\t%s\t%d\t%d\t%s\t%s", score->points,
             category->pack, category->old_scoring ? "" : NEW_SCORING,
             DIFFICULTIES[category->difficulty].name, category->first_level, score->level, name,
             score->date);
}

bool scores_record(const Score *score, ScoreFile file, FileError *failure)
{
    char line[JOURNAL_LINE_SIZE];
    format_line(score, line);
    const Journal journal = journal_at(file);
    return journal_append(&journal, line, failure);
}

uint64_t score_identity(const Score *score)
{
    char text[JOURNAL_LINE_SIZE];
    format_line(score, text);
    return slice_hash(slice_of(text));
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
    Scores table = {&scores->list[index], 1};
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

void category_describe(const Category *category, char *text, size_t size)
{
    const char *difficulty = DIFFICULTIES[category->difficulty].name;
    if (category->first_level > 1)
        snprintf(text, size, "%s, %s, from level %d", category->pack, difficulty,
                 category->first_level);
    else
        snprintf(text, size, "%s, %s", category->pack, difficulty);
}

void scores_describe(const Scores *scores, const Category *category, char *text, size_t size)
{
    category_describe(category, text, size);
    Category old = *category;
    old.old_scoring = true;
    const size_t length = strlen(text);
    if (!category->old_scoring && scores_table(scores, &old).count > 0)
        snprintf(text + length, size - length, ", new scoring");
}

void date_today(char date[DATE_SIZE])
{
    const time_t now = time(NULL);
    struct tm day;
    strftime(date, DATE_SIZE, "%Y-%m-%d", gmtime_r(&now, &day));
}
