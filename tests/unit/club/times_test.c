/* Races, and the tables of best times. */
#include "levels/library.h"
#include "racer.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Such as "bob+0 ann+30": the names in order, and their ticks behind the first. */
static Line table_of(Venue *venue)
{
    const Entries times = venue_times(venue);
    Line text = {""};
    for (int i = 0; i < times.count; i++)
        text = line_format("%s%s%s+%d", text.text, i > 0 ? " " : "",
                           roster_identify(&venue->roster, times.list[i].id).name,
                           (int)(times.list[i].value - times.list[0].value));
    free(times.list);
    return text;
}

TEST(a_table_has_each_players_best_time_and_one_file_for_it)
{
    Venue *venue = venue_open(TWO_LEVELS);
    ck_assert(set_time(venue, "ann", 50) && set_time(venue, "bob", 20));
    ck_assert_str_eq(table_of(venue).text, "bob+0 ann+30");
    ck_assert(set_time(venue, "ann", 90) && set_time(venue, "cy", 20));
    ck_assert_str_eq(table_of(venue).text, "bob+0 cy+0 ann+30");
    ck_assert(set_time(venue, "ann", 19));
    ck_assert_str_eq(table_of(venue).text, "ann+0 bob+1 cy+1");
    ck_assert_str_eq(shell("ls club/tables-1/times-* | wc -l").out.text, "3\n");
    put_file("club/forbidden", "bob\n");
    ck_assert_str_eq(table_of(venue).text, "ann+0 cy+1");
}
END_TEST

static const struct {
    Racer racer;
    const char *edit; /* for sed */
    const char *cause;
} UNFIT[] = {
    {{.script = "autopilot"}, "", "a script's game"},
    {{.assist = ASSIST_PRACTICE}, "", "a practice game"},
    {{.assist = ASSIST_SLOW}, "", "a slow game"},
    {{.link.slowed = true}, "", "a slow game"},
    {{.link.late_catch = LONGEST_RACE_CATCH + 1}, "", "more lag"},
    {{.delay = LONGEST_RACE_UNSEEN, .link.unseen = true}, "", "more lag"},
    {{0}, "s/^paddle_width: .*/paddle_width: 20/", "'paddle_width' is 20"},
    {{0}, "s/^seed: .*/seed: 1/", "'seed' is 1"},
    {{0}, "/^.player.$/,/^.level.$/s/^lives: .*/lives: 9/", "'lives' is 9"},
    {{0}, "s/^level: Up/&\\nspeed: 200/", "another level"},
    {{.delay = 90}, "s/1h/0h/", "stops reproducing"},
    {{.delay = 90}, "$d", "never clears"},
};

TEST_EACH(only_a_persons_real_race_enters, COUNT_OF(UNFIT))
{
    Venue *venue = venue_open(TWO_LEVELS);
    put_file("race", race_as(UNFIT[_i].racer, &venue->set, venue->start.player).bytes);
    const Result edited = shell("sed '%s' race", UNFIT[_i].edit);
    FileError failure;
    ck_assert(!time_enter(&venue->club, &venue->roster, &venue->track, &venue->start, 1,
                          slice_of(edited.out.text), &failure));
    ASSERT_CONTAINS(failure.error.cause, UNFIT[_i].cause);
    ck_assert_str_eq(shell("ls club").out.text, "");
}
END_TEST

TEST(the_most_lag_that_a_race_allows_enters)
{
    Venue *venue = venue_open(TWO_LEVELS);
    const Racer distant = {.link.late_catch = LONGEST_RACE_CATCH};
    ck_assert(pace_of_record(&(Pace){0}, race_as(distant, &venue->set, venue->start.player),
                             &venue->start, &(Error){0}));
}
END_TEST

TEST(a_time_that_was_altered_in_the_club_leaves_the_table_when_it_is_raced)
{
    Venue *venue = venue_open(TWO_LEVELS);
    ck_assert(set_time(venue, "ann", 0) && set_time(venue, "bob", 60));
    shell("cd club/tables-1/times-* && mv %" PRIu64 "-* %" PRIu64 "-1-1",
          venue_player(venue, "bob"), venue_player(venue, "bob"));
    const Entries times = venue_times(venue);
    Pace pace;
    Error error;
    ck_assert(!time_load(&venue->club, &venue->track, &venue->start, times.list[0], &pace, &error));
    ASSERT_CONTAINS(error.cause, "its time is");
    ck_assert(time_load(&venue->club, &venue->track, &venue->start, times.list[1], &pace, &error));
    ck_assert_str_eq(table_of(venue).text, "ann+0");
    free(times.list);
}
END_TEST

TEST(all_who_finish_at_once_count_and_a_player_with_many_logins_keeps_the_best)
{
    enum { PLAYERS = 6, LOGINS = 3 };
    Venue *venue = venue_open(TWO_LEVELS);
    int gate[2];
    ck_assert_int_eq(pipe(gate), 0);
    for (int i = 0; i < PLAYERS * LOGINS; i++) {
        const PlayerId player = venue_player(venue, line_format("p%d", i % PLAYERS).text);
        const Slice race = race_as((Racer){.delay = i}, &venue->set, venue->start.player);
        if (fork() == 0) {
            close(gate[1]);
            _exit(read(gate[0], &(char){0}, 1) != 0 ||
                  !time_enter(&venue->club, &venue->roster, &venue->track, &venue->start, player,
                              race, &(FileError){0}));
        }
    }
    close(gate[1]);
    for (int status = 0; wait(&status) > 0;)
        ck_assert_int_eq(status, 0);
    ck_assert_str_eq(table_of(venue).text, "p0+0 p1+1 p2+2 p3+3 p4+4 p5+5");
    ck_assert(track_find(&venue->club, venue->track.id, &(Track){0}));
}
END_TEST

TEST(past_a_players_limit_the_oldest_time_that_is_no_record_goes)
{
    Venue *venue = venue_open(TWO_LEVELS);
    const PlayerId ann = venue_player(venue, "ann");
    const Board own = board_of(&venue->club, BOARD_PLAYER, ann);
    const Slice nothing = slice_of("");
    FileError failure;
    for (int track = 1; track <= PLAYERS_TIMES_MEBIBYTES; track++) {
        const Board times = board_of(&venue->club, BOARD_TIMES, (uint64_t)track);
        board_put(own, (BoardEntry){(uint64_t)track, 1 << 20, track}, nothing, WRITE_QUICK,
                  &failure);
        board_put(times, (BoardEntry){ann, 100, 1}, nothing, WRITE_QUICK, &failure);
        board_put(times, (BoardEntry){1, track > 2 ? 99 : 101, 1}, nothing, WRITE_QUICK, &failure);
    }
    ck_assert(set_time(venue, "ann", 0));
    for (uint64_t track = 1; track <= PLAYERS_TIMES_MEBIBYTES; track++)
        ck_assert_int_eq(
            board_find(board_of(&venue->club, BOARD_TIMES, track), NULL, ann, &(BoardEntry){0}),
            track != 3);
}
END_TEST

TEST(a_table_follows_no_link_and_passes_over_junk)
{
    Venue *venue = venue_open(TWO_LEVELS);
    shell("mkdir outside; ln -s ../outside club/tables-1");
    ck_assert(set_time(venue, "ann", 0));
    shell("cd club/tables-1/times-* && touch junk 1-2 1-2-x 1--2-3 1-99999999999-1 && "
          "touch -d yesterday draft-1");
    ck_assert_str_eq(table_of(venue).text, "ann+0");
    ck_assert_str_eq(shell("ls outside; ls club/tables-1/times-* | grep draft").out.text, "");
}
END_TEST

TEST(a_level_keeps_its_table_when_it_moves_in_its_pack_and_not_when_it_changes)
{
    Venue *venue = venue_open(TWO_LEVELS);
    ck_assert_uint_eq(venue->track.id, 9055249022449951908U);
    const Slice race = race_as((Racer){0}, &venue->set, venue->start.player);
    LevelSet set;
    const char *text = "breakout pack 1\nlevel: Up\nat 0 17 77: red\nlevel: Up\nat 0 17 78: red\n";
    ck_assert(level_set_read(&set, bytes_copy(slice_of(text)), "b", (ReadOptions){0}, &(Error){0}));
    for (int i = 0; i < 2 * DIFFICULTY_COUNT; i++) {
        RaceStart start = race_start(&set, i % 2, (Difficulty)(i / 2));
        const bool same = i % 2 == 1 && i / 2 == NORMAL;
        ck_assert_int_eq(track_of(&set, 0, &start).id == venue->track.id, same);
        ck_assert_int_eq(pace_of_record(&(Pace){0}, race, &start, &(Error){0}), same);
        level_destroy(&start.level);
    }
    level_set_destroy(&set);
}
END_TEST

TEST(the_gap_is_the_time_between_reaching_the_same_point)
{
    Pace rival = {.ticks = 2400, .steps = RACE_STEPS};
    for (int step = 0; step <= RACE_STEPS; step++)
        rival.reached[step] = 10 * step;
    ck_assert_int_eq(pace_lead(&(Pace){.ticks = 100, .steps = 30}, &rival), 200);
    ck_assert_int_eq(pace_lead(&(Pace){.ticks = 305, .steps = 30}, &rival), 0);
    ck_assert_int_eq(pace_lead(&(Pace){.ticks = 400, .steps = 30}, &rival), -90);
    ck_assert_int_eq(pace_lead(&(Pace){.ticks = 2500, .steps = RACE_STEPS}, &rival), -100);
    ck_assert_int_eq(pace_steps_at(&rival, 305), 30);
}
END_TEST

TEST_EACH(every_built_in_level_has_three_times_to_beat, DIFFICULTY_COUNT)
{
    LevelSet set = library_built_in(DEFAULT_PACK);
    for (int i = 0; i < set.level_count * SCRIPT_COUNT; i++) {
        RaceStart start = race_start(&set, i / SCRIPT_COUNT, (Difficulty)_i);
        const Bytes race = race_by_script(&set, &start, (ScriptKind)(i % SCRIPT_COUNT));
        Error error;
        ck_assert_msg(pace_of_rival(&(Pace){0}, bytes_slice(race), &start, &error), "%s on %s: %s",
                      SCRIPT_NAMES[i % SCRIPT_COUNT], start.level.name, error.cause);
        free(race.data);
        level_destroy(&start.level);
    }
    level_set_destroy(&set);
}
END_TEST

TEST(the_sample_of_a_track_opens_whole)
{
    Venue *venue = venue_open(TWO_LEVELS);
    put_file("club/tables-1/tracks-0/7-8-9", get_sample("version-1.track").text);
    Track track;
    ck_assert(track_find(&venue->club, 7, &track));
    ck_assert_str_eq(line_format("%s %d %s %d %d %d %" PRIu64, track.pack, track.level, track.title,
                                 track.difficulty, track.edition, track.built_in, track.published)
                         .text,
                     "stairs 2 Down 2 1 0 12345");
}
END_TEST

TEST(places_have_their_english_endings)
{
    Line all = {""};
    static const int PLACES[] = {1, 2, 3, 4, 11, 12, 21, 113};
    for (int i = 0; i < COUNT_OF(PLACES); i++)
        all = line_format("%s%s, ", all.text, place_describe(PLACES[i] - 1, 200).text);
    ck_assert_str_eq(all.text, "1st of 200, 2nd of 200, 3rd of 200, 4th of 200, 11th of 200, "
                               "12th of 200, 21st of 200, 113th of 200, ");
}
END_TEST
