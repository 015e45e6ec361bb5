#include "store/score_book.h"

#include "base/index.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SCORING " (scoring "

/* Earlier releases read only this much of the name's column, so newer facts are put after it. */
enum { NAME_BYTES = PLAYER_NAME_SIZE - 1, SCORING_OF_EDITION_0 = 2, SEPARATOR = 0x1F };

typedef struct Columns {
    BookEntry entry;
    Slice table; /* the label, the difficulty and the first level */
    Slice name;
    bool has_fields; /* after the name, whether or not they can be read */
    PlayerId player;
    Slice corrections; /* the fields of the category for which its label would be misread */
} Columns;

/* The date comes last and has one length, so a line that was cut short is never taken as whole. */
static bool split(Slice line, Columns *columns)
{
    *columns = (Columns){0};
    BookEntry *entry = &columns->entry;
    const Slice whole = line;
    uint64_t points = 0;
    const Slice points_text = slice_take_until(&line, '\t');
    columns->table = line;
    for (int i = 0; i < 3; i++)
        slice_take_until(&line, '\t');
    columns->table.length -= line.length;
    const Slice level = slice_take_until(&line, '\t');
    columns->name = slice_take_until(&line, '\t');
    if (!slice_to_number(points_text, INT64_MAX / 2, &points) ||
        !slice_to_int(level, 1, INT_MAX, &entry->level) || !is_date(line))
        return false;
    entry->points = (int64_t)points;
    memcpy(entry->date, line.bytes, line.length);
    Slice rest = slice_after(columns->name, NAME_BYTES + 1);
    columns->has_fields = rest.length > 0;
    if (slice_to_number(slice_take_until(&rest, ' '), UINT64_MAX, &entry->game) &&
        slice_to_number(slice_take_until(&rest, ' '), UINT64_MAX, &columns->player) &&
        slice_to_int(slice_take_until(&rest, ' '), 0, INT_MAX, &entry->row)) {
        columns->name = slice_trim((Slice){columns->name.bytes, NAME_BYTES});
        columns->corrections = rest;
    } else {
        entry->game = slice_hash(whole); /* release 2.0 names a score's recording by this */
    }
    return true;
}

/* After the label comes the number of the scoring, unless it is that of release 1.0. */
static void read_label(Category *category, Slice label)
{
    size_t end = label.length;
    while (end > 0 && !slice_starts(slice_after(label, end), SCORING))
        end--;
    Slice mark = slice_after(label, end + strlen(SCORING));
    int scoring = SCORING_OF_EDITION_0;
    category->old_scoring =
        end == 0 || !slice_to_int(slice_take_until(&mark, ')'), scoring, 999, &scoring);
    category->edition = scoring - SCORING_OF_EDITION_0;
    category_read_old_label(category, category->old_scoring ? label : (Slice){label.bytes, end});
}

static void replace_all(char *text, char old, char new)
{
    for (char *found = text; (found = strchr(found, old));)
        *found = new;
}

static bool read_category(const Columns *columns, Category *category)
{
    static const Attribute COLUMNS[] = {
        {"difficulty", .choice = difficulty_name, MEMBER(Category, difficulty)},
        {"first level", MEMBER(Category, first_level), RANGE(1, INT_MAX)},
    };
    *category = (Category){0};
    Slice rest = columns->table;
    read_label(category, slice_take_until(&rest, '\t'));
    /* A line with fields always names its scoring, unless its label has been damaged. */
    if (category->old_scoring && columns->has_fields)
        return false;
    Line corrections =
        line_format("%.*s", (int)columns->corrections.length,
                    columns->corrections.length > 0 ? columns->corrections.bytes : "");
    replace_all(corrections.text, SEPARATOR, '\n');
    Lines lines = lines_of(slice_of(corrections.text));
    const Record record = category_record(category);
    return record_take_columns(RECORD(COLUMNS, category), &rest) &&
           records_read(&record, 1, &lines, &(Error){0});
}

/* `content` is two categories. Writes the fields of the first that differ from the second. */
static void write_corrections(FILE *stream, const void *content)
{
    const Category *pair = content;
    Category actual = pair[0];
    record_write(category_record(&actual), &pair[1], stream);
}

static bool is_score(Slice line)
{
    Columns columns;
    return split(line, &columns) && read_category(&columns, &(Category){0});
}

static uint64_t game_of(Slice line)
{
    Columns columns;
    return split(line, &columns) ? columns.entry.game : 0;
}

static const Journal JOURNAL = {"scores", 1, .id_of = game_of, .is_entry = is_score};

bool scores_enter(Profile *profile, Score score)
{
    Category *category = &score.category;
    const Line table = line_format("%s" SCORING "%d)\t%s\t%d", category_label(category).text,
                                   category->edition + SCORING_OF_EDITION_0,
                                   DIFFICULTIES[category->difficulty].name, category->first_level);
    Category pair[2] = {*category};
    read_category(&(Columns){.table = slice_of(table.text)}, &pair[1]);
    const Bytes written = bytes_written(write_corrections, pair);
    Line fields = line_format("%.*s", max_int((int)written.length - 1, 0), written.data);
    free(written.data);
    replace_all(fields.text, '\n', SEPARATOR);
    char line[JOURNAL_LINE_SIZE];
    snprintf(line, sizeof line,
             "%" PRId64 "\t%.140s\t%d\t%-*.*s %" PRIu64 " %" PRIu64 " %d%s%.180s\t%s", score.points,
             table.text, score.level, NAME_BYTES, NAME_BYTES, line_of(slice_of(score.name)).text,
             score.game, score.player, score.row, fields.text[0] ? " " : "", fields.text,
             score.date);
    return score.points == 0 || profile_append(profile, &JOURNAL, line);
}

/* Each table and each name is read once, and then found by the hash of its text. */
typedef struct Loading {
    ScoreBook book;
    const Profile *profile;
    Index tables, names;
} Loading;

static int find_table(Loading *loading, const Columns *columns)
{
    ScoreBook *book = &loading->book;
    const uint64_t id = slice_hash(columns->table) * 31 + slice_hash(columns->corrections);
    int at = index_find(&loading->tables, id);
    Category category;
    if (at >= 0 || !read_category(columns, &category))
        return at;
    /* One category can be written in more than one way. */
    Line fields = {""};
    record_add_columns(category_record(&category), fields.text, sizeof fields.text);
    at = index_find(&loading->tables, slice_hash(slice_of(fields.text)));
    if (at < 0) {
        at = book->table_count++;
        book->tables = make_room(book->tables, at, sizeof category);
        book->tables[at] = category;
        index_set(&loading->tables, slice_hash(slice_of(fields.text)), at);
    }
    index_set(&loading->tables, id, at);
    return at;
}

static int find_name(Loading *loading, const Columns *columns)
{
    ScoreBook *book = &loading->book;
    const uint64_t id = slice_hash(columns->name) ^ columns->player;
    int at = index_find(&loading->names, id);
    if (at < 0) {
        at = book->name_count++;
        book->names = make_room(book->names, at, sizeof(Identity));
        book->names[at] =
            profile_identify(loading->profile, columns->player, line_of(columns->name).text);
        index_set(&loading->names, id, at);
    }
    return at;
}

static bool take_line(Slice line, void *context)
{
    Loading *loading = context;
    ScoreBook *book = &loading->book;
    Columns columns;
    BookEntry *entry = &columns.entry;
    if (!split(line, &columns))
        return false;
    entry->who = find_name(loading, &columns);
    if (book->names[entry->who].hidden)
        return true;
    entry->table = find_table(loading, &columns);
    if (entry->table < 0)
        return false;
    book->entries = make_room(book->entries, book->count, sizeof *entry);
    book->entries[book->count++] = *entry;
    return true;
}

ScoreBook score_book_load(Profile *profile)
{
    Loading loading = {.profile = profile};
    const ClubServices *club = &profile->setup.services;
    if (club->refresh)
        club->refresh(club->context);
    const bool read = profile_read_journal(profile, &JOURNAL, take_line, &loading);
    loading.book.unreadable = !read;
    free(loading.tables.slots);
    free(loading.names.slots);
    return loading.book;
}

void score_book_destroy(ScoreBook *book)
{
    free(book->entries);
    free(book->tables);
    free(book->names);
    *book = (ScoreBook){0};
}

void score_book_mark_bests(const ScoreBook *book, int table)
{
    Index bests = {0};
    for (int i = 0; i < book->count; i++) {
        BookEntry *entry = &book->entries[i];
        if (entry->table != table)
            continue;
        const int best = index_find(&bests, book->names[entry->who].id);
        entry->best = best < 0 || entry->points > book->entries[best].points;
        if (entry->best && best >= 0)
            book->entries[best].best = false;
        if (entry->best)
            index_set(&bests, book->names[entry->who].id, i);
    }
    free(bests.slots);
}

Score score_book_score(const ScoreBook *book, const BookEntry *entry)
{
    const Identity *who = &book->names[entry->who];
    Score score = {book->tables[entry->table], entry->points,     entry->level,
                   .game = entry->game,        .player = who->id, .row = entry->row};
    memcpy(score.name, who->name, sizeof score.name);
    memcpy(score.date, entry->date, sizeof score.date);
    return score;
}
