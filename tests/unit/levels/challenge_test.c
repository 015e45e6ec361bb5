/* The daily challenge's dates and walls. */
#include "levels/challenge.h"

#include "levels/library.h"
#include "run/race.h"
#include "run/recording/verify.h"
#include "run/simulation.h"
#include "support/test.h"

enum { MONDAY = 20458 }; /* 5 January 2026 */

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
