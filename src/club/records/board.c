#include "club/records/board.h"

#include "base/index.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

/* The number is the version of all that is in it. */
#define BOARDS_FOLDER "tables-1"
#define DRAFT_PREFIX "draft-"

enum { MOST_ENTRIES = 100000, SECONDS_TO_WRITE = 600 };

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int oldest_first(const BoardEntry *a, const BoardEntry *b)
{
    return a->time != b->time ? compare((uint64_t)a->time, (uint64_t)b->time)
                              : compare(a->id, b->id);
}

static int lowest_first(const void *a, const void *b)
{
    const int order = compare(((const BoardEntry *)a)->value, ((const BoardEntry *)b)->value);
    return order ? order : oldest_first(a, b);
}

static int highest_first(const void *a, const void *b)
{
    const int order = compare(((const BoardEntry *)b)->value, ((const BoardEntry *)a)->value);
    return order ? order : oldest_first(a, b);
}

static int newest_first(const void *a, const void *b)
{
    return oldest_first(b, a);
}

static const struct {
    const char *name;
    int (*order)(const void *a, const void *b);
    uint64_t most_value;
} KINDS[BOARD_KIND_COUNT] = {
    [BOARD_TIMES] = {"times", lowest_first, INT32_MAX},
    [BOARD_TRACKS] = {"tracks", newest_first, UINT64_MAX},
    [BOARD_PLAYER] = {"player", newest_first, INT32_MAX},
    [BOARD_LOSSES] = {"losses", newest_first, 0},
    [BOARD_DAY] = {"day", highest_first, INT32_MAX},
    [BOARD_DAYS] = {"days", newest_first, 0},
    [BOARD_TRIES] = {"tries", newest_first, INT32_MAX / 2},
    [BOARD_PACKS] = {"packs", newest_first, UINT64_MAX},
    [BOARD_PLAYED] = {"played", newest_first, 0},
    [BOARD_LIKED] = {"liked", newest_first, 0},
    [BOARD_CLEARED] = {"cleared", newest_first, UINT64_MAX},
    [BOARD_VISITS] = {"visits", newest_first, 0},
};

static ClubFile folder_of(Board board)
{
    return club_file(BOARDS_FOLDER, "%s-%" PRIu64, KINDS[board.kind].name, board.id);
}

static ClubFile file_of(BoardEntry entry)
{
    return club_file(".", "%" PRIu64 "-%" PRIu64 "-%" PRId64, entry.id, entry.value, entry.time);
}

static bool parse_entry(BoardKind kind, Slice name, BoardEntry *entry)
{
    uint64_t time = 0;
    const bool valid =
        slice_to_number(slice_take_until(&name, '-'), UINT64_MAX, &entry->id) &&
        slice_to_number(slice_take_until(&name, '-'), KINDS[kind].most_value, &entry->value) &&
        slice_to_number(name, INT64_MAX / 2, &time);
    entry->time = (Micros)time;
    return valid;
}

/* The caller closes the folder's descriptor. */
static bool open_board(Board board, bool needed, ClubFolder *folder)
{
    ClubFolder boards;
    if (!club_subfolder(board.club, BOARDS_FOLDER, needed, &boards))
        return false;
    const bool opened = club_subfolder(&boards, folder_of(board).name, needed, folder);
    const int cause = errno;
    close(boards.descriptor);
    errno = cause;
    return opened;
}

/* Every entry, in no order. It also clears away the drafts that killed writers have left. */
static Entries scan(Board board)
{
    Entries entries = {0};
    ClubFolder folder;
    if (!open_board(board, false, &folder))
        return entries;
    DIR *names = or_out_of_memory(fdopendir(folder.descriptor));
    const struct dirent *found = NULL;
    for (int i = 0; i < MOST_ENTRIES && (found = readdir(names)); i++) {
        const Slice name = slice_of(found->d_name);
        BoardEntry entry;
        if (parse_entry(board.kind, name, &entry)) {
            entries.list = make_room(entries.list, entries.count, sizeof entry);
            entries.list[entries.count++] = entry;
        } else if (slice_starts(name, DRAFT_PREFIX)) {
            const ClubFile draft = club_file(".", "%.*s", QUOTED(name));
            if (club_file_is_older(&folder, draft, SECONDS_TO_WRITE))
                club_file_remove(&folder, draft);
        }
    }
    closedir(names);
    return entries;
}

void entries_sort(Entries entries, BoardKind kind)
{
    if (entries.count > 1)
        qsort(entries.list, (size_t)entries.count, sizeof(BoardEntry), KINDS[kind].order);
}

static Identity identify(const Roster *roster, uint64_t id)
{
    return roster ? roster_identify(roster, id) : (Identity){.id = id};
}

Entries board_list(Board board, const Roster *roster)
{
    const Entries all = scan(board);
    entries_sort(all, board.kind);
    Entries best = {all.list, 0};
    Index seen = {0};
    for (int i = 0; i < all.count; i++) {
        const Identity who = identify(roster, all.list[i].id);
        if (!who.hidden && index_find(&seen, who.id) < 0) {
            index_set(&seen, who.id, best.count);
            best.list[best.count++] = all.list[i];
        }
    }
    free(seen.slots);
    return best;
}

int entries_place(Entries entries, const Roster *roster, uint64_t id)
{
    id = identify(roster, id).id;
    for (int i = 0; i < entries.count; i++) {
        if (identify(roster, entries.list[i].id).id == id)
            return i;
    }
    return -1;
}

bool board_find(Board board, const Roster *roster, uint64_t id, BoardEntry *entry)
{
    const Entries all = scan(board);
    const Identity wanted = identify(roster, id);
    bool found = false;
    *entry = (BoardEntry){0};
    for (int i = 0; i < all.count && !wanted.hidden; i++) {
        if (identify(roster, all.list[i].id).id == wanted.id &&
            (!found || KINDS[board.kind].order(&all.list[i], entry) < 0)) {
            *entry = all.list[i];
            found = true;
        }
    }
    free(all.list);
    return found;
}

/* Removes the entries with this id, but for the first `spared` of them. */
static void remove_entries(Board board, const ClubFolder *folder, uint64_t id, int spared)
{
    const Entries all = scan(board);
    Entries same = {all.list, 0};
    for (int i = 0; i < all.count; i++) {
        if (all.list[i].id == id)
            same.list[same.count++] = all.list[i];
    }
    entries_sort(same, board.kind);
    for (int i = spared; i < same.count; i++)
        club_file_remove(folder, file_of(same.list[i]));
    free(all.list);
}

static bool write_entry(const ClubFolder *folder, BoardEntry entry, Slice content, Writing writing)
{
    const ClubFile file = file_of(entry);
    const ClubFile draft =
        writing == WRITE_FIRST ? file : club_file(".", DRAFT_PREFIX "%" PRIu64, unique_number());
    const int descriptor = club_file_open(folder, draft, O_WRONLY | O_CREAT | O_EXCL);
    if (descriptor < 0)
        return false;
    const bool written =
        file_catch_up(descriptor, &(size_t){0}, content) &&
        (writing != WRITE_SYNCED || fsync(descriptor) == 0) &&
        renameat(folder->descriptor, draft.name, folder->descriptor, file.name) == 0;
    const int cause = errno;
    close(descriptor);
    if (!written)
        club_file_remove(folder, draft);
    else if (writing == WRITE_SYNCED)
        fsync(folder->descriptor);
    errno = cause;
    return written;
}

bool board_put(Board board, BoardEntry entry, Slice content, Writing writing, FileError *failure)
{
    *failure = (FileError){0};
    path_format(&failure->file, "%s/" BOARDS_FOLDER "/%s", board.club->path.text,
                folder_of(board).name);
    if (content.length > ENTRY_SIZE)
        return error_at(&failure->error, 0, "it is over the limit of %d MiB", ENTRY_SIZE >> 20);
    ClubFolder folder;
    if (!open_board(board, true, &folder))
        return error_from_errno(&failure->error);
    const bool written = write_entry(&folder, entry, content, writing);
    if (written)
        remove_entries(board, &folder, entry.id, 1);
    else if (errno != EEXIST)
        error_from_errno(&failure->error);
    close(folder.descriptor);
    return written;
}

void board_note(Board board, uint64_t id, uint64_t value)
{
    board_put(board, (BoardEntry){id, value, clock_wall_time()}, slice_of(""), WRITE_QUICK,
              &(FileError){0});
}

Bytes board_read(Board board, BoardEntry entry, size_t most)
{
    Bytes content = {reallocate(NULL, most + 1, 1), 0};
    ClubFolder folder;
    if (!open_board(board, false, &folder))
        return content;
    const int descriptor = club_file_open(&folder, file_of(entry), O_RDONLY);
    close(folder.descriptor);
    if (descriptor >= 0) {
        content.length = club_file_read(descriptor, 0, content.data, most).length;
        close(descriptor);
    }
    return content;
}

void board_remove(Board board, uint64_t id)
{
    ClubFolder folder;
    if (open_board(board, false, &folder)) {
        remove_entries(board, &folder, id, 0);
        close(folder.descriptor);
    }
}

void board_remove_all(Board board)
{
    ClubFolder folder;
    if (!open_board(board, false, &folder))
        return;
    const Entries all = scan(board);
    for (int i = 0; i < all.count; i++)
        club_file_remove(&folder, file_of(all.list[i]));
    free(all.list);
    close(folder.descriptor);
    club_file_remove(board.club, folder_of(board));
}

int board_lock(Board board, Error *error)
{
    ClubFolder folder;
    if (!open_board(board, true, &folder)) {
        error_from_errno(error);
        return -1;
    }
    if (flock(folder.descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return folder.descriptor;
    close(folder.descriptor);
    error_at(error, 0, "the club is busy; try again");
    return -1;
}

Line place_describe(int place, int count)
{
    static const char *const ENDINGS[] = {"th", "st", "nd", "rd"};
    const int number = place + 1;
    const bool regular = number % 10 > 3 || number / 10 % 10 == 1;
    return line_format("%d%s of %d", number, ENDINGS[regular ? 0 : number % 10], count);
}
