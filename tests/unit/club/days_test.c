/* The daily challenge in a club: its tries, weeks and streaks. */
#include "club/records/days.h"

#include "racer.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MONDAY = 20458, ANN = 1, BOB = 2 }; /* 5 January 2026 */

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
