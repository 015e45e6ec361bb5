/* No news is stored. It is read from the dates of the boards' entries, so it is never stale. */
#include "club/records/news.h"

#include "club/records/days.h"

#include <stdlib.h>

/* Each item costs a few reads, so only this many of the newest entries are looked at. */
enum { MOST_OF_A_KIND = 3, MOST_CANDIDATES = 12 };

const char *const VERB_NAMES[] = {
    [VERB_RACE] = "race", [VERB_PLAY] = "play", [VERB_WATCH] = "watch"};

typedef struct Reader {
    const ClubFolder *club;
    const Roster *roster;
    PlayerId player;
    Micros since;
    Entries tracks;
    News news;
} Reader;

/* Fills in the item, and returns whether the entry is news to this player. */
typedef bool Reporter(const Reader *reader, BoardEntry entry, NewsItem *item);

static bool is_someone_else(const Reader *reader, PlayerId id, Identity *who)
{
    *who = roster_identify(reader->roster, id);
    return !who->hidden && who->id != reader->player;
}

/* Finds the track's fastest time, and fails if that is the player's own or is no news. */
static bool find_new_record(const Reader *reader, uint64_t track, NewsItem *item, Identity *who)
{
    for (int i = 0; i < reader->news.count; i++) {
        if (reader->news.items[i].track.id == track)
            return false;
    }
    const Entries times = board_list(board_of(reader->club, BOARD_TIMES, track), reader->roster);
    const int place = entries_place(reader->tracks, NULL, track);
    *item =
        (NewsItem){.verb = VERB_RACE, .entry = times.count > 0 ? times.list[0] : (BoardEntry){0}};
    free(times.list);
    return place >= 0 && item->entry.time > reader->since &&
           is_someone_else(reader, item->entry.id, who) &&
           track_read(reader->club, reader->tracks.list[place], &item->track);
}

/* "Castle: Keep" is just "Keep". */
static Line short_title(const Track *track)
{
    const Pair parts = pair_of(slice_of(track->title));
    return line_of(track->built_in && parts.has_colon ? parts.value : slice_of(track->title));
}

static bool report_loss(const Reader *reader, BoardEntry entry, NewsItem *item)
{
    Identity who;
    if (!find_new_record(reader, entry.id, item, &who))
        return false;
    item->text = line_format("%s took your record on %s", who.name, short_title(&item->track).text);
    return true;
}

/* The times that come with a new pack are no news of their own. */
static bool report_record(const Reader *reader, BoardEntry entry, NewsItem *item)
{
    Identity who;
    Published pack;
    if (!find_new_record(reader, entry.id, item, &who) ||
        (item->track.published && (!published_find(reader->club, item->track.published, &pack) ||
                                   item->entry.time < pack.entry.time)))
        return false;
    item->text = line_format("%s set the record on %s", who.name, short_title(&item->track).text);
    return true;
}

static bool report_pack(const Reader *reader, BoardEntry entry, NewsItem *item)
{
    Identity who;
    *item = (NewsItem){.verb = VERB_PLAY};
    if (!is_someone_else(reader, entry.value, &who) ||
        !published_read(reader->club, entry, &item->pack))
        return false;
    item->text = line_format("%s published %s", who.name, item->pack.title);
    return true;
}

static bool report_clearing(const Reader *reader, BoardEntry entry, NewsItem *item)
{
    Identity who;
    *item = (NewsItem){.verb = VERB_PLAY};
    if (!is_someone_else(reader, entry.value, &who) ||
        !published_find(reader->club, entry.id, &item->pack))
        return false;
    const Identity author = roster_identify(reader->roster, item->pack.entry.value);
    item->text = line_format("%s cleared %s%s", who.name,
                             author.id == reader->player ? "your pack " : "", item->pack.title);
    return !author.hidden;
}

static void report(Reader *reader, Entries entries, Reporter *reporter)
{
    News *news = &reader->news;
    const int most = min_int(news->count + MOST_OF_A_KIND, MOST_NEWS);
    for (int i = 0; i < min_int(entries.count, MOST_CANDIDATES) && news->count < most; i++) {
        if (entries.list[i].time > reader->since)
            news->count += reporter(reader, entries.list[i], &news->items[news->count]);
    }
}

static void report_board(Reader *reader, BoardKind kind, uint64_t id, Reporter *reporter)
{
    const Entries entries = board_list(board_of(reader->club, kind, id), NULL);
    report(reader, entries, reporter);
    free(entries.list);
}

static void report_yesterday(Reader *reader)
{
    const Day today = challenge_today();
    if (day_of_time(reader->since) >= today)
        return;
    const Board board = board_of(reader->club, BOARD_DAY, (uint64_t)today - 1);
    const Entries entries = board_list(board, reader->roster);
    const int place = entries_place(entries, reader->roster, reader->player);
    if (entries.count > 0) {
        const Identity winner = roster_identify(reader->roster, entries.list[0].id);
        reader->news.items[reader->news.count++] =
            (NewsItem){place < 0 ? line_format("%s won yesterday's challenge", winner.name)
                                 : line_format("You came %s yesterday",
                                               place_describe(place, entries.count).text),
                       VERB_WATCH, .board = board, .entry = entries.list[0]};
    }
    free(entries.list);
}

News news_since(const ClubFolder *club, const Roster *roster, PlayerId player, Micros since)
{
    Reader reader = {club, roster, player, since,
                     .tracks = board_list(board_of(club, BOARD_TRACKS, 0), NULL)};
    report_board(&reader, BOARD_LOSSES, player, report_loss);
    report_yesterday(&reader);
    report_board(&reader, BOARD_PACKS, 0, report_pack);
    report_board(&reader, BOARD_CLEARED, 0, report_clearing);
    report(&reader, reader.tracks, report_record);
    free(reader.tracks.list);
    return reader.news;
}

Micros news_last_seen(const ClubFolder *club, PlayerId player)
{
    BoardEntry last;
    board_find(board_of(club, BOARD_VISITS, player), NULL, 0, &last);
    return last.time;
}

void news_mark_seen(const ClubFolder *club, PlayerId player)
{
    if (player != 0)
        board_note(board_of(club, BOARD_VISITS, player), 0, 0);
}
