#include "club/team_rooms.h"

#include "club/room.h"

#include <inttypes.h>
#include <stdlib.h>

static const Journal PRIVATE_ROOMS = {"rooms", .version = 1};

int team_size(Members members, const Presence *member)
{
    int size = 0;
    for (int i = 0; i < members.count; i++)
        size += members.list[i].team == member->team;
    return size;
}

static bool takes_anyone(Members members, const Presence *member, const char *pack)
{
    return !room_is_private(member->team_room) && team_size(members, member) < MAX_LANES &&
           slice_starts(slice_of(member->doing), pack);
}

bool team_find_room(const Club *club, const char *room, const char *pack, Presence *found)
{
    const Line name = room_name(room);
    const Members members = club_members(club);
    *found = (Presence){0};
    for (int i = 0; i < members.count; i++) {
        const Presence *member = &members.list[i];
        if (member->team != 0 && (name.text[0] ? slice_is(slice_of(name.text), member->team_room)
                                               : takes_anyone(members, member, pack)))
            *found = *member;
    }
    free(members.list);
    return found->team != 0;
}

void private_room_remember(Profile *profile, uint64_t game, const char *room)
{
    profile_append(profile, &PRIVATE_ROOMS, line_format("%" PRIu64 "\t%s", game, room).text);
}

typedef struct Search {
    uint64_t game;
    Line room;
} Search;

static bool take_room(Slice line, void *context)
{
    Search *search = context;
    uint64_t game = 0;
    const bool valid = slice_to_number(slice_take_until(&line, '\t'), UINT64_MAX, &game);
    if (valid && game == search->game)
        search->room = line_of(line);
    return valid;
}

Line private_room_of(Profile *profile, uint64_t game)
{
    Search search = {.game = game};
    profile_read_journal(profile, &PRIVATE_ROOMS, take_room, &search);
    return search.room;
}
