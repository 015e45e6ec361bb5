#include "club/records/published.h"

#include "base/signature.h"
#include "levels/library.h"
#include "levels/pack/pack_writer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PUBLISHED_VERSION = 1, HEADING_SIZE = 512, LONGEST_NAME = 24 };
enum { MOST_BYTES = PUBLISHED_MOST_KIBIBYTES << 10 };

/* A larger field does not fit a window of 80 by 24, even at half size. */
enum { WIDEST = 2 * STANDARD_WIDTH, TALLEST = 2 * STANDARD_HEIGHT };

static const Attribute ATTRIBUTES[] = {
    {"name", MEMBER(Published, name), .least = 1},
    {"title", MEMBER(Published, title)},
    {"levels", MEMBER(Published, levels), RANGE(1, PUBLISHED_MOST_LEVELS)},
};

static Board packs_of(const ClubFolder *club)
{
    return board_of(club, BOARD_PACKS, 0);
}

/* Leaves `lines` at the pack's own text. */
static bool read_heading(Lines *lines, Published *pack, Error *error)
{
    const Record record = RECORD(ATTRIBUTES, pack);
    return signature_read(lines, "published", PUBLISHED_VERSION, error) &&
           records_read(&record, 1, lines, error) &&
           (lines_take(lines, "[pack]") || error_at(error, lines->number + 1, "expected '[pack]'"));
}

bool published_read(const ClubFolder *club, BoardEntry entry, Published *pack)
{
    *pack = (Published){.entry = entry};
    const Bytes text = board_read(packs_of(club), entry, HEADING_SIZE);
    Lines lines = lines_of(bytes_slice(text));
    const bool valid = read_heading(&lines, pack, &(Error){0});
    free(text.data);
    return valid;
}

PublishedList published_list(const ClubFolder *club, const Roster *roster)
{
    const Entries entries = board_list(packs_of(club), NULL);
    PublishedList list = {allocate((size_t)entries.count + 1, sizeof(Published)), 0};
    for (int i = 0; i < entries.count; i++)
        list.count += !(roster && roster_identify(roster, entries.list[i].value).hidden) &&
                      published_read(club, entries.list[i], &list.packs[list.count]);
    free(entries.list);
    return list;
}

void published_count(const ClubFolder *club, const Roster *roster, Published *pack)
{
    const Entries plays = board_list(board_of(club, BOARD_PLAYED, pack->entry.id), roster);
    const Entries likes = board_list(board_of(club, BOARD_LIKED, pack->entry.id), roster);
    pack->plays = plays.count;
    pack->likes = likes.count;
    free(plays.list);
    free(likes.list);
}

bool published_find(const ClubFolder *club, uint64_t id, Published *pack)
{
    BoardEntry entry;
    return board_find(packs_of(club), NULL, id, &entry) && published_read(club, entry, pack);
}

static const Published *named(PublishedList list, const char *name)
{
    for (int i = 0; i < list.count; i++) {
        if (slice_is(slice_of(name), list.packs[i].name))
            return &list.packs[i];
    }
    return NULL;
}

bool published_find_named(const ClubFolder *club, const Roster *roster, const char *name,
                          Published *pack)
{
    const PublishedList list = published_list(club, roster);
    const Published *found = named(list, name);
    if (found)
        *pack = *found;
    free(list.packs);
    return found;
}

/* Comments are left behind, and a picture or an LBreakout set becomes a pack. */
static void write_as_pack(FILE *stream, const void *content)
{
    const LevelSet *set = content;
    PackHeading heading = {0};
    memcpy(heading.title, set->title, sizeof heading.title);
    pack_write_heading(stream, &heading);
    for (int i = 0; i < set->level_count; i++) {
        Level level = level_set_level(set, i);
        pack_write_level(stream, &level);
        level_destroy(&level);
    }
}

bool published_find_set(const ClubFolder *club, const LevelSet *set, Published *pack)
{
    if (set->built_in || set->repeats || set->text.length > MOST_BYTES ||
        set->level_count > PUBLISHED_MOST_LEVELS)
        return false;
    const Bytes text = bytes_written(write_as_pack, set);
    const uint64_t id = hash_of_text(bytes_slice(text));
    free(text.data);
    return published_find(club, id, pack);
}

bool published_open(const ClubFolder *club, const Published *pack, LevelSet *set, Error *error)
{
    const Bytes text = board_read(packs_of(club), pack->entry, HEADING_SIZE + MOST_BYTES);
    Lines lines = lines_of(bytes_slice(text));
    const bool opened =
        (text.length > 0 || error_at(error, 0, "the pack has been withdrawn")) &&
        read_heading(&lines, &(Published){0}, error) &&
        (hash_of_text(lines.rest) == pack->entry.id ||
         error_at(error, 0, "the pack has been altered since it was published")) &&
        level_set_read(set, bytes_copy(lines.rest), line_format("%s.pack", pack->name).text,
                       (ReadOptions){0}, error);
    free(text.data);
    return opened;
}

Line plain_name(Slice text)
{
    Line name = {""};
    size_t length = 0;
    bool apart = false;
    for (size_t i = 0; i < text.length && length < LONGEST_NAME; i++) {
        const unsigned char byte = (unsigned char)text.bytes[i];
        const bool kept = byte < 0x80 && (isalnum(byte) || byte == '_');
        if (kept && apart)
            name.text[length++] = '-';
        if (kept)
            name.text[length++] = (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
        apart = !kept && length > 0;
    }
    return length > 0 ? name : line_format("pack");
}

static bool is_allowed(const Roster *roster, const char *text, Error *error)
{
    return !text[0] || !roster_find(roster, text).hidden ||
           error_at(error, 0, "the host does not allow the name '%s'", text);
}

static bool has_fit_levels(const Roster *roster, const LevelSet *set, Error *error)
{
    bool fit = set->level_count <= PUBLISHED_MOST_LEVELS ||
               error_at(error, 0, "a published pack has at most %d levels", PUBLISHED_MOST_LEVELS);
    for (int i = 0; fit && i < set->level_count; i++) {
        Level level = level_set_level(set, i);
        fit = race_is_possible(set, i, error) && is_allowed(roster, level.name, error) &&
              is_allowed(roster, level.author, error) &&
              ((level.width <= WIDEST && level.height <= TALLEST) ||
               error_at(error, 0, "level %d is larger than %d by %d", i + 1, WIDEST, TALLEST));
        level_destroy(&level);
    }
    return fit;
}

/* Gives the set a name that no other author has. `replaced` gets the id of an earlier version. */
static bool find_place(const ClubFolder *club, const Roster *roster, PlayerId author, LevelSet *set,
                       uint64_t *replaced, Error *error)
{
    const PublishedList list = published_list(club, NULL);
    const uint64_t id = hash_of_text(bytes_slice(set->text));
    const Line stem = plain_name(slice_of(set->name));
    const Published *holder = named(list, stem.text);
    snprintf(set->name, sizeof set->name, "%.32s", stem.text);
    for (int number = 2; holder ? roster_identify(roster, holder->entry.value).id != author
                                : library_is_built_in(set->name);
         number++) {
        snprintf(set->name, sizeof set->name, "%.32s-%d", stem.text, number);
        holder = named(list, set->name);
    }
    *replaced = holder ? holder->entry.id : 0;
    bool is_new = true;
    int own = 0;
    for (int i = 0; i < list.count; i++) {
        const Published *pack = &list.packs[i];
        own += roster_identify(roster, pack->entry.value).id == author;
        if (pack->entry.id == id)
            is_new = error_at(error, 0, "it is published already, as '%s'", pack->name);
    }
    free(list.packs);
    return is_new &&
           (*replaced || own < MOST_PUBLISHED_EACH ||
            error_at(error, 0, "you have published %d packs; withdraw one first", own)) &&
           (*replaced || list.count < MOST_PUBLISHED ||
            error_at(error, 0, "the club holds no more than %d packs", MOST_PUBLISHED));
}

bool publish_prepare(const ClubFolder *club, const Roster *roster, PlayerId author, LevelSet *set,
                     const char *name, Error *error)
{
    LevelSet pack;
    if (author == 0)
        return error_at(error, 0, "a guest cannot publish");
    if (!has_fit_levels(roster, set, error) || !is_allowed(roster, name, error) ||
        !is_allowed(roster, set->title, error) ||
        !level_set_read(&pack, bytes_written(write_as_pack, set), name, (ReadOptions){0}, error))
        return false;
    const bool fit =
        (pack.text.length <= MOST_BYTES ||
         error_at(error, 0, "a published pack has at most %d KiB", PUBLISHED_MOST_KIBIBYTES)) &&
        find_place(club, roster, author, &pack, &(uint64_t){0}, error);
    level_set_destroy(fit ? set : &pack);
    if (fit)
        *set = pack;
    return fit;
}

static void write_published(FILE *stream, const void *content)
{
    const LevelSet *set = content;
    Published pack = {.levels = set->level_count};
    memcpy(pack.name, set->name, sizeof pack.name);
    memcpy(pack.title, set->title, sizeof pack.title);
    fprintf(stream, "breakout published %d\n", PUBLISHED_VERSION);
    record_write(RECORD(ATTRIBUTES, &pack), NULL, stream);
    fputs("[pack]\n", stream);
    fwrite(set->text.data, 1, set->text.length, stream);
}

/* The times come first, so that no pack is ever there without its author's. */
bool publish(const ClubFolder *club, const Roster *roster, PlayerId author, LevelSet *set,
             Difficulty difficulty, const Bytes *recordings, FileError *failure)
{
    *failure = (FileError){0};
    const int lock = board_lock(packs_of(club), &failure->error);
    if (lock < 0)
        return false;
    const uint64_t id = hash_of_text(bytes_slice(set->text));
    uint64_t replaced = 0;
    bool done = find_place(club, roster, author, set, &replaced, &failure->error);
    for (int i = 0; done && i < set->level_count; i++) {
        RaceStart start = race_start(set, i, difficulty);
        const Track track = track_of(set, id, &start);
        done =
            time_enter(club, roster, &track, &start, author, bytes_slice(recordings[i]), failure);
        level_destroy(&start.level);
    }
    const Bytes text = bytes_written(write_published, set);
    done = done && board_put(packs_of(club), (BoardEntry){id, author, clock_wall_time()},
                             bytes_slice(text), WRITE_SYNCED, failure);
    free(text.data);
    if (done && replaced)
        published_withdraw(club, replaced);
    close(lock);
    return done;
}

void published_withdraw(const ClubFolder *club, uint64_t id)
{
    const Entries tracks = board_list(board_of(club, BOARD_TRACKS, 0), NULL);
    for (int i = 0; i < tracks.count; i++) {
        Track track;
        if (track_read(club, tracks.list[i], &track) && track.published == id)
            track_remove(club, track.id);
    }
    free(tracks.list);
    board_remove_all(board_of(club, BOARD_PLAYED, id));
    board_remove_all(board_of(club, BOARD_LIKED, id));
    board_remove(board_of(club, BOARD_CLEARED, 0), id);
    board_remove(packs_of(club), id);
}
