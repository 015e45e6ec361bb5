#include "run/autosave.h"
#include "run/recording/playback.h"
#include "script.h"
#include "store/kept_recordings.h"

#include <stdlib.h>

#define SAVES ".local/state/breakout/saves/"

/* One process of a player. */
typedef struct Login {
    Profile *profile;
    Script script;
    Run run;
    Autosave autosave;
} Login;

/* These outlast a test, so that a login can be left as a kill leaves it. */
static Login first, second, third;

static void log_in(Login *login, Home home)
{
    login->profile = profile_open((ProfileSetup){.home = home, .name = "Ann"});
    login->run.source = script_source(&login->script);
    saved_games_enter_late_scores(login->profile);
}

static void play(Login *login, int ticks)
{
    Run *run = &login->run;
    for (int i = 0; i < ticks && !login->autosave.lost && !run_is_over(run); i++) {
        if (run_level_is_done(run)) {
            run_next_level(run);
            autosave_reach_level(&login->autosave);
        }
        run_tick(run);
        autosave_tick(&login->autosave);
    }
}

static void begin(Login *login, const char *levels, int level_index, int seconds)
{
    begin_levels(&login->run, levels, level_index, 3);
    login->autosave = autosave_begin(&login->run, login->profile);
    play(login, SECONDS(seconds));
}

static void leave(Login *login)
{
    autosave_end(&login->autosave);
    run_end(&login->run);
    login->run.source = script_source(&login->script);
}

static int count_saves(Login *login)
{
    SaveList saves = saved_games_list(login->profile);
    const int count = saves.count;
    save_list_destroy(&saves);
    return count;
}

static void continue_latest(Login *login)
{
    SaveList saves = saved_games_list(login->profile);
    ck_assert_int_gt(saves.count, 0);
    ck_assert(
        autosave_continue(&login->autosave, &login->run, login->profile, saves.games[0].file));
    save_list_destroy(&saves);
}

static void assert_recording_reproduces(Slice text, int64_t score)
{
    Playback playback = {0};
    ck_assert(recording_read(&playback.recording, bytes_copy(text), &(Error){0}));
    playback_begin(&playback, 0);
    ck_assert_msg(playback_finish(&playback), "%s", playback.error.cause);
    ck_assert_int_eq(playback.run.game->player.score, score);
    playback_destroy(&playback);
}

static const struct {
    const char *levels;
    int level_index, seconds;
} PLACES[] = {{"campaign", 7, 100},
              {"campaign", 19, 20},
              {"endless", 0, 40},
              {"./set", 0, 20},
              {"./picture", 0, 5}};

TEST_EACH(a_game_comes_back_exactly_and_plays_on_as_if_never_left, 2 * COUNT_OF(PLACES))
{
    shell("cd \"$SOURCE/tests/samples\"; cp every-character.lbreakout ~/set; cp escapes.txt "
          "~/picture");
    const int place = _i / 2;
    log_in(&first, _i % 2 ? HOME_MEMORY : HOME_XDG);
    begin(&first, PLACES[place].levels, PLACES[place].level_index, PLACES[place].seconds);
    second.run.source = script_source(&second.script);
    begin_levels(&second.run, PLACES[place].levels, PLACES[place].level_index, 3);
    play_on(&second.run, SECONDS(PLACES[place].seconds));

    leave(&first);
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
    begin(&first, "classic", 0, 20);
    play(&first, 10);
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
    begin(&first, "classic", 0, 0);
    const int lives = first.run.game->player.lives;
    while (first.run.game->player.lives > lives - 2)
        play(&first, 1);
    log_in(&second, HOME_XDG);
    continue_latest(&second);
    ck_assert_int_eq(second.run.game->player.lives, lives - 2);
}
END_TEST

TEST_EACH(a_game_continued_elsewhere_is_neither_played_on_nor_written_over, 2)
{
    log_in(&first, HOME_XDG);
    begin(&first, "campaign", 1, 10);
    log_in(&second, HOME_XDG);
    continue_latest(&second);
    play(&second, SECONDS(100));
    const uint32_t newer = game_checksum(second.run.game);
    leave(&second);

    play(&first, _i * SECONDS(5));
    ck_assert_int_lt(first.run.recorder.ticks, SECONDS(11));
    leave(&first);
    log_in(&third, HOME_XDG);
    ck_assert_int_eq(count_saves(&third), 1);
    continue_latest(&third);
    ck_assert_uint_eq(game_checksum(third.run.game), newer);
}
END_TEST

TEST(a_late_hang_up_does_not_make_an_older_game_the_latest)
{
    log_in(&first, HOME_XDG);
    begin(&first, "classic", 0, 5);
    autosave_store(&first.autosave);
    shell("touch -t 202001010000 " SAVES "*");
    log_in(&second, HOME_XDG);
    begin(&second, "endless", 0, 5);
    leave(&second);
    shell("touch -t 202101010000 " SAVES "endless*");
    leave(&first);
    continue_latest(&second);
    ck_assert_str_eq(second.run.set.name, "endless");
}
END_TEST

TEST(a_game_left_before_its_first_serve_leaves_nothing)
{
    log_in(&first, HOME_XDG);
    begin(&first, "classic", 0, 0);
    leave(&first);
    ck_assert_int_ne(shell("ls .local").status, 0);
}
END_TEST

static int saves_after(const char *levels, int level_index, int seconds)
{
    begin(&first, levels, level_index, seconds);
    leave(&first);
    return count_saves(&first);
}

TEST(a_new_game_replaces_no_game_that_is_further_on_or_unreadable)
{
    put_file(SAVES "classic-1", "breakout save 9\n");
    log_in(&first, HOME_XDG);
    ck_assert_int_eq(saves_after("classic", 5, 2), 1);
    ck_assert_int_eq(saves_after("endless", 0, 2), 2);
    ck_assert_int_eq(saves_after("classic", 0, 2), 3);
    ck_assert_int_eq(saves_after("classic", 0, 20), 3);
    ck_assert_int_eq(saves_after("classic", 0, 2), 4);
    ASSERT_CONTAINS(first.profile->warnings[0].error.cause, "version 9");
    ck_assert(strcmp(get_file(SAVES "classic-1").text, "breakout save 9\n") == 0);
}
END_TEST

TEST(a_new_game_replaces_no_game_of_other_levels_with_the_same_name)
{
    log_in(&first, HOME_XDG);
    put_file("picture", "one");
    ck_assert_int_eq(saves_after("./picture", 0, 1), 1);
    ck_assert_int_eq(saves_after("./picture", 0, 1), 1);
    put_file("picture", "two");
    ck_assert_int_eq(saves_after("./picture", 0, 1), 2);
}
END_TEST

TEST(a_recording_that_is_behind_its_saved_game_costs_no_points)
{
    log_in(&first, HOME_XDG);
    begin(&first, "classic", 0, 2);
    shell("cp " SAVES "classic-1.recording early");
    play(&first, SECONDS(18));
    const int64_t score = first.run.game->player.score;
    leave(&first);
    shell("cp early " SAVES "classic-1.recording");
    continue_latest(&first);
    ck_assert_int_eq(first.run.game->player.score, score);
    ck_assert_int_eq(first.profile->warning_count, 1);
}
END_TEST

TEST_EACH(without_a_good_recording_the_game_goes_on_from_its_snapshot, 2)
{
    log_in(&first, HOME_XDG);
    begin(&first, "classic", 0, 20);
    const int64_t score = first.run.game->player.score;
    const int bricks = first.run.game->bricks.target_count;
    leave(&first);
    shell(_i ? "sed -i 's/=$/0=/' " SAVES "*.recording" : "rm " SAVES "*.recording");
    continue_latest(&first);
    ck_assert(first.run.game->player.score == score &&
              first.run.game->bricks.target_count == bricks);
    ck_assert_int_eq(first.run.game->phase, PHASE_SERVING);
    ck_assert_int_eq(first.profile->warning_count, _i);
    play(&first, SECONDS(5));
    assert_recording_reproduces(run_recording(&first.run), first.run.game->player.score);
}
END_TEST

static const struct {
    const char *name;
    int64_t score;
} KEPT_SAVES[] = {{"version-1", 1234}, {"version-1-built-in", 98000}, {"version-2", 4321}};

TEST_EACH(each_kept_saved_game_is_continued_and_saved_again, COUNT_OF(KEPT_SAVES))
{
    shell("mkdir -p " SAVES "; cp \"$SOURCE/tests/samples/%s.save\" " SAVES "a-1",
          KEPT_SAVES[_i].name);
    log_in(&first, HOME_XDG);
    for (int i = 0; i < 2; i++) {
        continue_latest(&first);
        ck_assert_int_eq(first.run.game->player.score, KEPT_SAVES[_i].score);
        leave(&first);
    }
    ck_assert_int_eq(first.profile->warning_count, 0);
}
END_TEST

TEST(a_saved_game_that_is_cut_short_anywhere_is_refused)
{
    const Text text = get_file(source_file("tests/samples/version-2.save").text);
    Save save;
    for (size_t length = 0; length < strlen(text.text) - 1; length++)
        ck_assert_msg(!save_parse(&save, (Slice){text.text, length}, &(Error){0}), "%zu", length);
    ck_assert(save_parse(&save, slice_of(text.text), &(Error){0}) && save.set.level_count == 2);
    save_destroy(&save);
}
END_TEST

static int64_t win_a_game(Login *login)
{
    put_file("one", "breakout pack 1\nheight: 12\nscale: 26\nlevel: A\n|r--|\n");
    begin(login, "./one", 0, 20);
    const int64_t score = login->run.game->player.score;
    ck_assert(run_is_over(&login->run) && score > 0);
    leave(login);
    return score;
}

TEST_EACH(a_score_is_entered_once_with_its_recording_even_if_late, 2)
{
    shell("mkdir -p .local/state/breakout/%s", _i ? "scores" : "");
    log_in(&first, HOME_XDG);
    const int64_t points = win_a_game(&first);
    ck_assert_int_eq(first.profile->warning_count > 0, _i);
    ck_assert_int_eq(count_saves(&first), 0);
    shell("rmdir .local/state/breakout/scores");
    log_in(&second, HOME_XDG);
    log_in(&third, HOME_XDG);

    Scores scores = profile_scores(third.profile);
    ck_assert(scores.count == 1 && scores.list->points == points);
    ck_assert_str_eq(scores.list->name, "Ann");
    ck_assert(shell("ls " SAVES).out.text[0] == '\0');
    for (int last = 0; last < 2; last++) {
        Bytes text;
        ck_assert(
            recording_load_kept(third.profile, last ? NULL : scores.list, &text, &(FileError){0}));
        assert_recording_reproduces(bytes_slice(text), points);
        free(text.data);
    }
    scores_destroy(&scores);
}
END_TEST

/* Returns whether the game's recording was kept. */
static bool enter_score(const char *name, int points, Score *score)
{
    const SaveHeading heading = {.category = {"classic", NORMAL, .first_level = 1},
                                 .player.score = points};
    first.profile->setup.name = name;
    *score = profile_score_for(first.profile, &heading.category, &heading.player);
    ck_assert(saved_game_enter_score(first.profile, &heading, slice_of("recording")));
    return recording_is_kept(first.profile, score);
}

TEST(a_recording_is_kept_only_while_its_score_is_in_the_table)
{
    log_in(&first, HOME_XDG);
    Score lowest;
    Score other;
    ck_assert(enter_score("Ann", 1, &lowest));
    for (int points = 2; points <= TOP_SCORES; points++)
        ck_assert(enter_score("Ann", points, &other));
    ck_assert(!enter_score("Bob", 1, &other)); /* in a tie, the earlier score stays */
    ck_assert(recording_is_kept(first.profile, &lowest));
    ck_assert(enter_score("Bob", 2, &other));
    ck_assert(!recording_is_kept(first.profile, &lowest));
}
END_TEST

TEST(only_the_latest_recordings_are_kept)
{
    log_in(&first, HOME_XDG);
    Score score = {.points = 1};
    recording_keep(first.profile, &score, slice_of("oldest"));
    shell("cd .local/state/breakout/recordings; touch -t 202001010000 *; for i in $(seq 99); do : "
          ">score-$i; done");
    ck_assert(recording_is_kept(first.profile, &score));
    recording_keep(first.profile, &(Score){.points = 2}, slice_of("latest"));
    ck_assert(!recording_is_kept(first.profile, &score) &&
              recording_is_kept(first.profile, &(Score){.points = 2}));
    ck_assert(strcmp(shell("ls .local/state/breakout/recordings | wc -l").out.text, "100\n") == 0);
}
END_TEST
