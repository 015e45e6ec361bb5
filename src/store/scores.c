#include "store/scores.h"

#include <stdlib.h>
#include <string.h>

/* One table's best entries. The extra place takes an entry that turns out to be too low. */
typedef struct Top {
    const Category *category;
    const BookEntry *entries[TOP_SCORES + 1];
    int count;
} Top;

/* The order in which tables are shown: by label, and the latest rules first. */
static int in_order_shown(const Category *a, const Category *b)
{
    const int orders[] = {strcmp(category_label(a).text, category_label(b).text),
                          b->edition - a->edition, a->old_scoring - b->old_scoring,
                          (int)a->difficulty - (int)b->difficulty, a->first_level - b->first_level};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0)
            return orders[i];
    }
    return categories_compare(a, b);
}

static int by_category(const void *one, const void *other)
{
    return in_order_shown(((const Top *)one)->category, ((const Top *)other)->category);
}

static int has_category(const void *category, const void *score)
{
    return in_order_shown(category, &((const Score *)score)->category);
}

/* Of two equal scores, the earlier ranks higher. */
static void add_to_top(Top *top, const ScoreBook *book, const BookEntry *entry, bool one_each)
{
    int rank = top->count; /* the place that it replaces, before it moves up */
    for (int i = 0; one_each && i < top->count; i++) {
        if (book->names[top->entries[i]->who].id == book->names[entry->who].id)
            rank = i;
    }
    if (rank < top->count && top->entries[rank]->points >= entry->points)
        return;
    top->count = min_int(top->count + (rank == top->count), TOP_SCORES);
    for (; rank > 0 && top->entries[rank - 1]->points < entry->points; rank--)
        top->entries[rank] = top->entries[rank - 1];
    top->entries[rank] = entry;
}

Scores scores_of_book(const ScoreBook *book, bool one_each)
{
    Top *tops = allocate((size_t)book->table_count, sizeof *tops);
    for (int i = 0; i < book->table_count; i++)
        tops[i].category = &book->tables[i];
    for (int i = 0; i < book->count; i++)
        add_to_top(&tops[book->entries[i].table], book, &book->entries[i], one_each);
    qsort(tops, (size_t)book->table_count, sizeof *tops, by_category);
    Scores scores = {.unreadable = book->unreadable};
    for (int i = 0; i < book->table_count; i++) {
        for (int rank = 0; rank < tops[i].count; rank++) {
            scores.list = make_room(scores.list, scores.count, sizeof(Score));
            scores.list[scores.count++] = score_book_score(book, tops[i].entries[rank]);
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
    const Score *found = scores->count == 0 ? NULL
                                            : bsearch(category, scores->list, (size_t)scores->count,
                                                      sizeof *found, has_category);
    return found ? scores_table_at(scores, (int)(found - scores->list)) : (Scores){0};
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
