#include "run/autosave.h"
#include "run/recording/playback.h"
#include "run/result.h"
#include "script.h"
#include "store/ascents.h"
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
    autosave_settle(login->profile);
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
              {"./set", 0, 8},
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
    log_in(&second, HOME_XDG);
    begin(&second, "endless", 0, 5);
    leave(&second);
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

static bool is_set_aside(const char *copy, const char *file)
{
    return shell("cmp %s " SAVES "%s.aside-1", copy, file).status == 0;
}

TEST(a_recording_that_does_not_reproduce_is_set_aside)
{
    log_in(&first, HOME_XDG);
    saves_after("classic", 0, 5);
    shell("sed -i 's/=$/0=/' " SAVES "*.recording; cp " SAVES "*.recording damaged");
    continue_latest(&first);
    leave(&first);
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
    begin(&first, "classic", 0, 0);
    first.run.played = true;
    first.run.source.take_input = wait_to_serve;
    while (first.run.recorder.on)
        run_tick(&first.run);
    leave(&first);
    shell("cp " SAVES "*.recording full");
    continue_latest(&first);
    leave(&first);
    ck_assert(is_set_aside("full", "classic-1.recording"));
    ASSERT_CONTAINS(first.profile->warnings[0].error.cause, "the recording is full");
}
END_TEST

TEST_EACH(a_save_that_is_cut_short_is_rebuilt_or_set_aside, 2)
{
    put_file("picture", "some words to break");
    log_in(&first, HOME_XDG);
    begin(&first, _i ? "./picture" : "classic", 0, 4);
    const uint32_t checksum = game_checksum(first.run.game);
    leave(&first);
    shell("truncate -s -20 " SAVES "*-1; cp " SAVES "*-1 cut");
    log_in(&second, HOME_XDG);
    const char *file = _i ? "picture-1" : "classic-1";
    ck_assert_int_eq(autosave_continue(&second.autosave, &second.run, second.profile, file), !_i);
    ck_assert(is_set_aside("cut", file) && count_saves(&second) == !_i);
    ck_assert(_i || game_checksum(second.run.game) == checksum);
}
END_TEST

TEST(the_recording_of_a_deleted_save_is_removed)
{
    log_in(&first, HOME_XDG);
    saves_after("classic", 0, 2);
    shell("rm " SAVES "classic-1");
    log_in(&second, HOME_XDG);
    ck_assert(shell("ls " SAVES).out.text[0] == '\0');
}
END_TEST

TEST(copying_the_files_of_a_killed_game_does_not_make_it_seem_worthless)
{
    log_in(&first, HOME_XDG);
    begin(&first, "classic", 0, 20);
    save_slot_close(&first.autosave.slot);
    shell("touch " SAVES "*.recording " SAVES "classic-1");
    log_in(&second, HOME_XDG);
    begin(&second, "classic", 0, 1);
    leave(&second);
    ck_assert_int_eq(count_saves(&second), 2);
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
        leave(&first);
    }
    ck_assert_int_eq(first.profile->warning_count, 0);
}
END_TEST

TEST(the_samples_of_version_2_open_whole)
{
    shell("mkdir -p " SAVES "; for kind in results ascents; do "
          "cp \"$SOURCE/tests/samples/version-2.$kind\" " SAVES "../$kind; done");
    log_in(&first, HOME_XDG);
    const Results results = results_load(first.profile);
    const Totals totals = results_total(results);
    ck_assert(totals.levels_cleared == 3 && totals.games_lost == 1 && totals.points == 2190);
    ck_assert(profile_ascents(first.profile).played == 1 && first.profile->warning_count == 0);
    const Text recording = get_file(source_file("tests/samples/version-2.recording").text);
    assert_recording_reproduces(slice_of(recording.text), 390);
    free(results.list);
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

    Scores scores = scores_load(third.profile, false);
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

static int count_scores_in(const char *file)
{
    Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG, .score_file = file});
    autosave_settle(profile);
    Scores scores = scores_load(profile, false);
    const int count = scores.count;
    scores_destroy(&scores);
    profile_close(profile);
    return count;
}

TEST(a_score_that_a_club_could_not_take_waits_for_that_club)
{
    shell("mkdir -p club/scores");
    log_in(&first, HOME_XDG);
    first.profile->setup.score_file = "club/scores";
    win_a_game(&first);
    shell("rmdir club/scores");
    ck_assert_int_eq(count_scores_in(NULL), 0);
    ck_assert_int_eq(count_scores_in("./club/scores"), 1);
    ck_assert(shell("ls " SAVES).out.text[0] == '\0');
}
END_TEST

static const char *const MISLEADING_NAMES[] = {
    "ascent tier 6", "daily 2030-01-01", "drills (practice)", "campaign (slow)", "versus",
};

TEST_EACH(no_name_of_a_file_makes_a_game_built_in_or_assisted, COUNT_OF(MISLEADING_NAMES))
{
    Path file;
    path_format(&file, "./%s.pack", MISLEADING_NAMES[_i]);
    put_file(file.text, "breakout pack 1\nname: Ascent\nlevel: A\nat 0 17 78: red\n");
    log_in(&first, HOME_XDG);
    begin(&first, file.text, 0, 20);
    ck_assert(run_is_over(&first.run) && !first.run.game->rules.unlimited_balls);
    leave(&first);
    Scores scores = scores_load(first.profile, false);
    const Category *category = &scores.list->category;
    ck_assert(!category->built_in && category->kind == GAME_OF_LEVELS && category->tier == 0);
    ck_assert(!category->day[0] && category->assist == ASSIST_NONE);
    const Line label = category_label(category);
    ASSERT_CONTAINS(label.text, " (file)");
    scores_destroy(&scores);
}
END_TEST

/* Returns whether the game's recording was kept. */
static bool enter_score(const char *name, int points, Score *score)
{
    const SaveHeading heading = {.category = {"classic", NORMAL, .first_level = 1},
                                 .player.score = points,
                                 .game = unique_number()};
    first.profile->setup.name = name;
    *score = (Score){.game = heading.game};
    ck_assert(store_earnings(first.profile, &heading, NULL, slice_of("recording")));
    return recording_is_kept(first.profile, score);
}

TEST(a_recording_is_kept_only_while_its_score_is_in_the_top_ten_or_its_players_best)
{
    log_in(&first, HOME_XDG);
    Score lowest;
    Score other;
    ck_assert(enter_score("Ann", 1, &lowest));
    for (int points = 2; points <= TOP_SCORES; points++)
        ck_assert(enter_score("Ann", points, &other));
    Score bobs_best;
    ck_assert(enter_score("Bob", 1, &bobs_best));
    ck_assert(!enter_score("Bob", 1, &other)); /* in a tie, the earlier score stays */
    ck_assert(recording_is_kept(first.profile, &lowest));
    ck_assert(enter_score("Bob", 2, &other));
    ck_assert(!recording_is_kept(first.profile, &lowest));
    ck_assert(!recording_is_kept(first.profile, &bobs_best));
}
END_TEST

TEST(only_the_latest_recordings_are_kept)
{
    log_in(&first, HOME_XDG);
    Score score = {.game = 1};
    recording_keep(first.profile, &score, slice_of("oldest"));
    shell("cd .local/state/breakout/recordings; touch -t 202001010000 *; for i in $(seq 99); do : "
          ">score-$i; done");
    ck_assert(recording_is_kept(first.profile, &score));
    recording_keep(first.profile, &(Score){.game = 2}, slice_of("latest"));
    ck_assert(!recording_is_kept(first.profile, &score) &&
              recording_is_kept(first.profile, &(Score){.game = 2}));
    ck_assert(strcmp(shell("ls .local/state/breakout/recordings | wc -l").out.text, "100\n") == 0);
}
END_TEST
