#include "store/profile.h"
#include "store/progress.h"
#include "store/saves/saved_games.h"
#include "store/scores.h"
#include "store/settings.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define STATE ".local/state/breakout/"
#define SETTINGS_FILE ".config/breakout/settings"

static FileError failure;

static void install_sample(const char *sample, const char *path)
{
    put_file(path, shell("cat \"$SOURCE/tests/samples/%s\"", sample).out.text);
}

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

static bool parse_sample(Save *save, const char *sample)
{
    const Text text = shell("cat \"$SOURCE/tests/samples/%s\"", sample).out;
    return save_parse(save, slice_of(text.text), &failure.error);
}

/* As a full disk does, this lets a write stop part of the way. */
static void limit_files_to(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(the_samples_of_version_1_open_whole)
{
    install_sample("version-1.scores", STATE "scores");
    install_sample("version-1.progress", STATE "progress");
    install_sample("version-1.settings", SETTINGS_FILE);
    Scores scores = load(NULL);
    ck_assert(!file_error_found(&failure) && scores.count == 3);
    const Category classic = old_classic(NORMAL, 1);
    const Score *best = scores_table(&scores, &classic).list;
    ck_assert(best->points == 4500 && best->level == 2);
    ck_assert_str_eq(best->name, "Zoë 字");
    ck_assert_str_eq(best->date, "2026-01-03");
    scores_destroy(&scores);
    Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG});
    ck_assert_int_eq(profile_level_reached(profile, "campaign"), 12);
    profile_close(profile);
    Settings settings;
    ck_assert(settings_load(&settings, SETTINGS_FILE, &failure));
    const int expected[SETTING_COUNT] = {[SETTING_DIFFICULTY] = HARD,
                                         [SETTING_SPEED] = FULL_SPEED,
                                         [SETTING_CONTROL] = CONTROL_GLIDE,
                                         [SETTING_AIM_GUIDE] = ON,
                                         [SETTING_THEME] = 2,
                                         [SETTING_EFFECTS] = EFFECTS_REDUCED,
                                         [SETTING_BELL] = ON,
                                         [SETTING_WATCHERS] = ON,
                                         [SETTING_LEFT_KEY] = 'q',
                                         [SETTING_RIGHT_KEY] = L'é',
                                         [SETTING_PAUSE_KEY] = 'z'};
    ck_assert_mem_eq(settings.values, expected, sizeof expected);
    ck_assert_str_eq(settings.name, "Zoë");
}
END_TEST

TEST(the_saved_games_of_version_1_open_whole)
{
    Save save;
    ck_assert(parse_sample(&save, "version-1.save"));
    ck_assert(save.heading.player.score == 1234 && save.heading.player.lives == 2 &&
              save.heading.player.seed == 42 && save.heading.player.difficulty == HARD);
    ck_assert(save.level.brick_count == 1 && save.level.bricks[0].brick.face.text[0] == L'h' &&
              save.set.brick_count == 2);
    save_destroy(&save);
    ck_assert(parse_sample(&save, "version-1-built-in.save"));
    ck_assert(save.heading.player.level_index == 9 && save.level.boss_wounds == 5 &&
              save.level.brick_count == 4 && save.set.built_in);
    save_destroy(&save);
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

TEST(a_file_from_a_later_release_is_never_written_to)
{
    put_file(STATE "scores", "breakout scores 3\n");
    put_file(SETTINGS_FILE, "breakout settings 2\n");
    const Settings settings = settings_usual();
    ck_assert(!record(1) && !settings_save(&settings, SETTINGS_FILE, &failure));
    ASSERT_CONTAINS(failure.error.cause, "version 2");
    ck_assert(strcmp(get_file(STATE "scores").text, "breakout scores 3\n") == 0);
    ck_assert(strcmp(get_file(SETTINGS_FILE).text, "breakout settings 2\n") == 0);
}
END_TEST

TEST(damaged_settings_keep_their_good_lines_and_their_bad_ones)
{
    put_file(SETTINGS_FILE, "\xEF\xBB\xBF"
                            "Breakout Settings 1\r\n\r\n# mine\r\ntheme: plaid\r\nBELL: On \r\n");
    Settings settings;
    ck_assert(!settings_load(&settings, SETTINGS_FILE, &failure));
    ck_assert_int_eq(failure.error.line, 4);
    ck_assert_int_eq(settings.values[SETTING_BELL], ON);
    ck_assert(settings_save(&settings, SETTINGS_FILE, &failure));
    const Text text = get_file(SETTINGS_FILE);
    ASSERT_CONTAINS(text.text, "bell: on\n");
    ASSERT_CONTAINS(text.text, "# mine\ntheme: plaid\n");
}
END_TEST

static const char *const OLD_PICTURES[] = {"hi\033[2J", "\033[30mhi", "h\xE9", "one\rtwo"};

TEST_EACH(a_picture_that_the_first_release_saved_opens_though_less_of_it_shows_now,
          COUNT_OF(OLD_PICTURES))
{
    Text text =
        shell("sed 's/^level: 1$/level: 2/; $d' \"$SOURCE/tests/samples/version-1.save\"").out;
    sprintf(strchr(text.text, '\0'), "%s", OLD_PICTURES[_i]);
    Save save;
    ck_assert_msg(save_parse(&save, slice_of(text.text), &failure.error), "%s",
                  failure.error.cause);
    ck_assert(save.heading.player.score == 1234 && save.level.brick_count == 1);
    ck_assert_int_lt(save.heading.player.level_index, save.set.level_count);
    ck_assert_str_eq(save.set.name, "notes");
    save_destroy(&save);
}
END_TEST

static bool write_text(const char *text)
{
    return file_replace_with("folder/file", slice_of(text), &failure.error);
}

/* SIGXFSZ kills the writer at exactly that byte. Ignored, it is a full disk. */
TEST_EACH(a_kill_or_a_full_disk_at_any_byte_of_a_write_leaves_the_old_file, 2)
{
    const char *fresh = "the new text, which is longer";
    ck_assert(write_text("old"));
    for (rlim_t bytes = 0; bytes < strlen(fresh); bytes += 4) {
        if (fork() == 0) {
            setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
            signal(SIGXFSZ, _i ? SIG_IGN : SIG_DFL);
            limit_files_to(bytes);
            _exit(write_text(fresh) ? 0 : 1);
        }
        int status = 0;
        wait(&status);
        ck_assert(_i ? WIFEXITED(status) && WEXITSTATUS(status) == 1 : WIFSIGNALED(status));
        ck_assert(strcmp(get_file("folder/file").text, "old") == 0);
    }
    shell("find folder -type f -exec touch -t 202001010000 {} +");
    ck_assert(write_text(fresh));
    ck_assert(strcmp(shell("ls -A folder").out.text, "file\n") == 0);
}
END_TEST

TEST(a_replaced_file_keeps_its_owner_and_mode)
{
    ck_assert(write_text("old"));
    const Result before =
        shell("chmod 640 folder/file; chown 1:1 folder/file; ls -ln folder | cut -d' ' -f1-4");
    ck_assert(write_text("new"));
    const Result after = shell("ls -ln folder | cut -d' ' -f1-4");
    ASSERT_CONTAINS(after.out.text, "-rw-r----- ");
    ck_assert_str_eq(after.out.text, before.out.text);
}
END_TEST

TEST(two_processes_each_change_only_their_own_setting)
{
    Profile *one = profile_open((ProfileSetup){.home = HOME_XDG});
    Profile *other = profile_open((ProfileSetup){.home = HOME_XDG});
    profile_set(one, SETTING_THEME, 2);
    profile_set_name(one, "Ann");
    profile_set(other, SETTING_MOUSE, OFF);
    Settings stored;
    ck_assert(settings_load(&stored, SETTINGS_FILE, &failure));
    ck_assert(stored.values[SETTING_THEME] == 2 && stored.values[SETTING_MOUSE] == OFF);
    ck_assert_str_eq(stored.name, "Ann");
    profile_close(one);
    profile_close(other);
}
END_TEST

TEST(progress_is_written_only_when_it_goes_further)
{
    static const int LEVELS[] = {3, 3, 2, 4};
    Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG});
    for (int i = 0; i < COUNT_OF(LEVELS); i++)
        profile_reach_level(profile, "p", LEVELS[i]);
    const Text text = get_file(STATE "progress");
    ck_assert_str_eq(text.text, "breakout progress 1\np\t3\np\t4\n");
    profile_close(profile);
}
END_TEST

TEST(a_pipe_in_place_of_a_stored_file_holds_nothing_up)
{
    shell("mkdir -p .config/breakout " STATE "saves; mkfifo " SETTINGS_FILE " " STATE
          "scores " STATE "saves/a-1");
    Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG});
    ck_assert_int_eq(scores_load(profile, false).count, 0);
    SaveList saves = saved_games_list(profile);
    ck_assert_int_eq(profile->warning_count, 3);
    for (int i = 0; i < profile->warning_count; i++)
        ck_assert_str_eq(profile->warnings[i].error.cause, "not a regular file");
    save_list_destroy(&saves);
    profile_close(profile);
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

TEST_EACH(with_no_usable_home_each_store_says_why, 2)
{
    put_file("file", "");
    Path blocked;
    path_format(&blocked, "%s/file", getenv("HOME"));
    setenv("HOME", _i ? blocked.text : "", 1);
    const char *cause = _i ? "Not a directory" : "no home folder";
    for (int store = 0; store < 3; store++) {
        Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG});
        const Score score = score_of(1);
        profile->warning_count = 0;
        if (store == 0)
            scores_enter(profile, score);
        else if (store == 1)
            profile_set(profile, SETTING_BELL, ON);
        else
            profile_reach_level(profile, "campaign", 2);
        ASSERT_CONTAINS(profile->warnings[0].error.cause, cause);
        profile_close(profile);
    }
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
