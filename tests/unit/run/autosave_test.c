/* Saving a game as it is played, and continuing it. */
#include "login.h"

static Login first, second, third;

static const struct {
    const char *levels;
    int level_index, seconds;
} PLACES[] = {{"campaign", 7, 100},
              {"campaign", 19, 20},
              {"endless", 0, 40},
              {"./set", 0, 8},
              {"./picture", 0, 5}};

TEST_EACH(a_game_comes_back_exactly_and_plays_on_as_if_never_left, 2 * COUNT_OF(PLACES))
{
    shell("cd \"$SOURCE/tests/samples\"; cp every-character.lbreakout ~/set; cp escapes.txt "
          "~/picture");
    const int place = _i / 2;
    log_in(&first, _i % 2 ? HOME_MEMORY : HOME_XDG);
    login_begin(&first, PLACES[place].levels, PLACES[place].level_index, PLACES[place].seconds);
    second.run.source = script_source(&second.script);
    begin_levels(&second.run, PLACES[place].levels, PLACES[place].level_index, 3);
    play_on(&second.run, SECONDS(PLACES[place].seconds));

    login_leave(&first);
    shell("rm set picture");
    continue_latest(&first);
    ck_assert_int_eq(first.profile->warning_count, 0);
    for (int i = 0; i < 2; i++) {
        ck_assert_uint_eq(game_checksum(first.run.game), game_checksum(second.run.game));
        play_on(&first.run, SECONDS(5));
        play_on(&second.run, SECONDS(5));
    }
    assert_recording_reproduces(run_recording(&first.run), second.run.game->player.score);
    ck_assert_int_eq(shell("ls .local").status == 0, _i % 2 == 0);
}
END_TEST

TEST(a_kill_costs_under_a_second)
{
    log_in(&first, HOME_XDG);
    login_begin(&first, "classic", 0, 20);
    login_play(&first, 10);
    log_in(&second, HOME_XDG);
    continue_latest(&second);
    ASSERT_BETWEEN(first.run.recorder.ticks - second.run.recorder.ticks, 1, SECONDS(1) / 4);
    ck_assert_int_eq(second.run.game->phase, PHASE_PLAYING);
}
END_TEST

static Input keep_left(void *context, Run *run)
{
    (void)context;
    (void)run;
    return (Input){.serve = true, .steer = -FULL_STEER};
}

TEST(a_kill_cannot_take_back_a_lost_life)
{
    log_in(&first, HOME_XDG);
    first.run.source.take_input = keep_left;
    login_begin(&first, "classic", 0, 0);
    const int lives = first.run.game->player.lives;
    while (first.run.game->player.lives > lives - 2)
        login_play(&first, 1);
    log_in(&second, HOME_XDG);
    continue_latest(&second);
    ck_assert_int_eq(second.run.game->player.lives, lives - 2);
}
END_TEST

TEST_EACH(a_game_continued_elsewhere_is_neither_played_on_nor_written_over, 2)
{
    log_in(&first, HOME_XDG);
    login_begin(&first, "campaign", 1, 10);
    log_in(&second, HOME_XDG);
    continue_latest(&second);
    login_play(&second, SECONDS(100));
    const uint32_t newer = game_checksum(second.run.game);
    login_leave(&second);

    login_play(&first, _i * SECONDS(5));
    ck_assert_int_lt(first.run.recorder.ticks, SECONDS(11));
    login_leave(&first);
    log_in(&third, HOME_XDG);
    ck_assert_int_eq(count_saves(&third), 1);
    continue_latest(&third);
    ck_assert_uint_eq(game_checksum(third.run.game), newer);
}
END_TEST

TEST(a_late_hang_up_does_not_make_an_older_game_the_latest)
{
    log_in(&first, HOME_XDG);
    login_begin(&first, "classic", 0, 5);
    autosave_store(&first.autosave);
    log_in(&second, HOME_XDG);
    login_begin(&second, "endless", 0, 5);
    login_leave(&second);
    login_leave(&first);
    continue_latest(&second);
    ck_assert_str_eq(second.run.set.name, "endless");
}
END_TEST

TEST(a_game_left_before_its_first_serve_leaves_nothing)
{
    log_in(&first, HOME_XDG);
    login_begin(&first, "classic", 0, 0);
    login_leave(&first);
    ck_assert_int_ne(shell("ls .local").status, 0);
}
END_TEST

TEST(a_new_game_replaces_no_game_that_is_further_on_or_unreadable)
{
    put_file(SAVES "classic-1", "breakout save 9\n");
    log_in(&first, HOME_XDG);
    ck_assert_int_eq(saves_after(&first, "classic", 5, 2), 1);
    ck_assert_int_eq(saves_after(&first, "endless", 0, 2), 2);
    ck_assert_int_eq(saves_after(&first, "classic", 0, 2), 3);
    ck_assert_int_eq(saves_after(&first, "classic", 0, 20), 3);
    ck_assert_int_eq(saves_after(&first, "classic", 0, 2), 4);
    ASSERT_CONTAINS(first.profile->warnings[0].error.cause, "version 9");
    ck_assert(strcmp(get_file(SAVES "classic-1").text, "breakout save 9\n") == 0);
}
END_TEST

TEST(a_new_game_replaces_no_game_of_other_levels_with_the_same_name)
{
    log_in(&first, HOME_XDG);
    put_file("picture", "one");
    ck_assert_int_eq(saves_after(&first, "./picture", 0, 1), 1);
    ck_assert_int_eq(saves_after(&first, "./picture", 0, 1), 1);
    put_file("picture", "two");
    ck_assert_int_eq(saves_after(&first, "./picture", 0, 1), 2);
}
END_TEST

TEST(the_recording_of_a_deleted_save_is_removed)
{
    log_in(&first, HOME_XDG);
    saves_after(&first, "classic", 0, 2);
    shell("rm " SAVES "classic-1");
    log_in(&second, HOME_XDG);
    ck_assert(shell("ls " SAVES).out.text[0] == '\0');
}
END_TEST

TEST(copying_the_files_of_a_killed_game_does_not_make_it_seem_worthless)
{
    log_in(&first, HOME_XDG);
    login_begin(&first, "classic", 0, 20);
    save_slot_close(&first.autosave.slot);
    shell("touch " SAVES "*.recording " SAVES "classic-1");
    log_in(&second, HOME_XDG);
    login_begin(&second, "classic", 0, 1);
    login_leave(&second);
    ck_assert_int_eq(count_saves(&second), 2);
}
END_TEST
