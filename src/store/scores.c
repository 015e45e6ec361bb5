#include "store/scores.h"

#include <stdlib.h>
#include <string.h>

typedef struct Top {
    const Category *category;
    const BookEntry *entries[TOP_SCORES + 1];
    int count;
} Top;

/* The order in which tables are shown: by label, and the latest rules first. */
static int by_label(const void *one, const void *other)
{
    const Category *a = ((const Top *)one)->category;
    const Category *b = ((const Top *)other)->category;
    const int orders[] = {strcmp(category_label(a).text, category_label(b).text),
                          b->edition - a->edition, a->old_scoring - b->old_scoring,
                          (int)a->difficulty - (int)b->difficulty, a->first_level - b->first_level};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0)
            return orders[i];
    }
    return categories_compare(a, b);
}

/* Of two equal scores, the earlier ranks higher. */
static void add_to_top(Top *top, const BookEntry *entry)
{
    int rank = top->count;
    for (; rank > 0 && top->entries[rank - 1]->points < entry->points; rank--)
        top->entries[rank] = top->entries[rank - 1];
    top->entries[rank] = entry;
    top->count = min_int(top->count + 1, TOP_SCORES);
}

Scores scores_of_book(const ScoreBook *book, bool one_each)
{
    Top *tops = allocate((size_t)book->table_count + 1, sizeof *tops);
    for (int i = 0; i < book->table_count; i++)
        tops[i].category = &book->tables[i];
    for (int i = 0; i < book->count; i++) {
        if (book->entries[i].best || !one_each)
            add_to_top(&tops[book->entries[i].table], &book->entries[i]);
    }
    qsort(tops, (size_t)book->table_count, sizeof *tops, by_label);
    Scores scores = {.unreadable = book->unreadable};
    for (const Top *top = tops; top < tops + book->table_count; top++) {
        for (int rank = 0; rank < top->count; rank++) {
            scores.list = make_room(scores.list, scores.count, sizeof(Score));
            scores.list[scores.count++] = score_book_score(book, top->entries[rank]);
        }
    }
    free(tops);
    return scores;
}

Scores scores_load(Profile *profile, bool one_each)
{
    ScoreBook book = score_book_load(profile);
    const Scores scores = scores_of_book(&book, one_each);
    score_book_destroy(&book);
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
                   .player = profile->setup.player,
                   .row = player->depth};
    text_copy_printable(score.name, sizeof score.name, slice_trim(slice_of(profile_name(profile))));
    memcpy(score.date, date_today().text, DATE_SIZE);
    return score;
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
