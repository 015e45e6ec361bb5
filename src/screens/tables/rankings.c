#include "screens/tables/rankings.h"

#include "app/ui/score_row.h"
#include "club/replays.h"
#include "screens/screens.h"
#include "store/kept_recordings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_GAMES_LISTED = 1000 };

static Table *add_table(Rankings *rankings, TableKind kind, BoardEntry entry, const char *date)
{
    rankings->tables = make_room(rankings->tables, rankings->count, sizeof(Table));
    Table *table = &rankings->tables[rankings->count++];
    *table = (Table){kind, entry, ""};
    snprintf(table->date, sizeof table->date, "%.10s", date);
    return table;
}

static void keep_later(char date[DATE_SIZE], const char *other)
{
    if (strcmp(other, date) > 0)
        memcpy(date, other, DATE_SIZE);
}

static int most_active_first(const void *one, const void *other)
{
    const Table *a = one;
    const Table *b = other;
    const int order = strcmp(b->date, a->date);
    if (order != 0 || a->kind != b->kind)
        return order != 0 ? order : (int)a->kind - (int)b->kind;
    return (a->entry.time < b->entry.time) - (a->entry.time > b->entry.time);
}

static void add_boards(Rankings *rankings)
{
    const Entries tracks = board_list(board_of(rankings->club, BOARD_TRACKS, 0), NULL);
    for (int i = 0; i < tracks.count; i++)
        add_table(rankings, TABLE_OF_TIMES, tracks.list[i],
                  day_date(day_of_time(tracks.list[i].time)).text);
    free(tracks.list);
    const Entries days = board_list(board_of(rankings->club, BOARD_DAYS, 0), NULL);
    Day last_monday = -1;
    for (int i = 0; i < days.count; i++) {
        if (days.list[i].id > (uint64_t)challenge_today())
            continue;
        const Day day = (Day)days.list[i].id;
        add_table(rankings, TABLE_OF_DAY, days.list[i], day_date(day).text);
        if (day - day_of_week(day) != last_monday)
            add_table(rankings, TABLE_OF_WEEK, days.list[i], day_date(day).text);
        last_monday = day - day_of_week(day);
    }
    free(days.list);
}

void rankings_load(Rankings *rankings, App *app)
{
    Visit *visit = app->visit;
    const bool in_club = visit_has_club(visit) && visit_club(visit);
    Profile *profile = app->profile;
    *rankings = (Rankings){app, in_club ? visit_folder(visit) : &NO_CLUB,
                           in_club ? visit_roster(visit) : &visit->roster,
                           .book = score_book_load(profile)};
    /* A guest's own rows are those under the name that they have typed. */
    rankings->own = profile_identify(profile, profile->setup.player, profile_name(profile)).id;

    const ScoreBook *book = &rankings->book;
    for (int i = 0; i < book->table_count; i++)
        add_table(rankings, TABLE_OF_SCORES, (BoardEntry){.id = (uint64_t)i}, "");
    for (int i = 0; i < book->count; i++) {
        Table *table = &rankings->tables[book->entries[i].table];
        table->entry.time = i;
        keep_later(table->date, book->entries[i].date);
    }
    FileError failure = {0};
    if (in_club)
        rankings->ladder = ladder_load(rankings->club, rankings->roster, &failure);
    profile_warn(profile, &failure);
    if (rankings->ladder.count > 0) {
        Table *table = add_table(rankings, TABLE_OF_VERSUS, (BoardEntry){0}, "");
        for (int i = 0; i < rankings->ladder.count; i++)
            keep_later(table->date, rankings->ladder.ratings[i].date);
    }
    add_boards(rankings);
    if (rankings->count > 0)
        qsort(rankings->tables, (size_t)rankings->count, sizeof(Table), most_active_first);
}

void rankings_destroy(Rankings *rankings)
{
    score_book_destroy(&rankings->book);
    free(rankings->ladder.ratings);
    free(rankings->tables);
}

Line table_title(const Rankings *rankings, const Table *table)
{
    const Day day = (Day)(table->entry.id & INT_MAX);
    Track track;
    if (table->kind == TABLE_OF_DAY)
        return line_format("challenge %s, %s", day_date(day).text, twist_of(day)->name);
    if (table->kind == TABLE_OF_WEEK)
        return line_format("challenges, week of %s", day_date(day - day_of_week(day)).text);
    if (table->kind == TABLE_OF_VERSUS)
        return (Line){"versus ladder"};
    if (table->kind == TABLE_OF_SCORES) {
        const Category *category = &rankings->book.tables[table->entry.id];
        const char *rules = category->old_scoring ? ", 1.0 rules" : ", 2.0 rules";
        return line_format("%s%s", category_describe(category).text,
                           category->edition == 0 ? rules : "");
    }
    /* Each new time replaces the track's entry, so the one that was listed may be out of date. */
    if (!track_read(rankings->club, table->entry, &track) &&
        !track_find(rankings->club, table->entry.id, &track))
        return (Line){"a level that is gone"};
    return line_format("%s%s %d: %s, %s", track.pack, track_is_of_file(&track) ? " (file)" : "",
                       track.level, track.title, difficulty_name((int)track.difficulty));
}

static Row row_of(Identity who, Line figure, Line detail, const char *date)
{
    Row row = {.who = who};
    text_copy_printable(row.figure, sizeof row.figure, slice_of(figure.text));
    text_copy_printable(row.detail, sizeof row.detail, slice_of(detail.text));
    text_copy_printable(row.date, sizeof row.date, slice_of(date));
    return row;
}

Row row_of_score(const Rankings *rankings, const BookEntry *score)
{
    const Category *category = &rankings->book.tables[score->table];
    Row row = row_of(rankings->book.names[score->who], line_format("%" PRId64, score->points),
                     progress_describe(category, score->level, score->row), score->date);
    row.score = score;
    return row;
}

static void add_row(Rows *rows, Row row)
{
    rows->list = make_room(rows->list, rows->count, sizeof row);
    rows->list[rows->count++] = row;
}

/* The points are the value, and the place in the book serves as the time. */
static Entries rank_scores(const ScoreBook *book, int table, bool every_game)
{
    Entries entries = {0};
    score_book_mark_bests(book, table);
    for (int i = 0; i < book->count; i++) {
        const BookEntry *score = &book->entries[i];
        if (score->table != table || !(score->best || every_game))
            continue;
        entries.list = make_room(entries.list, entries.count, sizeof(BoardEntry));
        entries.list[entries.count++] = (BoardEntry){.value = (uint64_t)score->points, .time = i};
    }
    entries_sort(entries, BOARD_DAY);
    entries.count = every_game ? min_int(entries.count, MOST_GAMES_LISTED) : entries.count;
    return entries;
}

static Board board_of_table(const Rankings *rankings, const Table *table)
{
    return board_of(rankings->club, table->kind == TABLE_OF_DAY ? BOARD_DAY : BOARD_TIMES,
                    table->entry.id);
}

static Row row_of_entry(const Rankings *rankings, const Table *table, Entries entries, int index)
{
    const BoardEntry entry = entries.list[index];
    if (table->kind == TABLE_OF_SCORES)
        return row_of_score(rankings, &rankings->book.entries[entry.time]);
    const bool timed = table->kind == TABLE_OF_TIMES;
    const Line gap =
        line_format("+%s", race_time((int64_t)(entry.value - entries.list->value)).text);
    Row row = row_of(roster_identify(rankings->roster, entry.id),
                     timed ? race_time((int64_t)entry.value) : line_format("%" PRIu64, entry.value),
                     timed && index > 0 ? gap : (Line){""},
                     timed ? day_date(day_of_time(entry.time)).text : "");
    row.entry = entry;
    return row;
}

Rows table_rows(const Rankings *rankings, const Table *table, bool every_game)
{
    Rows rows = {0};
    Entries entries = {0};
    if (table->kind == TABLE_OF_SCORES)
        entries = rank_scores(&rankings->book, (int)table->entry.id, every_game);
    else if (table->kind == TABLE_OF_WEEK)
        entries = week_list(rankings->club, rankings->roster, (Day)table->entry.id);
    else if (table->kind != TABLE_OF_VERSUS)
        entries = board_list(board_of_table(rankings, table), rankings->roster);
    for (int i = 0; i < entries.count; i++)
        add_row(&rows, row_of_entry(rankings, table, entries, i));
    free(entries.list);
    for (int i = 0; i < rankings->ladder.count && table->kind == TABLE_OF_VERSUS; i++) {
        const Rating *rating = &rankings->ladder.ratings[i];
        add_row(&rows,
                row_of(rating->who, line_format("%d", rating->points),
                       line_format("won %d of %d", rating->wins, rating->wins + rating->losses),
                       rating->date));
    }
    return rows;
}

int rows_place(Rows rows, PlayerId player)
{
    for (int i = 0; i < rows.count; i++) {
        if (rows.list[i].who.id == player)
            return i;
    }
    return -1;
}

static const char *watch_score(const Rankings *rankings, const BookEntry *entry)
{
    App *app = rankings->app;
    const Score score = score_book_score(&rankings->book, entry);
    Path path;
    Bytes text;
    Recording recording;
    if (recording_is_kept(app->profile, &score))
        replay_open_kept(app, &score);
    else if (rankings->club == &NO_CLUB ||
             !replay_locate(rankings->club, rankings->roster, &score, &path))
        return "That game's recording is not kept.";
    else if (file_read_regular(path.text, RECORDING_MOST_MEBIBYTES, &text, &(Error){0}) &&
             recording_read(&recording, text, &(Error){0}))
        replay_open(app, recording, 0, false);
    else
        return "That game's recording is damaged.";
    return NULL;
}

const char *row_watch(const Rankings *rankings, const Table *table, const Row *row)
{
    if (row->score)
        return watch_score(rankings, row->score);
    if (!table_has_recordings(table))
        return "This is a total, so it has no recording.";
    const Day today = challenge_today();
    const PlayerId own = visit_identity(rankings->app->visit).id;
    if (table->kind == TABLE_OF_DAY && table->entry.id == (uint64_t)today && own != 0 &&
        day_is_open(rankings->club, own, today))
        return "Play today's challenge before you watch it.";
    replay_open_entry(rankings->app, board_of_table(rankings, table), row->entry);
    return NULL;
}

const char *row_race(const Rankings *rankings, const Table *table, const Row *row)
{
    Track track;
    if (table->kind != TABLE_OF_TIMES || !track_find(rankings->club, table->entry.id, &track))
        return "Only a best time can be raced.";
    race_open_track(rankings->app, &track, row->who.id);
    return NULL;
}
