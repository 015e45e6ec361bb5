#include "club/room.h"
#include "club/team_rooms.h"
#include "support/sandbox.h"
#include "support/test.h"

#define TWO "join 1 1 ann\njoin 2 1 bob\nready 1 5\nready 2 6\n"
#define THREE "join 1 1 ann\njoin 2 1 bob\njoin 3 1 cy\nready 1 5\nready 2 6\nready 3 7\n"

static Room room_after(const char *log)
{
    Room room = room_empty();
    Lines lines = lines_of(slice_of(log));
    for (Slice line; lines_next(&lines, &line);)
        room_apply(&room, line);
    return room;
}

static const struct {
    const char *log;
    bool playing;
    int seats, round, winner;
} CASES[] = {
    {"join 1 1 ann\njoin 2 1 bob\nready 1 5", false, 0, 0, NOBODY},
    {TWO, true, 2, 1, NOBODY},
    {TWO "out 1 0\nout 2 0", false, 2, 2, 1},
    {TWO "out 1 0\nout 2 1", true, 2, 3, NOBODY},
    {TWO "out 1 0\nout 2 1\nout 3 1", false, 2, 3, 0},
    /* Both go out at once: the first line decides, and the second is too late. */
    {TWO "out 1 0\nout 1 1", true, 2, 2, NOBODY},
    {TWO "out 1 0\nleave 2", false, 2, 2, 0},
    {TWO "out 1 0\nout 2 0\nready 2 1\nready 1 1", true, 2, 3, NOBODY},
    {TWO "out 1 2\nout 1\nout -1 0\nleave 9\nfly 1", true, 2, 1, NOBODY},
    {THREE "leave 1", true, 3, 1, NOBODY},
    {THREE "out 1 1\nout 1 2\nout 2 0\nout 2 1\nout 3 0\nout 3 2", false, 3, 3, 1},
    {"join 1 1 ann\nready 1 5", true, 2, 1, NOBODY},
    {"join 1 1 ann\ncomputers 7 weak\njoin 2 1 bob\nready 1 5\nready 2 5", true, 8, 1, NOBODY},
    {"join 1 1 ann\nready 1 5\njoin 2 1 bob", false, 0, 1, NOBODY},
    {TWO "join 3 1 cy", true, 2, 1, NOBODY},
    {"breakout room 2\n" TWO, false, 0, 0, NOBODY},
};

TEST_EACH(the_lines_of_the_log_decide_the_match, COUNT_OF(CASES))
{
    const Room room = room_after(CASES[_i].log);
    ck_assert_int_eq(room.playing, CASES[_i].playing);
    ck_assert_int_eq(room.seat_count, CASES[_i].seats);
    ck_assert_int_eq(room.round, CASES[_i].round);
    ck_assert_int_eq(room.winner, CASES[_i].winner);
}
END_TEST

TEST(attacks_go_in_turn_to_the_rivals_who_still_stand)
{
    const Room room = room_after(THREE "rows 1 0 1\nrows 1 0 2\nout 1 1\nrows 1 0 4\nrows 1 1 8");
    ck_assert_int_eq(room.seats[0].rows_received, 0);
    ck_assert_int_eq(room.seats[1].rows_received, 1);
    ck_assert_int_eq(room.seats[2].rows_received, 6);
}
END_TEST

TEST(a_name_stays_text)
{
    const Room room = room_after("join 1 1 a\033[2Jb\x9b");
    ck_assert_int_eq(room.occupant_count, 1);
    ck_assert_ptr_null(strpbrk(room.occupants[0].name, "\033\x9b"));
}
END_TEST

TEST(the_sample_room_and_presence_of_version_1_open_whole)
{
    const Room room = room_after(get_sample("version-1.room").text);
    ck_assert(room.winner == 1 && room.round == 2 && room.seed == 987654321);
    ck_assert(room.seats[0].gone && room.seats[1].wins == 2 && !room.seats[1].who.ranked);
    ck_assert_str_eq(room.seats[0].who.name, "Zoë 字");
    ck_assert_str_eq(room.seats[2].who.name, "computer: strong");

    Presence presence;
    const Text sample = get_sample("version-1.presence");
    ck_assert(presence_parse(&presence, slice_of(sample.text)));
    ck_assert(presence.game == UINT64_MAX && presence.in_match && !presence.refuses_watchers);
    ck_assert(presence.round_trip == 120 && presence.heartbeat == 7);
    ck_assert_str_eq(presence.name, "Zoë 字");
    ck_assert_str_eq(presence.doing, "versus, room den");
    ck_assert_str_eq(presence.room, "den");
}
END_TEST

TEST(the_first_version_of_a_players_private_rooms_is_read)
{
    put_file(".local/state/breakout/rooms", get_sample("version-1.rooms").text);
    Profile *profile = profile_open((ProfileSetup){0});
    ck_assert(strcmp(private_room_of(profile, 12).text, ".cellar") == 0);
    ck_assert(strcmp(private_room_of(profile, UINT64_MAX).text, ".attic") == 0);
    ck_assert(strcmp(private_room_of(profile, 13).text, "") == 0);
    ck_assert_int_eq(profile->warning_count, 0);
    profile_close(profile);
}
END_TEST
