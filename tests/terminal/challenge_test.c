/* The daily challenge. The walls differ each day, so no test counts on what a serve scores. */
#include "levels/challenge.h"
#include "racing.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* A test that ran over midnight would meet two challenges. */
static void keep_clear_of_midnight(void)
{
    while (day_of_time(clock_wall_time() + PATIENCE) != challenge_today())
        sleep(1);
}

/* A table takes the points from its files' names. */
static void give_every_try(int points)
{
    const Result renamed = shell("cd club/tables-1/day-%d && for try in [0-9]*; do "
                                 "mv $try ${try%%%%-*}-%d-${try##*-} || exit; done",
                                 challenge_today(), points);
    ck_assert_int_eq(renamed.status, 0);
}

TEST(the_challenges_first_try_counts_even_when_it_is_killed_and_the_next_is_practice)
{
    keep_clear_of_midnight();
    start_in_club("ann", "challenge");
    see("Your first try counts.");
    quit();
    ASSERT_LACKS(rig->transcript, "Breakout challenge");

    start_in_club("ann", "challenge");
    see("Your first try counts.");
    serve();
    kill(rig->pid, SIGKILL);
    start_in_club("ann", "challenge");
    see("Practice: your first try is done.");
    serve();
    quit();
    see(" points, 1st of 1");
    start_in_club("ann", "");
    see("you are 1st of 1");
    see("1-day streak");
}
END_TEST

TEST(a_try_that_is_quit_counts_as_it_stands_and_takes_its_place_among_the_others)
{
    keep_clear_of_midnight();
    start_in_club("ann", "challenge");
    see("Your first try counts.");
    serve();
    type_and_see("q", "count as it stands");
    rig_type(rig, "y");
    ck_assert_int_eq(finish(), 0);
    const Day today = challenge_today();
    see(line_format("Breakout challenge %s: %s", day_date(today).text, twist_of(today)->name).text);
    const Result stored = shell("ls club/tables-1/day-%d | cut -d- -f2", today);
    see(line_format("\n%ld points, 1st of 1", strtol(stored.out.text, NULL, 10)).text);
    see("Streak 1 day.");
    give_every_try(1000000);

    start_in_club("bob", "challenge");
    see("Your first try counts.");
    type_and_see("\t", "ann");
    type_and_see("v", "once you have had your try");
    type_and_see(ESC, "space serves");
    serve();
    kill(rig->pid, SIGKILL);
    start_in_club("bob", "challenge");
    see("Practice: your first try is done.");
    type_and_see("\t", "points behind ann");
    see("You are 2nd of 2 today.");
    type_and_see(ESC, "space serves");
    give_every_try(7);
    type_and_see("\t", "You are level with ann.");
}
END_TEST
