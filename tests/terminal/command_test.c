/* The commands that need no terminal. */
#include "driver.h"

#define SETS "/usr/share/games/lbreakout2/levels"

static const struct {
    const char *command;
    int status;
    const char *said;
} REFUSALS[] = {
    {"breakout classic", 1, "breakout: playing needs a terminal"},
    {"breakout --check nothing", 1, "nothing: no such file or pack"},
    {"breakout --check ./nothing", 1, "./nothing: No such file"},
    {"breakout --check /", 1, "/: Is a directory"},
    {"breakout --check /dev/zero", 1, "/dev/zero: the file is binary"},
    {": >f; breakout --check f", 1, "f: the file is empty"},
    {"printf '\\377\\376a\\0' >f; breakout f", 1, "f: the file is UTF-16"},
    {"yes 2>/dev/null | breakout --check -", 1, "-: the file is over the limit of 16 MiB"},
    {"printf 'breakout pack 1\\nlevel:\\n|Z|' >f; breakout f", 1, "f:3: unknown brick 'Z'"},
    {"breakout --scores --club=typo", 0, "typo: No such file"},
    {"breakout --record=r nothing; test -e r", 1, "nothing: no such file or pack"},
    {"breakout --version >/dev/full", 1, "breakout: standard output: No space"},
    {"breakout --level=31 campaign", 2, "campaign: there is no level 31"},
};

TEST_EACH(a_refusal_is_one_line_that_names_the_cause, COUNT_OF(REFUSALS))
{
    const Result result = shell("%s", REFUSALS[_i].command);
    ck_assert_int_eq(result.status, REFUSALS[_i].status);
    ck_assert_msg(slice_starts(slice_of(result.err.text), REFUSALS[_i].said), "%.300s",
                  result.err.text);
    ck_assert_str_eq(strchr(result.err.text, '\n'), "\n");
}
END_TEST

static const char *const WRONG_USAGE[][2] = {
    {"--nonsense", "nonsense"},
    {"--level=0", "--level takes a number from 1, not '0'"},
    {"--seed=x", "--seed takes"},
    {"--difficulty=brutal", "easy, normal or hard"},
    {"--fps", "fps"},
    {"--check", "--check needs a file"},
    {"a b", "unexpected argument 'b'"},
    {"--list a", "unexpected argument 'a'"},
    {"--demo --simulate", "--simulate cannot be used with --demo"},
    {"--kiosk --edit=f", "--kiosk cannot be used with --edit"},
    {"--race --players=2", "--players cannot be used with --race"},
    {"--watch ann", "did you mean --watch=ann?"},
    {"--name=", "--name takes"},
    {"--script=amateur", "--script needs --simulate"},
    {"--simulate --script=genius", "follower, amateur or autopilot"},
    {"--simulate --record=f", "needs --script"},
    {"--encoding=runes classic", "iconv -l"},
    {"--encoding= classic", "iconv -l"},
};

TEST_EACH(wrong_usage_exits_with_2_and_says_what_is_wrong, COUNT_OF(WRONG_USAGE))
{
    const Result result = shell("breakout %s", WRONG_USAGE[_i][0]);
    ck_assert_int_eq(result.status, 2);
    ASSERT_CONTAINS(result.err.text, WRONG_USAGE[_i][1]);
    ASSERT_CONTAINS(result.err.text, "breakout --help");
}
END_TEST

TEST(check_counts_each_format_and_goes_on_after_a_bad_file)
{
    const Result result = shell(
        "cd \"$SOURCE/tests/samples\"; breakout --check classic nothing *.lbreakout escapes.txt;"
        "echo $?; echo 'breakout pack 1' | breakout --picture --check -");
    ck_assert_str_eq(result.out.text, "classic: pack, 1 levels, 91 bricks\n"
                                      "every-character.lbreakout: lbreakout, 1 levels, 54 bricks\n"
                                      "escapes.txt: picture, 1 levels, 10 bricks\n1\n"
                                      "-: picture, 1 levels, 13 bricks\n");
}
END_TEST

TEST(a_warning_goes_to_standard_error_and_is_no_failure)
{
    put_file("f", "ok\n\xB0\xB1");
    Result result = shell("breakout --check f && breakout --simulate f >/dev/null");
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.out.text, "f: picture, 1 levels, 4 bricks\n");
    ck_assert_str_eq(result.err.text,
                     "f:2: warning: not valid UTF-8; try --encoding=CP437 or another\n"
                     "f:2: warning: not valid UTF-8; try --encoding=CP437 or another\n");
    result =
        shell("breakout --check --encoding=CP437 f; breakout --check --encoding=UTF-16 classic");
    ck_assert_str_eq(result.err.text, "");
}
END_TEST

TEST(debians_sets_agree_with_a_count_of_their_own_characters)
{
    const Result result = shell(
        "cd " SETS "; breakout --check * >~/ours; for set in *; do LC_ALL=C awk -v set=\"$set\" '"
        "/^Level:/ { levels++ } /^Bonus:/ { on = 0 } on { row = substr($0, 1, 14); bricks += "
        "gsub(/[^.]/, \"\", row) }"
        "/^Bricks:/ { on = 1 } END { print set \": lbreakout, \" levels \" levels, \" bricks + 0 "
        "\" bricks\" }' \"$set\";"
        "done | diff - ~/ours && wc -l <~/ours");
    ck_assert_str_eq(result.out.text, "113\n");
}
END_TEST

TEST(each_pack_is_listed_once_and_found_by_name)
{
    put_file(".local/share/breakout/packs/mine.pack", "breakout pack 1\nlevel: A\n|r|\n");
    const Result result = shell("breakout --list | cut -f1 | sort | uniq -d; breakout --list | "
                                "grep -E '^(mine|Abc|campaign)\t' | cut -f1-3;"
                                "breakout --check mine abc");
    ck_assert_str_eq(result.out.text,
                     "campaign\tpack\t30\nmine\tpack\t1\nAbc\tlbreakout\t33\n"
                     "mine: pack, 1 levels, 1 bricks\nabc: lbreakout, 33 levels, 5848 bricks\n");
}
END_TEST

TEST_EACH(the_autopilot_clears_the_campaign_at_a_good_pace, 5)
{
    const Result result =
        shell("breakout --simulate --seed=%d >table; head -n 1 table;"
              "awk 'NR > 1 && $2 == \"yes\" && $3 <= 300 && $4 <= 3 && $5 <= 25' table | wc -l;"
              "sed 1d table | sort -n -k3 | awk '(NR == 15 || NR == 16) && $3 >= 20 && $3 <= 60' "
              "| wc -l",
              _i);
    ck_assert_str_eq(result.out.text,
                     "level\tcleared\tseconds\tlives_lost\tlongest_lull\tscore\n30\n2\n");
}
END_TEST

/* Among them are the levels that are sealed for good, or have nothing to clear. */
static const char *const SAMPLE_SETS[] = {"Blues", "Choices", "Bombs", "KungFu", "N_Arenas"};

/* Lightning clears any level in the end, so only the lives lost show that the autopilot plays. */
TEST_EACH(the_autopilot_clears_a_sample_of_debians_sets_and_seldom_misses, COUNT_OF(SAMPLE_SETS))
{
    const Result result = shell("breakout --simulate --seed=1 " SETS "/%s | awk 'NR > 1 { "
                                "levels++; cleared += $2 == \"yes\"; lost += $4 } "
                                "END { print levels - cleared, (lost <= levels / 2) }'",
                                SAMPLE_SETS[_i]);
    ck_assert_str_eq(result.out.text, "0 1\n");
}
END_TEST

TEST(a_seed_repeats_a_game_and_the_date_is_the_seed_of_the_daily_one)
{
    const Result result = shell(
        "play() { breakout --simulate \"$@\" | sed 1d; }; day=$(date -u +%%Y%%m%%d); daily=$(play "
        "--seed=1 daily);"
        "[ \"$daily\" = \"$(play --seed=$day endless)\" ] || [ $day != $(date -u +%%Y%%m%%d) ] && "
        "echo same;"
        "[ \"$(play --seed=1 endless)\" != \"$(play --seed=2 endless)\" ] && echo differ;"
        "play --seed=1 endless | awk '$2 == \"no\" && $3 < 1800 && $4 >= 3 { print \"lost\" }'");
    ck_assert_str_eq(result.out.text, "same\ndiffer\nlost\n");
}
END_TEST

static const char *const SCRIPTS[] = {"follower", "amateur", "autopilot"};

TEST_EACH(a_script_plays_one_real_game_and_its_recording_says_so, COUNT_OF(SCRIPTS))
{
    const Result sum =
        shell("breakout --simulate --script=%s --seed=5 --level=27 --record=game | "
              "awk 'NR > 1 { sum += $6 } END { printf \"%%d levels, %%d\", NR - 1, sum }'",
              SCRIPTS[_i]);
    Path expected;
    path_format(&expected, "game: recording, %.99s points, played by the script '%s'\n",
                sum.out.text, SCRIPTS[_i]);
    const Result check = shell("breakout --check game; ls -A");
    ASSERT_CONTAINS(check.out.text, expected.text);
    ASSERT_LACKS(check.out.text, ".local");
}
END_TEST

TEST(a_script_stops_when_its_lives_are_gone)
{
    const Result last = shell("breakout --simulate --script=amateur --difficulty=hard --seed=1 "
                              "classic | tail -n1 | cut -f2");
    ck_assert_str_eq(last.out.text, "no\n");
}
END_TEST

static const struct {
    const char *levels, *edit, *said;
} FORGERIES[] = {
    {"p.pack", "s/^table: .*/table: campaign/", "its table is 'campaign', but it is a game of 'p'"},
    {"p.pack",
     "s/^table: .*/table: campaign/; s/^pack: .*/pack: campaign/; s/^built in: no/built in: yes/",
     "it does not begin as a game of campaign does: 'title'"},
    {"p.pack", "s/^difficulty: easy/difficulty: hard/",
     "the rules are not those of hard in edition"},
    {"campaign", "s/^difficulty: easy/difficulty: hard/", "does not begin as a game of campaign"},
    {"campaign", "s/^first level: 30/first level: 1/", "'stage'"},
    {"campaign", "s/^stage: .*/&\\nscore: 9/", "'score'"},
    {"campaign", "s/^paddle_width: .*/paddle_width: 20/", "'paddle_width' is 20"},
    {"campaign", "s/^boss: .*/&\\nwounds: 3/", "level 30 is not that of campaign: 'wounds'"},
    {"campaign", "s/^\\[input/at 0 17 1: red\\n&/", "level 30 is not that of campaign: its bricks"},
};

TEST_EACH(a_recording_that_is_not_what_it_claims_fails_the_check, COUNT_OF(FORGERIES))
{
    put_file("p.pack", "breakout pack 1\nlevel: A\n|rrr|\n");
    ck_assert_int_eq(shell("breakout --simulate --script=autopilot --difficulty=easy --record=game "
                           "--level=%d %s && breakout --check game",
                           strchr(FORGERIES[_i].levels, '.') ? 1 : 30, FORGERIES[_i].levels)
                         .status,
                     0);
    const Result check =
        shell("sed '%s' game >forged; breakout --check forged", FORGERIES[_i].edit);
    ck_assert_int_eq(check.status, 1);
    ASSERT_CONTAINS(check.err.text, FORGERIES[_i].said);
}
END_TEST

TEST(the_earliest_recordings_still_pass_the_check)
{
    const Result check = shell("cd \"$SOURCE/tests/samples\"; breakout --check *.recording");
    ck_assert_msg(check.status == 0, "%.1500s", check.err.text);
    ASSERT_CONTAINS(check.out.text, "garden.recording: recording, 3 levels, 88992 points\n");
}
END_TEST

/* Release 2.0 printed the expected text from this file. */
TEST(the_scores_of_release_2_are_printed_as_they_were)
{
    const Result difference =
        shell("cd \"$SOURCE/tests/samples\"; breakout --scores "
              "--score-file=release-2.scores | diff - release-2.scores.printed");
    ck_assert_msg(difference.status == 0, "%.1500s", difference.out.text);
}
END_TEST

TEST(record_writes_over_no_other_kind_of_file)
{
    put_file("mine", "notes\n");
    const Result result = shell("breakout --record=mine classic; echo $?; cat mine");
    ck_assert_str_eq(result.out.text, "1\nnotes\n");
    ck_assert_str_eq(result.err.text, "mine: the file exists, and is not a recording\n");
}
END_TEST
