/* What a finished game leaves in the profile: its score, its results and its recording. */
#include "login.h"
#include "run/result.h"
#include "store/ascents.h"
#include "store/kept_recordings.h"

#include <stdlib.h>

static Login first, second, third;

TEST(the_samples_of_version_2_open_whole)
{
    shell("mkdir -p " SAVES "; for kind in results ascents; do "
          "cp \"$SOURCE/tests/samples/version-2.$kind\" " SAVES "../$kind; done");
    log_in(&first, HOME_XDG);
    const Results results = results_load(first.profile);
    const Totals totals = results_total(results);
    ck_assert(totals.levels_cleared == 3 && totals.games_lost == 1 && totals.points == 2190);
    ck_assert(profile_ascents(first.profile).entries == 1 && first.profile->warning_count == 0);
    const Text recording = get_sample("version-2.recording");
    assert_recording_reproduces(slice_of(recording.text), 390);
    free(results.list);
}
END_TEST

static int64_t win_a_game(Login *login)
{
    put_file("one", "breakout pack 1\nheight: 12\nscale: 26\nlevel: A\n|r--|\n");
    login_begin(login, "./one", 0, 20);
    const int64_t score = login->run.game->player.score;
    ck_assert(run_is_over(&login->run) && score > 0);
    login_leave(login);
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
    login_begin(&first, file.text, 0, 20);
    ck_assert(run_is_over(&first.run) && !first.run.game->rules.unlimited_balls);
    login_leave(&first);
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
