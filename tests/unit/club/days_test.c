/* The daily challenge: its walls, and its tries, weeks and streaks. */
#include "club/records/days.h"

#include "levels/library.h"
#include "racer.h"
#include "run/recording/verify.h"
#include "run/simulation.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MONDAY = 20458, ANN = 1, BOB = 2 }; /* 5 January 2026 */

static LevelSet challenge_of(Day day)
{
    LevelSet set = library_built_in(CHALLENGE_PACK);
    set.seed = seed_of_date(day_date(day).text);
    return set;
}

TEST(days_are_named_by_their_dates)
{
    ck_assert_str_eq(day_date(MONDAY).text, "2026-01-05");
    ck_assert_int_eq(day_of_seed(20260105), MONDAY);
    ck_assert_int_eq(day_of_week(MONDAY + 6), 6);
    ck_assert_str_eq(day_date(challenge_today()).text, date_today().text);
}
END_TEST

/* Recordings are checked against these walls, so a change to them needs a new edition. */
TEST(the_walls_of_a_day_never_change)
{
    uint64_t all = 0;
    for (int i = 0; i < WEEK_DAYS * CHALLENGE_WALLS; i++) {
        LevelSet set = challenge_of(MONDAY + i / CHALLENGE_WALLS);
        Level wall = level_set_level(&set, i % CHALLENGE_WALLS);
        all ^= hash_of_level(&wall);
        level_destroy(&wall);
        level_set_destroy(&set);
    }
    ck_assert_uint_eq(all, 15563523770055534497U);
}
END_TEST

TEST_EACH(each_day_has_its_own_twist_and_can_be_won_and_checked, 2 * WEEK_DAYS)
{
    const Day day = MONDAY + _i;
    ck_assert_str_ne(twist_of(day)->name, twist_of(day + 1 + _i % 6)->name);
    ck_assert_int_le(text_width(twist_of(day)->motto), 40);
    Bot bot = {.script = SCRIPT_AUTOPILOT};
    Run run = {.source = bot_source(&bot)};
    LevelSet set = challenge_of(day);
    set.daily = false;
    run_begin(&run, set, player_new(set.seed, NORMAL, 0));
    ck_assert_int_eq(run.game->rules.points_percent, twist_of(day)->rules.points_percent);
    while (simulate_level(&run, &bot).cleared && !run_is_over(&run))
        run_next_level(&run);
    ck_assert_int_eq(run.game->phase, PHASE_CLEARED);

    Recording recording;
    Error error;
    ck_assert(recording_read(&recording, bytes_copy(run_recording(&run)), &error));
    Category *category = &recording.heading.category;
    for (Day claimed = day; claimed <= day + 1; claimed++) {
        memcpy(category->day, day_date(claimed).text, DATE_SIZE);
        memcpy(recording.heading.table, category_label(category).text, LABEL_SIZE);
        ck_assert_int_eq(recording_is_genuine(&recording, &error), claimed == day);
    }
    recording_destroy(&recording);
    run_end(&run);
}
END_TEST

TEST(a_streak_grows_by_a_try_each_day_and_ends_with_a_day_missed)
{
    const ClubFolder *club = &venue_open(TWO_LEVELS)->club;
    FileError failure;
    for (Day day = MONDAY; day < MONDAY + 3; day++) {
        ck_assert(day_is_open(club, ANN, day) && day_take_try(club, ANN, day, &failure));
        ck_assert(!day_is_open(club, ANN, day) && !day_take_try(club, ANN, day, &failure));
    }
    ck_assert(!day_take_try(club, ANN, MONDAY, &failure) &&
              !day_take_try(club, 0, MONDAY, &failure));
    ck_assert_int_eq(day_streak(club, ANN, MONDAY + 3), 3);
    ck_assert_int_eq(day_streak(club, ANN, MONDAY + 4), 0);
    ck_assert(day_take_try(club, ANN, MONDAY + 4, &failure));
    ck_assert_int_eq(day_streak(club, ANN, MONDAY + 4), 1);
}
END_TEST

TEST(of_many_logins_at_once_one_has_the_first_try)
{
    const ClubFolder *club = &venue_open(TWO_LEVELS)->club;
    int gate[2];
    ck_assert_int_eq(pipe(gate), 0);
    for (int i = 0; i < 16; i++) {
        if (fork() == 0) {
            close(gate[1]);
            _exit(read(gate[0], &(char){0}, 1) == 0 &&
                  day_take_try(club, ANN, MONDAY, &(FileError){0}));
        }
    }
    close(gate[1]);
    int firsts = 0;
    for (int status = 0; wait(&status) > 0;)
        firsts += WEXITSTATUS(status);
    ck_assert_int_eq(firsts, 1);

    /* A login that looked before the winner wrote would go on to this write. */
    FileError failure;
    ck_assert(!board_put(board_of(club, BOARD_TRIES, ANN), (BoardEntry){0, 1, MONDAY}, slice_of(""),
                         WRITE_FIRST, &failure));
    ck_assert(!file_error_found(&failure));
}
END_TEST

static void put_points(const ClubFolder *club, PlayerId player, Day day, int points)
{
    ck_assert(day_take_try(club, player, day, &(FileError){0}));
    ck_assert(board_put(board_of(club, BOARD_DAY, (uint64_t)day),
                        (BoardEntry){player, (uint64_t)points, 1}, slice_of(""), WRITE_QUICK,
                        &(FileError){0}));
}

TEST(the_best_four_days_from_monday_to_sunday_make_the_week)
{
    Venue *venue = venue_open(TWO_LEVELS);
    static const int POINTS[] = {9000, 10, 50, 30, 30, 40, 0, 30, 9000}; /* Sunday to Monday */
    for (int i = 0; i < COUNT_OF(POINTS); i++)
        put_points(&venue->club, ANN, MONDAY - 1 + i, POINTS[i]);
    put_points(&venue->club, BOB, MONDAY + 2, 151);
    const Week week = week_of(&venue->club, &venue->roster, ANN, MONDAY + 3);
    ck_assert_int_eq(week_total(&week), 150);
    const Entries totals = week_list(&venue->club, &venue->roster, MONDAY + 6);
    ck_assert(totals.count == 2 && totals.list[0].id == BOB && totals.list[1].value == 150);
    free(totals.list);
}
END_TEST

TEST(old_days_are_dropped)
{
    const ClubFolder *club = &venue_open(TWO_LEVELS)->club;
    put_points(club, ANN, MONDAY, 1);
    put_points(club, ANN, MONDAY + 1, 1);
    put_points(club, BOB, MONDAY + KEPT_DAYS, 1);
    ck_assert_str_eq(shell("cd club/tables-1; echo day-*").out.text, "day-20459 day-20486\n");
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
