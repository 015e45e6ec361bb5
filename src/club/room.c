#include "club/room.h"

#include "base/signature.h"

#include <string.h>

Room room_empty(void)
{
    return (Room){.strength = STRENGTH_FAIR, .round_winner = NOBODY, .winner = NOBODY};
}

Line room_name(const char *typed)
{
    Line name = {""};
    text_copy_printable(name.text, ROOM_NAME_SIZE, slice_trim(slice_of(typed)));
    return name;
}

bool room_is_private(const char *name)
{
    return name[0] == '.' && name[1] != '.';
}

int room_find_occupant(const Room *room, uint64_t id)
{
    for (int i = 0; i < room->occupant_count; i++) {
        if (room->occupants[i].id == id)
            return i;
    }
    return NOBODY;
}

int room_computers(const Room *room)
{
    return clamp(room->computers, room->occupant_count < 2, MAX_SEATS - room->occupant_count);
}

Line computer_name(RivalStrength strength)
{
    return line_format("computer: %s", STRENGTHS[strength].name);
}

static void begin_round(Room *room)
{
    room->round++;
    for (int seat = 0; seat < room->seat_count; seat++) {
        Contestant *contestant = &room->seats[seat];
        contestant->out = contestant->gone;
        contestant->rows_received = 0;
        contestant->last_target = seat;
    }
}

static void begin_match_if_ready(Room *room)
{
    for (int i = 0; i < room->occupant_count; i++) {
        if (!room->occupants[i].ready)
            return;
    }
    room->seat_count = room->occupant_count + room_computers(room);
    for (int seat = 0; seat < room->seat_count; seat++) {
        Contestant *contestant = &room->seats[seat];
        const bool computer = seat >= room->occupant_count;
        *contestant = (Contestant){room->occupants[computer ? 0 : seat], .computer = computer};
        contestant->who.ranked |= computer;
        if (computer)
            memcpy(contestant->who.name, computer_name(room->strength).text, PLAYER_NAME_SIZE);
    }
    for (int i = 0; i < room->occupant_count; i++)
        room->occupants[i].ready = false;
    room->playing = true;
    room->rounds_played = 0;
    room->round_winner = room->winner = NOBODY;
    begin_round(room);
}

/* Of those who have not forfeited: the most wins, and then the latest. */
static int find_leader(const Room *room)
{
    int leader = NOBODY;
    int best = -1;
    for (int seat = 0; seat < room->seat_count; seat++) {
        const Contestant *contestant = &room->seats[seat];
        const int merit = contestant->wins * (MOST_ROUNDS + 1) + contestant->last_win;
        if (!contestant->gone && merit > best) {
            leader = seat;
            best = merit;
        }
    }
    return leader;
}

static void end_round_if_decided(Room *room)
{
    int standing = 0;
    int staying = 0;
    int last = NOBODY;
    for (int seat = 0; seat < room->seat_count; seat++) {
        standing += !room->seats[seat].out;
        staying += !room->seats[seat].gone;
        last = room->seats[seat].out ? last : seat;
    }
    if (standing > 1)
        return;
    room->rounds_played++;
    room->round_winner = last;
    if (last != NOBODY) {
        room->seats[last].wins++;
        room->seats[last].last_win = room->rounds_played;
    }
    const int leader = find_leader(room);
    if (staying > 1 && room->rounds_played < MOST_ROUNDS &&
        room->seats[leader].wins < WINS_NEEDED) {
        begin_round(room);
        return;
    }
    room->playing = false;
    room->winner = leader;
    room->matches += leader != NOBODY;
}

static bool take_id(Slice *words, uint64_t *id)
{
    return slice_to_number(slice_take_word(words), UINT64_MAX, id);
}

static bool take_int(Slice *words, int most, int *number)
{
    return slice_to_int(slice_take_word(words), 0, most, number);
}

static void join(Room *room, Slice words)
{
    Occupant occupant = {0};
    int ranked = 0;
    if (!take_id(&words, &occupant.id) || !take_int(&words, 1, &ranked) ||
        room->occupant_count == MAX_SEATS || room_find_occupant(room, occupant.id) != NOBODY)
        return;
    occupant.ranked = ranked;
    text_copy_printable(occupant.name, sizeof occupant.name, words);
    room->occupants[room->occupant_count++] = occupant;

    /* Someone who was alone played computers only for want of a person, so that match gives way. */
    if (room->playing && room->seats[1].computer) {
        room->playing = false;
        room->computers = room->seat_count = 0;
    }
}

static void leave(Room *room, Slice words)
{
    uint64_t id = 0;
    const int index = take_id(&words, &id) ? room_find_occupant(room, id) : NOBODY;
    if (index == NOBODY)
        return;
    room->occupant_count--;
    for (int i = index; i < room->occupant_count; i++)
        room->occupants[i] = room->occupants[i + 1];
    room->closed = room->occupant_count == 0;
    if (!room->playing) {
        if (room->occupant_count == 1) /* they were ready for a person, not for a computer */
            room->occupants[0].ready = false;
        else if (!room->closed)
            begin_match_if_ready(room);
        return;
    }
    for (int seat = 0; seat < room->seat_count; seat++) {
        if (room->seats[seat].who.id == id)
            room->seats[seat].gone = room->seats[seat].out = true;
    }
    end_round_if_decided(room);
}

static void ready(Room *room, Slice words)
{
    uint64_t id = 0;
    uint64_t seed = 0;
    const int index = take_id(&words, &id) ? room_find_occupant(room, id) : NOBODY;
    if (index == NOBODY || room->playing || !take_id(&words, &seed))
        return;
    room->occupants[index].ready = true;
    room->seed = seed;
    begin_match_if_ready(room);
}

static void set_computers(Room *room, Slice words)
{
    int count = 0;
    if (room->playing || !take_int(&words, MAX_SEATS - 1, &count))
        return;
    const int strength = FIND_NAMED(STRENGTHS, words);
    room->computers = count;
    room->strength = strength < 0 ? room->strength : (RivalStrength)strength;
}

/* Reads "ROUND SEAT", and returns that contestant if they are still in that round. */
static Contestant *take_contestant(Room *room, Slice *words)
{
    int round = 0;
    int seat = 0;
    const bool current = room->playing && take_int(words, INT_MAX, &round) &&
                         round == room->round && take_int(words, room->seat_count - 1, &seat) &&
                         !room->seats[seat].out;
    return current ? &room->seats[seat] : NULL;
}

/* Each attack goes to the next rival in turn. */
static void send_rows(Room *room, Slice words)
{
    Contestant *sender = take_contestant(room, &words);
    int rows = 0;
    if (!sender || !take_int(&words, MOST_WAITING_ROWS, &rows))
        return;
    do
        sender->last_target = cycled(sender->last_target, 1, room->seat_count);
    while (room->seats[sender->last_target].out || &room->seats[sender->last_target] == sender);
    room->seats[sender->last_target].rows_received += rows;
}

static void go_out(Room *room, Slice words)
{
    Contestant *contestant = take_contestant(room, &words);
    if (!contestant)
        return;
    contestant->out = true;
    end_round_if_decided(room);
}

static const struct {
    const char *name;
    void (*apply)(Room *room, Slice words);
} LINES[] = {
    {"join", join},      {"leave", leave}, {"ready", ready}, {"computers", set_computers},
    {"rows", send_rows}, {"out", go_out},
};

void room_apply(Room *room, Slice line)
{
    room->foreign |= signature_version(line, "room") > ROOM_VERSION;
    const int found = FIND_NAMED(LINES, slice_take_word(&line));
    if (found >= 0 && !room->closed && !room->foreign)
        LINES[found].apply(room, line);
}
