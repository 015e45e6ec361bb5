#include "club/records/times.h"

#include "base/signature.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { TRACK_VERSION = 1, TRACK_FILE_SIZE = 1024 };

static const Attribute ATTRIBUTES[] = {
    {"pack", MEMBER(Track, pack)},
    {"level", MEMBER(Track, level), RANGE(1, INT_MAX)},
    {"title", MEMBER(Track, title)},
    {"difficulty", .choice = difficulty_name, MEMBER(Track, difficulty)},
    {"edition", MEMBER(Track, edition), RANGE(0, 999)},
    {"built in", .choice = no_or_yes, MEMBER(Track, built_in)},
    {"published", MEMBER(Track, published)},
};

/* A copy of a built-in or published level has a table of its own, which anyone may name. */
Track track_of(const LevelSet *set, uint64_t published, const RaceStart *start)
{
    const Player *player = &start->player;
    const Line key = line_format("%" PRIu64 " %d %d %d %" PRIu64, hash_of_level(&start->level),
                                 player->edition, player->difficulty, set->built_in, published);
    Track track = {hash_of_text(slice_of(key.text)), .level = player->level_index + 1,
                   .difficulty = player->difficulty, .edition = player->edition,
                   .built_in = set->built_in,        .published = published};
    memcpy(track.pack, set->name, sizeof track.pack);
    memcpy(track.title, start->level.name[0] ? start->level.name : set->title, sizeof track.title);
    return track;
}

bool track_read(const ClubFolder *club, BoardEntry entry, Track *track)
{
    *track = (Track){.id = entry.id};
    const Bytes text = board_read(board_of(club, BOARD_TRACKS, 0), entry, TRACK_FILE_SIZE);
    Lines lines = lines_of(bytes_slice(text));
    const Record record = RECORD(ATTRIBUTES, track);
    const bool valid = signature_read(&lines, "track", TRACK_VERSION, &(Error){0}) &&
                       records_read(&record, 1, &lines, &(Error){0});
    free(text.data);
    return valid;
}

bool track_find(const ClubFolder *club, uint64_t id, Track *track)
{
    BoardEntry entry;
    return board_find(board_of(club, BOARD_TRACKS, 0), NULL, id, &entry) &&
           track_read(club, entry, track);
}

static void write_track(FILE *stream, const void *content)
{
    Track track = *(const Track *)content;
    fprintf(stream, "breakout track %d\n", TRACK_VERSION);
    record_write(RECORD(ATTRIBUTES, &track), NULL, stream);
}

void track_remove(const ClubFolder *club, uint64_t id)
{
    board_remove_all(board_of(club, BOARD_TIMES, id));
    board_remove(board_of(club, BOARD_TRACKS, 0), id);
}

/* Returns whether the player now has no time on that track. */
static bool drop_time(const ClubFolder *club, PlayerId player, uint64_t track, bool even_if_first)
{
    const Board board = board_of(club, BOARD_TIMES, track);
    const Entries times = board_list(board, NULL);
    const bool first = entries_place(times, NULL, player) == 0;
    free(times.list);
    if (first && !even_if_first)
        return false;
    if (first && times.count == 1)
        track_remove(club, track);
    board_remove(board, player);
    board_remove(board_of(club, BOARD_PLAYER, player), track);
    return true;
}

static void keep_within_limit(const ClubFolder *club, PlayerId player)
{
    const Entries own = board_list(board_of(club, BOARD_PLAYER, player), NULL);
    int64_t excess = -((int64_t)PLAYERS_TIMES_MEBIBYTES << 20);
    for (int i = 0; i < own.count; i++)
        excess += (int64_t)own.list[i].value;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = own.count - 1; i > 0 && excess > 0; i--) {
            if (drop_time(club, player, own.list[i].id, pass > 0)) {
                excess -= (int64_t)own.list[i].value;
                own.list[i].value = 0;
            }
        }
    }
    free(own.list);
}

/* The time comes last, so that a kill never leaves one that no list leads to. */
static bool store(const ClubFolder *club, const Track *track, BoardEntry time, Slice recording,
                  FileError *failure)
{
    const Bytes text = bytes_written(write_track, track);
    const bool stored =
        board_put(board_of(club, BOARD_TRACKS, 0), (BoardEntry){track->id, time.id, time.time},
                  bytes_slice(text), WRITE_SYNCED, failure) &&
        board_put(board_of(club, BOARD_PLAYER, time.id),
                  (BoardEntry){track->id, recording.length, time.time}, slice_of(""), WRITE_QUICK,
                  failure) &&
        board_put(board_of(club, BOARD_TIMES, track->id), time, recording, WRITE_SYNCED, failure);
    free(text.data);
    return stored;
}

bool time_enter(const ClubFolder *club, const Roster *roster, const Track *track,
                const RaceStart *start, PlayerId player, Slice recording, FileError *failure)
{
    *failure = (FileError){0};
    Pace pace;
    if (!pace_of_record(&pace, recording, start, &failure->error))
        return false;
    const BoardEntry time = {player, (uint64_t)pace.ticks, clock_wall_time()};
    const Entries before = board_list(board_of(club, BOARD_TIMES, track->id), roster);
    const int place = entries_place(before, roster, player);
    const bool improves = place < 0 || time.value < before.list[place].value;
    const bool stored = improves && store(club, track, time, recording, failure);
    if (stored && place != 0 && before.count > 0 && time.value < before.list[0].value)
        board_note(board_of(club, BOARD_LOSSES, roster_identify(roster, before.list[0].id).id),
                   track->id, 0);
    if (stored) {
        board_remove(board_of(club, BOARD_LOSSES, player), track->id);
        keep_within_limit(club, player);
    }
    free(before.list);
    return stored || !improves;
}

bool time_load(const ClubFolder *club, const Track *track, const RaceStart *start, BoardEntry entry,
               Pace *pace, Error *error)
{
    const Board board = board_of(club, BOARD_TIMES, track->id);
    const Bytes text = board_read(board, entry, ENTRY_SIZE);
    const bool valid = pace_of_record(pace, bytes_slice(text), start, error) &&
                       ((uint64_t)pace->ticks == entry.value ||
                        error_at(error, 0, "its time is %s seconds", race_time(pace->ticks).text));
    /* It may only have been replaced just now, or be of a later release. */
    const int version = signature_of(bytes_slice(text), "recording");
    if (!valid && text.length > 0 && version <= RECORDING_VERSION)
        board_remove(board, entry.id);
    free(text.data);
    return valid;
}
