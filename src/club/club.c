#include "club/club.h"

#include "base/signature.h"

#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    PRESENCE_VERSION = 1,
    /* A file is locked just after it is made, so one this young is not taken for abandoned. */
    SECONDS_TO_LOCK = 10,
    ABANDONED_ROOM_SECONDS = 24 * 60 * 60,
    /* A member locks byte 0 of their file, and each watcher locks one of the rest. */
    WATCHER_BYTES = 1 << 30,
    MOST_WATCHERS_COUNTED = 999,
};

static ClubFile presence_file(uint64_t id)
{
    return club_file("here", "%" PRIu64, id);
}

static bool lock_byte(int file, short type, off_t byte)
{
    const struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    return fcntl(file, F_SETLK, &lock) == 0;
}

/* Returns where one of the other processes' locks in this range starts, or -1. */
static off_t find_lock(int file, off_t first, off_t end)
{
    struct flock lock = {
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = first, .l_len = end - first};
    if (first >= end || fcntl(file, F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK)
        return -1;
    return lock.l_start > first ? lock.l_start : first;
}

void club_announce(Club *club)
{
    const Presence *own = &club->own;
    if (club->file < 0)
        return;
    /* Padded to one length, so that a single write replaces all of it. */
    char text[sizeof club->written];
    memset(text, ' ', sizeof text);
    const int length =
        snprintf(text, sizeof text,
                 "breakout presence %d\n%" PRIu64 " %d %d %d %d %" PRIu64 " %" PRIu64 " %d %" PRIu64
                 "\n%s\n%s\n%s\n%s\n",
                 PRESENCE_VERSION, own->game, own->in_match, own->refuses_watchers, own->round_trip,
                 own->heartbeat, own->player, own->since, own->waits, own->team, own->name,
                 own->doing, own->room, own->team_room);
    text[length] = ' ';
    if (memcmp(text, club->written, sizeof text) != 0 &&
        file_catch_up(club->file, &(size_t){0}, (Slice){text, sizeof text}))
        memcpy(club->written, text, sizeof text);
}

bool presence_parse(Presence *presence, Slice text)
{
    if (signature_version(slice_take_until(&text, '\n'), "presence") != PRESENCE_VERSION)
        return false;
    Slice numbers = slice_take_until(&text, '\n');
    text_copy_printable(presence->name, sizeof presence->name, slice_take_until(&text, '\n'));
    text_copy_printable(presence->doing, sizeof presence->doing, slice_take_until(&text, '\n'));
    text_copy_printable(presence->room, sizeof presence->room, slice_take_until(&text, '\n'));
    text_copy_printable(presence->team_room, ROOM_NAME_SIZE,
                        slice_trim(slice_take_until(&text, '\n')));
    const bool valid = slice_to_number(slice_take_word(&numbers), UINT64_MAX, &presence->game) &&
                       slice_to_int(slice_take_word(&numbers), 0, 1, &presence->in_match) &&
                       slice_to_int(slice_take_word(&numbers), 0, 1, &presence->refuses_watchers) &&
                       slice_to_int(slice_take_word(&numbers), 0, INT_MAX, &presence->round_trip) &&
                       slice_to_int(slice_take_word(&numbers), 0, INT_MAX, &presence->heartbeat);
    presence->player = presence->since = presence->team = 0;
    presence->waits = presence->room[0] ? WAITING_IN_ROOM : WAITING_FOR_NOTHING;
    slice_to_number(slice_take_word(&numbers), UINT64_MAX, &presence->player);
    slice_to_number(slice_take_word(&numbers), UINT64_MAX, &presence->since);
    slice_to_int(slice_take_word(&numbers), 0, WAITING_ELSEWHERE, &presence->waits);
    slice_to_number(slice_take_word(&numbers), UINT64_MAX, &presence->team);
    return valid;
}

static bool read_presence(int file, Presence *presence)
{
    char text[512];
    return find_lock(file, 0, 1) == 0 &&
           presence_parse(presence, club_file_read(file, 0, text, sizeof text));
}

/* The process that holds this member's lock, or -1. It is 0 for one on another machine. */
static pid_t find_process(const Club *club, uint64_t id)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_len = 1};
    const int file =
        id == club->own.id ? -1 : club_file_open(&club->folder, presence_file(id), O_RDONLY);
    if (file < 0)
        return -1;
    const bool held = fcntl(file, F_GETLK, &lock) == 0 && lock.l_type == F_WRLCK;
    close(file);
    return held ? lock.l_pid : -1;
}

bool club_end_visit(const Club *club, uint64_t id)
{
    const pid_t process = find_process(club, id);
    if (process <= 0 || kill(process, SIGHUP) != 0)
        return false;
    kill(process, SIGCONT);
    const Micros deadline = clock_now() + MILLIS(1000);
    while (find_process(club, id) > 0 && clock_now() < deadline)
        clock_wait(NULL, 0, READABLE, clock_now() + MILLIS(10));
    return true;
}

bool club_read_presence(const Club *club, uint64_t id, Presence *presence)
{
    /* A process loses its locks on a file when it closes any descriptor of that file. */
    if (id == club->own.id) {
        *presence = club->own;
        return true;
    }
    presence->id = id;
    if (id != 0 && id == club->watched)
        return read_presence(club->watched_file, presence);
    const int file = club_file_open(&club->folder, presence_file(id), O_RDONLY);
    if (file < 0)
        return false;
    const bool present = read_presence(file, presence);
    close(file);
    return present;
}

/* The files of members and of their games have names that begin with the member's id. */
static uint64_t owner_of(ClubFile file)
{
    Slice name = slice_of(file.name);
    uint64_t id = 0;
    slice_to_number(slice_take_until(&name, '-'), UINT64_MAX, &id);
    return id;
}

/* Removes the files that have not been written for so long, unless their owner is here. */
static void remove_abandoned(const Club *club, const char *folder, int seconds)
{
    const ClubListing listing = club_folder_list(&club->folder, folder);
    for (int i = 0; i < listing.count; i++) {
        const uint64_t owner = owner_of(listing.files[i]);
        if (owner != club->own.id && find_process(club, owner) < 0 &&
            club_file_is_older(&club->folder, listing.files[i], seconds))
            club_file_remove(&club->folder, listing.files[i]);
    }
    free(listing.files);
}

bool club_look_in(Club *club, const char *path, FileError *failure)
{
    *club = (Club){.own.id = unique_number(), .file = -1};
    *failure = (FileError){0};
    path_format(&failure->file, "%s", path);
    return (access(path, F_OK) == 0 || error_from_errno(&failure->error)) &&
           club_folder_open(&club->folder, path, &failure->error);
}

bool club_join(Club *club, const char *path, FileError *failure)
{
    *club = (Club){.own = {unique_number(), .since = (uint64_t)clock_wall_time()}, .file = -1};
    *failure = (FileError){0};
    path_format(&failure->file, "%s", path);
    if (!club_folder_open(&club->folder, path, &failure->error))
        return false;
    if (geteuid() == 0 && club->folder.owner != 0) {
        club_leave(club);
        return error_at(&failure->error, 0,
                        "root's files would lock the players out; play as the folder's owner");
    }
    club->file =
        club_file_open(&club->folder, presence_file(club->own.id), O_RDWR | O_CREAT | O_EXCL);
    if (club->file < 0 || !lock_byte(club->file, F_WRLCK, 0)) {
        error_from_errno(&failure->error);
        club_leave(club);
        return false;
    }
    club_announce(club);
    static const char *const SHARED[] = {"scores", "ladder", "names", "players"};
    for (int i = 0; i < COUNT_OF(SHARED); i++)
        club_file_make(&club->folder, SHARED[i]);
    remove_abandoned(club, "here", SECONDS_TO_LOCK);
    remove_abandoned(club, "games", SECONDS_TO_LOCK);
    remove_abandoned(club, "rooms", ABANDONED_ROOM_SECONDS);
    return true;
}

void club_leave(Club *club)
{
    if (club->file >= 0) {
        club_file_remove(&club->folder, presence_file(club->own.id));
        close(club->file);
    }
    close(club->folder.descriptor);
}

static int by_name(const void *one, const void *other)
{
    const Presence *a = one;
    const Presence *b = other;
    const int order = strcmp(a->name, b->name);
    return order != 0 ? order : (a->id > b->id) - (a->id < b->id);
}

Members club_members(const Club *club)
{
    const ClubListing here = club_folder_list(&club->folder, "here");
    Members members = {allocate((size_t)here.count + 1, sizeof(Presence)), 0, 0};
    for (int i = 0; i < here.count; i++) {
        Presence *member = &members.list[members.count];
        const uint64_t id = owner_of(here.files[i]);
        if (id == club->own.id || strcmp(here.files[i].name, presence_file(id).name) != 0)
            continue;
        const bool known = club_read_presence(club, id, member);
        members.count += known;
        members.seats_taken += known || find_process(club, id) >= 0;
    }
    free(here.files);
    qsort(members.list, (size_t)members.count, sizeof(Presence), by_name);
    return members;
}

void club_watch(Club *club, uint64_t id)
{
    if (id == club->watched)
        return;
    if (club->watched)
        close(club->watched_file);
    club->watched_file = id ? club_file_open(&club->folder, presence_file(id), O_RDONLY) : -1;
    club->watched = club->watched_file >= 0 ? id : 0;
    if (club->watched)
        lock_byte(club->watched_file, F_RDLCK, 1 + (off_t)(club->own.id / 2 % (WATCHER_BYTES - 1)));
}

/* The system names only one lock of a range, so the range is narrowed until that is its first. */
static off_t find_first_lock(int file, off_t from)
{
    off_t first = -1;
    for (off_t found = find_lock(file, from, WATCHER_BYTES); found >= 0;
         found = find_lock(file, from, found))
        first = found;
    return first;
}

int club_count_watchers(const Club *club)
{
    int count = 0;
    for (off_t lock = 0;
         count < MOST_WATCHERS_COUNTED && (lock = find_first_lock(club->file, lock + 1)) >= 0;)
        count++;
    return count;
}

Line club_read_message(const Club *club)
{
    Line message = {""};
    const int file = club_file_open(&club->folder, club_file(".", "message"), O_RDONLY);
    if (file < 0)
        return message;
    char buffer[1024];
    Lines lines = lines_of(club_file_read(file, 0, buffer, sizeof buffer));
    close(file);
    for (Slice line; lines_next(&lines, &line);) {
        size_t used = strlen(message.text);
        if (used > 0 && used + 1 < LINE_SIZE && slice_trim(line).length > 0)
            message.text[used++] = ' ';
        text_copy_printable(message.text + used, LINE_SIZE - used, slice_trim(line));
    }
    return message;
}
