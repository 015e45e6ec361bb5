/* Continuing a saved game that is damaged, or is from an earlier release. */
#include "login.h"

static Login first, second;

TEST(a_recording_that_is_behind_its_saved_game_costs_no_points)
{
    log_in(&first, HOME_XDG);
    login_begin(&first, "classic", 0, 2);
    shell("cp " SAVES "classic-1.recording early");
    login_play(&first, SECONDS(18));
    const int64_t score = first.run.game->player.score;
    login_leave(&first);
    shell("cp early " SAVES "classic-1.recording");
    continue_latest(&first);
    ck_assert_int_eq(first.run.game->player.score, score);
    ck_assert_int_eq(first.profile->warning_count, 1);
}
END_TEST

TEST_EACH(without_a_good_recording_the_game_goes_on_from_its_snapshot, 2)
{
    log_in(&first, HOME_XDG);
    login_begin(&first, "classic", 0, 20);
    const int64_t score = first.run.game->player.score;
    const int bricks = first.run.game->bricks.target_count;
    login_leave(&first);
    shell(_i ? "sed -i 's/=$/0=/' " SAVES "*.recording" : "rm " SAVES "*.recording");
    continue_latest(&first);
    ck_assert(first.run.game->player.score == score &&
              first.run.game->bricks.target_count == bricks);
    ck_assert_int_eq(first.run.game->phase, PHASE_SERVING);
    ck_assert_int_eq(first.profile->warning_count, _i);
    login_play(&first, SECONDS(5));
    assert_recording_reproduces(run_recording(&first.run), first.run.game->player.score);
}
END_TEST

static bool is_set_aside(const char *copy, const char *file)
{
    return shell("cmp %s " SAVES "%s.aside-1", copy, file).status == 0;
}

TEST(a_recording_that_does_not_reproduce_is_set_aside)
{
    log_in(&first, HOME_XDG);
    saves_after(&first, "classic", 0, 5);
    shell("sed -i 's/=$/0=/' " SAVES "*.recording; cp " SAVES "*.recording damaged");
    continue_latest(&first);
    login_leave(&first);
    ck_assert(is_set_aside("damaged", "classic-1.recording"));
    ASSERT_CONTAINS(first.profile->warnings[0].error.cause, "kept as classic-1.recording.aside-1");
}
END_TEST

static Input wait_to_serve(void *context, Run *run)
{
    (void)context;
    (void)run;
    return (Input){0};
}

TEST(a_recording_that_has_reached_its_limit_is_called_full_and_kept)
{
    log_in(&first, HOME_XDG);
    login_begin(&first, "classic", 0, 0);
    first.run.played = true;
    first.run.source.take_input = wait_to_serve;
    while (first.run.recorder.on)
        run_tick(&first.run);
    login_leave(&first);
    shell("cp " SAVES "*.recording full");
    continue_latest(&first);
    login_leave(&first);
    ck_assert(is_set_aside("full", "classic-1.recording"));
    ASSERT_CONTAINS(first.profile->warnings[0].error.cause, "the recording is full");
}
END_TEST

TEST_EACH(a_save_that_is_cut_short_is_rebuilt_or_set_aside, 2)
{
    put_file("picture", "some words to break");
    log_in(&first, HOME_XDG);
    login_begin(&first, _i ? "./picture" : "classic", 0, 4);
    const uint32_t checksum = game_checksum(first.run.game);
    login_leave(&first);
    shell("truncate -s -20 " SAVES "*-1; cp " SAVES "*-1 cut");
    log_in(&second, HOME_XDG);
    const char *file = _i ? "picture-1" : "classic-1";
    ck_assert_int_eq(autosave_continue(&second.autosave, &second.run, second.profile, file), !_i);
    ck_assert(is_set_aside("cut", file) && count_saves(&second) == !_i);
    ck_assert(_i || game_checksum(second.run.game) == checksum);
}
END_TEST

static const struct {
    const char *name;
    int64_t score;
} KEPT_SAVES[] = {
    {"version-1", 1234}, {"version-1-built-in", 98000}, {"version-2", 4321}, {"version-3", 390}};

TEST_EACH(each_kept_saved_game_is_continued_and_saved_again, COUNT_OF(KEPT_SAVES))
{
    shell("mkdir -p " SAVES "; cp \"$SOURCE/tests/samples/%s.save\" " SAVES "a-1",
          KEPT_SAVES[_i].name);
    log_in(&first, HOME_XDG);
    for (int i = 0; i < 2; i++) {
        continue_latest(&first);
        ck_assert_int_eq(first.run.game->player.score, KEPT_SAVES[_i].score);
        login_leave(&first);
    }
    ck_assert_int_eq(first.profile->warning_count, 0);
}
END_TEST
