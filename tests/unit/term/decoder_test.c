#include "support/test.h"
#include "term/decoder.h"

#define KEY(typed)                                                                                 \
    {                                                                                              \
        REPORT_KEY, .key = (typed), .position = (typed)                                            \
    }

static const struct {
    const char *bytes;
    Report report;
} CASES[] = {
    {"a", KEY('a')},
    {"é", KEY(L'é')},
    {"\n", KEY(KEYSYM_ENTER)},
    {"\033[D", KEY(KEYSYM_LEFT)},
    {"\033OC", KEY(KEYSYM_RIGHT)},
    {"\033[1;129D", KEY(KEYSYM_LEFT)},
    {"\033[57417u", KEY(KEYSYM_LEFT)},
    {"\033[6~", KEY(KEYSYM_PAGE_DOWN)},
    {"\033[27u", KEY(KEYSYM_ESCAPE)},
    {"\033[1;1:3D", {REPORT_KEY, STROKE_RELEASE, .key = KEYSYM_LEFT, .position = KEYSYM_LEFT}},
    {"\033[97;1:2u", {REPORT_KEY, STROKE_REPEAT, .key = 'a', .position = 'a'}},
    {"\033[97;65u", {REPORT_KEY, .key = 'A', .position = 'a'}},
    {"\033[1092::97u", {REPORT_KEY, .key = 1092, .position = 'a'}},
    {"\033[47:63;2u", {REPORT_KEY, .key = '?', .position = '/'}},
    {"\033[99;5u", {REPORT_KEY, .key = CONTROL('c'), .position = 'c'}},
    {"\033[<35;300;7M", {REPORT_MOUSE, STROKE_REPEAT, .x = 299, .y = 6}},
    {"\033[<0;2;3M", {REPORT_MOUSE, .button = BUTTON_LEFT, .x = 1, .y = 2}},
    {"\033[<2;2;3m", {REPORT_MOUSE, STROKE_RELEASE, .button = BUTTON_RIGHT, .x = 1, .y = 2}},
    {"\033[M qq", {REPORT_MOUSE, .button = BUTTON_LEFT, .x = 80, .y = 80}},
    {"\033[0n", {.kind = REPORT_STATUS}},
    {"\033[1;3R", {REPORT_CURSOR, .x = 2}},
    {"\033[?15u", {.kind = REPORT_KEYBOARD_PROTOCOL}},
    {"\033[O", {.kind = REPORT_FOCUS_LOST}},
    {"\033[I", {0}},
    {"\033[57441;2u", {0}},
    {"\033[?62;4c", {0}},
    {"\033[[A", {0}},
    {"\033q", {0}},
    {"\033]11;rgb:q/p\033\\", {0}},
    {"\033P>|quit\007", {0}},
    {"\033[99999999999999999999;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;q", {0}},
    {"\033[200~q y\033[D\033[201~", {0}},
};

static Report last_report;

static int count_report(Report report)
{
    if (report.kind != REPORT_NONE)
        last_report = report;
    return report.kind != REPORT_NONE;
}

/* Returns how many reports came. */
static int feed(Decoder *decoder, const char *bytes, size_t count, Micros now)
{
    int reports = count_report(decoder_expire(decoder, now));
    decoder_preview(decoder, bytes, count, now);
    for (size_t i = 0; i < count; i++)
        reports += count_report(decoder_feed(decoder, bytes[i], now));
    return reports;
}

TEST_EACH(a_sequence_means_the_same_wherever_it_is_split, COUNT_OF(CASES))
{
    const char *bytes = CASES[_i].bytes;
    for (size_t split = 0; split <= strlen(bytes); split++) {
        Decoder decoder = {0};
        last_report = (Report){0};
        int reports = feed(&decoder, bytes, split, MILLIS(1000));
        reports += feed(&decoder, bytes + split, strlen(bytes) - split, MILLIS(1060));
        ck_assert_int_eq(reports, CASES[_i].report.kind != REPORT_NONE);
        ck_assert_mem_eq(&last_report, &CASES[_i].report, sizeof last_report);
        ck_assert(feed(&decoder, "p", 1, MILLIS(1120)) == 1 && last_report.key == 'p');
    }
}
END_TEST

TEST(a_lone_escape_answers_within_100_ms_and_a_late_tail_is_no_phantom_key)
{
    Decoder decoder = {0};
    ck_assert_int_eq(feed(&decoder, "\033", 1, MILLIS(1000)), 0);
    ck_assert_int_le(decoder_deadline(&decoder), MILLIS(1100));
    ck_assert(feed(&decoder, "", 0, MILLIS(1100)) == 1 && last_report.key == KEYSYM_ESCAPE);
    ck_assert(feed(&decoder, "[D", 2, MILLIS(1300)) == 1 && last_report.key == KEYSYM_LEFT);
}
END_TEST

TEST(an_unmarked_paste_is_dropped_but_a_burst_of_one_key_is_not)
{
    Decoder decoder = {0};
    const char *paste = "the quick brown fox quits, yes";
    ck_assert_int_eq(feed(&decoder, paste, strlen(paste), MILLIS(1000)), 0);
    ck_assert_int_eq(feed(&decoder, "dddddddddddddddddddd", 20, MILLIS(1100)), 20);
}
END_TEST
