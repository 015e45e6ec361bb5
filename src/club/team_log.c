#include "club/team_log.h"

#include "club/room.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Some hours of play, all of which a newcomer has to run. */
enum { LONGEST_LOG = 64 << 20 };

/* It belongs to no member, so the club clears it away once nobody writes to it. */
static ClubFile team_file(uint64_t id)
{
    return club_file("games", "0-%" PRIu64, id);
}

static bool enter(TeamLog *log, Club *club, const Presence *member)
{
    log->club = club;
    club->own.team = member->team;
    memcpy(club->own.team_room, member->team_room, ROOM_NAME_SIZE);
    club_announce(club);
    return true;
}

bool team_log_create(TeamLog *log, Club *club, const char *room, Run *run)
{
    Presence own = {.team = unique_number()};
    memcpy(own.team_room, room_name(room).text, ROOM_NAME_SIZE);
    const ClubFile name = team_file(own.team);
    const Bytes heading = team_heading(run);
    const int file = club_file_write(&club->folder, name, bytes_slice(heading))
                         ? club_file_open(&club->folder, name, O_RDWR | O_APPEND)
                         : -1;
    free(heading.data);
    *log = (TeamLog){.file = file, .read = heading.length};
    return file >= 0 && enter(log, club, &own);
}

bool team_log_open(TeamLog *log, Club *club, const Presence *member, Run *run)
{
    const int file = club_file_open(&club->folder, team_file(member->team), O_RDWR | O_APPEND);
    *log = (TeamLog){.file = file};
    if (file < 0)
        return false;
    log->read = team_heading_length(club_file_read(file, 0, log->buffer, sizeof log->buffer));
    char *heading = allocate(log->read + 1, 1);
    const bool valid = team_read_heading(run, club_file_read(file, 0, heading, log->read));
    free(heading);
    if (!valid)
        close(file);
    return valid && enter(log, club, member);
}

void team_log_close(TeamLog *log, bool last)
{
    Club *club = log->club;
    if (!club)
        return;
    if (last)
        club_file_remove(&club->folder, team_file(club->own.team));
    close(log->file);
    enter(log, club, &(Presence){0});
    log->club = NULL;
}

static void make_room_in_buffer(TeamLog *log)
{
    const size_t kept = log->end - log->start;
    memmove(log->buffer, log->buffer + log->start, kept);
    log->start = 0;
    log->end = kept < sizeof log->buffer ? kept : 0; /* a line as long as that is junk */
}

void team_log_add(TeamLog *log, Line line)
{
    /* It begins with a line ending too, so that it never joins a line that was left unfinished. */
    line = line_format("\n%s\n", line.text);
    const size_t length = strlen(line.text);
    if (log->club && log->read < LONGEST_LOG &&
        write(log->file, line.text, length) == (ssize_t)length)
        return;
    team_log_close(log, false);
    make_room_in_buffer(log);
    if (log->end + length <= sizeof log->buffer) {
        memcpy(log->buffer + log->end, line.text, length);
        log->end += length;
    }
}

bool team_log_next(TeamLog *log, Slice *line)
{
    while (!memchr(log->buffer + log->start, '\n', log->end - log->start)) {
        if (!log->club || log->read >= LONGEST_LOG)
            return false;
        make_room_in_buffer(log);
        const Slice more = club_file_read(log->file, log->read, log->buffer + log->end,
                                          sizeof log->buffer - log->end);
        if (more.length == 0)
            return false;
        log->read += more.length;
        log->end += more.length;
    }
    *line = slice_take_until(&(Slice){log->buffer + log->start, log->end - log->start}, '\n');
    log->start += line->length + 1;
    return true;
}
