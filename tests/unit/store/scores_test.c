#include "store/scores.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#define STATE ".local/state/breakout/"

static FileError failure;

static Score score_of(int points)
{
    const Category classic = {"classic", NORMAL, .first_level = 1, .built_in = true};
    return (Score){classic, points, 1, "name", "2026-01-01", .game = unique_number()};
}

/* These set `failure` to the first warning. */
static bool enter(Score score, const char *file)
{
    Profile *profile = profile_open((ProfileSetup){.home = HOME_MEMORY, .score_file = file});
    scores_enter(profile, score);
    const bool entered = profile->pending_count == 0;
    failure = profile->warnings[0];
    profile_close(profile);
    return entered;
}

static Scores load(const char *file)
{
    Profile *profile = profile_open((ProfileSetup){.home = HOME_MEMORY, .score_file = file});
    const Scores scores = scores_load(profile, false);
    failure = profile->warnings[0];
    profile_close(profile);
    return scores;
}

static bool record(int points)
{
    return enter(score_of(points), NULL);
}

static int count_scores(void)
{
    Scores scores = load(NULL);
    const int count = scores.count;
    scores_destroy(&scores);
    return count;
}

static Category old_classic(Difficulty difficulty, int first_level)
{
    return (Category){"classic", difficulty, first_level, .built_in = true, .old_scoring = true};
}

static int count_table(const Scores *scores, Category category)
{
    return scores_table(scores, &category).count;
}

TEST(the_scores_of_version_1_open_whole)
{
    put_file(STATE "scores", get_sample("version-1.scores").text);
    Scores scores = load(NULL);
    ck_assert(!file_error_found(&failure) && scores.count == 3);
    const Category classic = old_classic(NORMAL, 1);
    const Score *best = scores_table(&scores, &classic).list;
    ck_assert(best->points == 4500 && best->level == 2);
    ck_assert_str_eq(best->name, "Zoë 字");
    ck_assert_str_eq(best->date, "2026-01-03");
    scores_destroy(&scores);
}
END_TEST

TEST(a_table_holds_the_best_ten_of_its_own_category)
{
    FILE *stream = fopen("scores", "w");
    for (int i = 1; i <= 3000; i++)
        fprintf(stream, "%d\tclassic\tnormal\t%d\t1\tn\t2026-01-01\n", i * 7 % 3001, 1 + i % 2);
    fclose(stream);
    Scores scores = load("scores");
    ck_assert_int_eq(scores.count, 20);
    ck_assert_int_eq(scores.list[0].points > scores.list[10].points ? scores.list[0].points
                                                                    : scores.list[10].points,
                     3000);
    ck_assert_int_eq(count_table(&scores, old_classic(NORMAL, 2)), 10);
    ck_assert_int_eq(count_table(&scores, old_classic(HARD, 1)), 0);
    scores_destroy(&scores);
}
END_TEST

TEST(a_hundred_games_ending_at_once_are_all_recorded)
{
    int gate[2];
    file_make_folders(STATE);
    ck_assert(pipe(gate) == 0);
    for (int i = 0; i < 100; i++) {
        if (fork() != 0)
            continue;
        Score score = score_of(1 + i);
        score.category.first_level = 1 + i;
        close(gate[1]);
        _exit(read(gate[0], gate, 1) != 0 || !enter(score, NULL));
    }
    close(gate[1]);
    for (int status = 0; wait(&status) > 0;)
        ck_assert_int_eq(status, 0);
    ck_assert_int_eq(count_scores(), 100);
    ck_assert(!file_error_found(&failure));
}
END_TEST

TEST(a_line_cut_at_any_byte_is_passed_over_and_kept_and_spoils_no_other)
{
    const char *line = "77\tclassic\tnormal\t1\t1\tname\t2026-01-11";
    for (size_t length = 1; length < strlen(line); length++) {
        Text text;
        snprintf(text.text, sizeof text.text, "breakout scores 1\n%s\n%.*s", line, (int)length,
                 line);
        put_file(STATE "scores", text.text);
        ck_assert(record(5));
        ck_assert_int_eq(count_scores(), 2);
        ck_assert_int_eq(failure.error.line, 3);
        ck_assert(slice_starts(slice_of(get_file(STATE "scores").text), text.text));
    }
}
END_TEST

TEST(a_stuck_lock_holds_nobody_up)
{
    ck_assert(record(1));
    ck_assert(lockf(open(STATE "scores", O_RDWR), F_LOCK, 0) == 0);
    if (fork() == 0)
        _exit(!record(2));
    wait(NULL);
    ck_assert_int_eq(count_scores(), 2);
}
END_TEST

TEST(a_name_stays_text_in_the_file_and_out_of_it)
{
    Score score = score_of(1);
    strcpy(score.name, "a\tb\n\033[2J"); /* NOLINT(clang-analyzer-security.insecureAPI.strcpy) */
    ck_assert(enter(score, "scores"));
    shell("printf '2\\tp\\thard\\t1\\t1\\t\\033]0;x\\t2026-01-01\\n' >>scores");
    Scores scores = load("scores");
    ck_assert_str_eq(scores.list[0].name, "a b??[2J");
    ck_assert_str_eq(scores.list[1].name, "?]0;x");
    scores_destroy(&scores);
}
END_TEST

TEST(scores_from_a_later_release_are_never_written_to)
{
    put_file(STATE "scores", "breakout scores 3\n");
    ck_assert(!record(1));
    ASSERT_CONTAINS(failure.error.cause, "version 3");
    ck_assert(strcmp(get_file(STATE "scores").text, "breakout scores 3\n") == 0);
}
END_TEST

TEST(a_score_is_never_added_to_a_chosen_file_of_another_kind)
{
    put_file("chosen", "breakout pack 1\n");
    ck_assert(!enter(score_of(1), "chosen"));
    ASSERT_CONTAINS(failure.error.cause, "other than scores");
    ck_assert(strcmp(get_file("chosen").text, "breakout pack 1\n") == 0);
    put_file("chosen", "breakout sco");
    ck_assert(enter(score_of(1), "chosen"));
}
END_TEST

TEST_EACH(junk_before_the_first_line_of_scores_is_passed_over, 2)
{
    const char *file = _i ? "chosen" : NULL;
    ck_assert(enter(score_of(1), file));
    shell("sed -i '1i junk' %s", _i ? "chosen" : STATE "scores");
    ck_assert(enter(score_of(2), file));
    Scores scores = load(file);
    ck_assert(scores.count == 2 && failure.error.line == 1);
    scores_destroy(&scores);
}
END_TEST

TEST(a_game_is_entered_once_even_if_its_line_has_lost_its_newline)
{
    const Score score = score_of(1);
    ck_assert(enter(score, NULL));
    shell("truncate -s -1 " STATE "scores");
    ck_assert(enter(score, NULL) && record(2) && enter(score, NULL));
    ck_assert(count_scores() == 2 && !file_error_found(&failure));
}
END_TEST

static const Category ODD_CATEGORIES[] = {
    {"campaign", HARD, 2, .edition = 1},
    {"ascent tier 6 (slow)", NORMAL, 1, .assist = ASSIST_PRACTICE},
    {"notes 2026-01-02", EASY, 1, .edition = 1},
    {"x (scoring 9)", NORMAL, 1, .old_scoring = true},
    {"classic", NORMAL, 1, .built_in = true, .edition = 1, .team = 3},
};

TEST_EACH(a_score_keeps_its_category_in_a_line_that_earlier_releases_read, COUNT_OF(ODD_CATEGORIES))
{
    Score score = score_of(5);
    score.category = ODD_CATEGORIES[_i];
    ck_assert(enter(score, "scores"));
    Scores scores = load("scores");
    ck_assert_int_eq(count_table(&scores, score.category), 1);
    scores_destroy(&scores);
    const Result seen =
        shell("head -1 scores; tail -1 scores | cut -f1,7-; tail -1 scores | cut -f6 | cut -b-32");
    ck_assert_str_eq(seen.out.text,
                     "breakout scores 1\n5\t2026-01-01\nname                            \n");
}
END_TEST

TEST_EACH(a_line_whose_spaces_became_no_break_spaces_is_reported_as_damaged, 2)
{
    ck_assert(record(1) && record(2));
    shell("sed -i '2s/ /\u00A0/%s' " STATE "scores", _i ? "g" : "");
    ck_assert_int_eq(count_scores(), 1);
    ck_assert_int_eq(failure.error.line, 2);
}
END_TEST

TEST(scores_of_the_old_scoring_keep_a_table_of_their_own)
{
    put_file("scores", "breakout scores 1\n900\tclassic\tnormal\t1\t1\tOld\t2020-01-01\n");
    const Category category = {"classic", NORMAL, .first_level = 1, .built_in = true};
    Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG, .score_file = "scores"});
    ck_assert(scores_enter(profile, (Score){category, 5, 1, "New", "2030-01-01", .game = 1}));
    Scores scores = scores_load(profile, false);
    profile_close(profile);
    const Scores table = scores_table(&scores, &category);
    ck_assert(scores.count == 2 && table.count == 1 && table.list->points == 5);
    const Line headings[] = {scores_describe(&scores, &scores.list[0].category),
                             scores_describe(&scores, &scores.list[1].category)};
    ck_assert_str_eq(headings[0].text, "classic, normal, new scoring");
    ck_assert_str_eq(headings[1].text, "classic, normal");
    scores_destroy(&scores);
}
END_TEST
