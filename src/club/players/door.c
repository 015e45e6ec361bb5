#include "club/players/door.h"

#include <inttypes.h>
#include <stdlib.h>

bool door_admits(const Roster *roster, const KeyHash *key, FileError *failure)
{
    if (!key->text[0])
        return true;
    /* If the list cannot be read, any key may be on it. */
    *failure = roster->bars_failure;
    if (file_error_found(failure))
        return error_at(&failure->error, 0, "every key is barred until this can be read: %s",
                        roster->bars_failure.error.cause);
    *failure = (FileError){0};
    return !roster_identify(roster, key_id(key)).hidden ||
           error_at(&failure->error, 0, "the host has barred this key from the club");
}

static int oldest_first(const void *one, const void *other)
{
    const Presence *a = one;
    const Presence *b = other;
    return (a->since > b->since) - (a->since < b->since);
}

/* Lists only this player's visits, though `seats_taken` still counts everyone's. */
static Members visits_of(const Club *club, const Roster *roster, PlayerId player)
{
    Members members = club_members(club);
    const int everyone = members.count;
    members.count = 0;
    for (int i = 0; i < everyone; i++) {
        const Presence *member = &members.list[i];
        if (player != 0 && roster_resolve(roster, member->player, member->name).id == player)
            members.list[members.count++] = *member;
    }
    qsort(members.list, (size_t)members.count, sizeof(Presence), oldest_first);
    return members;
}

bool door_find_seat(const Club *club, const Roster *roster, Seating seating, Error *error)
{
    const int capacity = seating.capacity > 0 ? seating.capacity : INT_MAX;
    const int per_key =
        seating.per_key > 0 ? seating.per_key : clamp(capacity / 2, 1, USUAL_KEY_SEATS);
    Members own = visits_of(club, roster, club->own.player);
    int held = own.count;
    for (const Presence *old = own.list; old < own.list + own.count; old++) {
        const bool in_the_way = held >= per_key || own.seats_taken >= capacity ||
                                (old->waits != WAITING_FOR_NOTHING && !old->in_match);
        if (in_the_way && old->since <= club->own.since && club_end_visit(club, old->id)) {
            held--;
            own.seats_taken--;
        }
    }
    free(own.list);
    if (held >= per_key)
        return error_at(error, 0, "this key already holds all the seats that one key may");
    return own.seats_taken < capacity ||
           error_at(error, 0, "the club is full, with all %d seats taken; try again later",
                    capacity);
}

void door_clear_rooms(const Club *club, const Roster *roster)
{
    const Members own = visits_of(club, roster, club->own.player);
    for (int i = 0; i < own.count; i++) {
        if (own.list[i].waits != WAITING_FOR_NOTHING)
            club_end_visit(club, own.list[i].id);
    }
    free(own.list);
}

int door_put_out(const Club *club, const Roster *roster, PlayerId player)
{
    const Members visits = visits_of(club, roster, player);
    int ended = 0;
    for (int i = 0; i < visits.count; i++)
        ended += club_end_visit(club, visits.list[i].id);
    free(visits.list);
    return ended;
}

void door_sign_in(const Club *club, PlayerId player)
{
    club_file_write(&club->folder, club_file("seen", "%" PRIu64, player), slice_of(""));
}
