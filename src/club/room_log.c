#include "club/room_log.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define HEARTBEAT MILLIS(1000)

enum { LONGEST_LOG = 1 << 20, CHUNK = 4096, ATTEMPTS = 3 };

/* Named by a hash, so that a room's name never becomes part of a path. */
static ClubFile room_file(const char *name)
{
    char folded[ROOM_NAME_SIZE] = "";
    for (int i = 0; name[i]; i++)
        folded[i] = (char)(name[i] >= 'A' && name[i] <= 'Z' ? name[i] - 'A' + 'a' : name[i]);
    return club_file("rooms", "%016" PRIx64, slice_hash(slice_of(folded)));
}

/* Returns whether there was anything new. */
static bool read_lines(RoomLog *log)
{
    const size_t before = log->read;
    for (bool more = true; more && !log->room.closed;) {
        char buffer[CHUNK];
        Slice text = club_file_read(log->file, log->read, buffer, sizeof buffer);
        more = text.length == sizeof buffer;
        if (more && !memchr(text.bytes, '\n', text.length))
            log->read += text.length; /* junk */
        while (memchr(text.bytes, '\n', text.length) && !log->room.closed) {
            const Slice line = slice_take_until(&text, '\n');
            room_apply(&log->room, line);
            log->read += line.length + 1;
            log->room.closed |= log->read > LONGEST_LOG;
        }
        log->room.closed |= log->read > LONGEST_LOG;
    }
    return log->read != before;
}

void room_log_add(RoomLog *log, const char *format, ...)
{
    /* It begins with a line ending too, so that it never joins a line that was left unfinished. */
    char line[256] = "\n";
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(line + 1, sizeof line - 2, format, arguments);
    va_end(arguments);
    line[1 + length] = '\n';
    if (write(log->file, line, (size_t)length + 2) > 0)
        read_lines(log);
}

bool room_log_is_member(const RoomLog *log)
{
    return !log->room.closed && room_find_occupant(&log->room, log->club->own.id) != NOBODY;
}

static bool is_unlinked(const RoomLog *log)
{
    struct stat status;
    return fstat(log->file, &status) != 0 || status.st_nlink == 0;
}

static void close_file(RoomLog *log)
{
    /* If it has no name any more, the name may be that of a new room already. */
    if (log->room.closed && !is_unlinked(log) && !log->watching) {
        club_file_remove(&log->club->folder, room_file(log->name));
        /* In a sticky folder, only its maker can remove it, but an empty log is a new room too. */
        if (!is_unlinked(log) && ftruncate(log->file, 0) != 0)
            errno = 0;
    }
    close(log->file);
}

static void choose_room(const Club *club, char name[ROOM_NAME_SIZE])
{
    const Members members = club_members(club);
    int best = 0;
    int free_number = 1;
    for (int i = 0; i < members.count; i++) {
        const Presence *member = &members.list[i];
        int people = 0;
        for (int j = 0; j < members.count; j++)
            people += slice_is(slice_of(member->room), members.list[j].room);
        /* Best is a room that is waiting, and next someone alone who is playing computers. */
        const int appeal = member->in_match ? people == 1 : 2 * (people < MAX_SEATS);
        if (member->room[0] && appeal > best) {
            best = appeal;
            memcpy(name, member->room, ROOM_NAME_SIZE);
        }
        int number = 0;
        if (slice_to_int(slice_of(member->room), free_number, MOST_ENTRIES_LISTED, &number))
            free_number = number + 1;
    }
    if (best == 0)
        snprintf(name, ROOM_NAME_SIZE, "%d", free_number);
    free(members.list);
}

static Pulse *find_pulse(RoomLog *log, uint64_t id)
{
    Pulse *unused = log->pulses;
    for (Pulse *pulse = log->pulses; pulse < log->pulses + MAX_SEATS; pulse++) {
        if (pulse->presence.id == id)
            return pulse;
        if (room_find_occupant(&log->room, pulse->presence.id) == NOBODY)
            unused = pulse;
    }
    return unused;
}

static void put_out_the_silent(RoomLog *log, Micros now)
{
    const Room before = log->room;
    for (int i = 0; i < before.occupant_count; i++) {
        const uint64_t id = before.occupants[i].id;
        Pulse *pulse = find_pulse(log, id);
        Presence presence;
        const bool present = club_read_presence(log->club, id, &presence);
        if (present &&
            (pulse->presence.id != id || pulse->presence.heartbeat != presence.heartbeat))
            *pulse = (Pulse){presence, now};
        if (!log->watching && (!present || now - pulse->changed > LONGEST_SILENCE))
            room_log_add(log, "leave %" PRIu64, id);
    }
}

static bool try_to_join(RoomLog *log)
{
    const Presence *own = &log->club->own;
    const ClubFile file = room_file(log->name);
    log->file = club_file_open(&log->club->folder, file, O_RDWR | O_APPEND);
    if (log->file < 0)
        log->file = club_file_open(&log->club->folder, file, O_RDWR | O_APPEND | O_CREAT);
    if (log->file < 0) {
        club_file_remove(&log->club->folder, file); /* whatever it is, it is no room */
        return false;
    }
    log->read = 0;
    log->room = room_empty();
    read_lines(log);
    put_out_the_silent(log, clock_now());
    if (!log->room.foreign)
        room_log_add(log, "breakout room %d\njoin %" PRIu64 " %d %s", ROOM_VERSION, own->id,
                     log->ranked, own->name);
    if (room_log_is_member(log))
        return true;
    close_file(log);
    return false;
}

bool room_log_open(RoomLog *log, Club *club, const char *name, bool ranked, Error *error)
{
    *log = (RoomLog){.club = club, .ranked = ranked};
    memcpy(log->name, room_name(name).text, sizeof log->name);
    if (!log->name[0])
        choose_room(club, log->name);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (try_to_join(log)) {
            if (!room_is_private(log->name))
                memcpy(club->own.room, log->name, sizeof log->name);
            club->own.waits = WAITING_IN_ROOM;
            club_announce(club);
            return true;
        }
    }
    if (log->room.foreign)
        return error_at(error, 0, "room %s belongs to a later release", log->name);
    return error_at(error, 0, "room %s %s", log->name,
                    log->room.occupant_count == MAX_SEATS ? "is full" : "cannot be written to");
}

bool room_log_watch(RoomLog *log, Club *club, const char *name)
{
    *log = (RoomLog){.club = club, .watching = true, .room = room_empty()};
    snprintf(log->name, sizeof log->name, "%s", name);
    log->file = club_file_open(&club->folder, room_file(log->name), O_RDONLY);
    if (log->file >= 0)
        read_lines(log);
    return log->file >= 0;
}

Occupant room_log_peek(Club *club, const char *name)
{
    RoomLog log;
    if (!room_log_watch(&log, club, name))
        return (Occupant){0};
    close_file(&log);
    for (int i = 0; i < log.room.occupant_count; i++) {
        if (club_read_presence(club, log.room.occupants[i].id, &(Presence){0}))
            return log.room.occupants[i];
    }
    return (Occupant){0};
}

void room_log_close(RoomLog *log)
{
    Club *club = log->club;
    if (log->watching) {
        close_file(log);
        return;
    }
    if (room_log_is_member(log))
        room_log_add(log, "leave %" PRIu64, club->own.id);
    close_file(log);
    club->own.room[0] = '\0';
    club->own.in_match = false;
    club->own.waits = WAITING_FOR_NOTHING;
    club_announce(club);
}

bool room_log_update(RoomLog *log, Micros now)
{
    const bool changed = read_lines(log);
    if (now < log->next_heartbeat)
        return changed;
    log->next_heartbeat = now + HEARTBEAT;
    Presence *own = &log->club->own;
    own->heartbeat = (own->heartbeat + 1) % INT_MAX;
    own->in_match = log->room.playing && !log->watching;
    club_announce(log->club);
    log->room.closed |= is_unlinked(log);
    if (room_log_is_member(log) || log->watching)
        put_out_the_silent(log, now);
    return true;
}

int room_log_round_trip(const RoomLog *log, uint64_t id)
{
    for (const Pulse *pulse = log->pulses; pulse < log->pulses + MAX_SEATS; pulse++) {
        if (pulse->presence.id == id)
            return pulse->presence.round_trip;
    }
    return 0;
}
