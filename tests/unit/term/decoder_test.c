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
    {"\r\n", KEY(KEYSYM_ENTER)},
    {"\033[D", KEY(KEYSYM_LEFT)},
    {"\033OC", KEY(KEYSYM_RIGHT)},
    {"\033[1;129D", KEY(KEYSYM_LEFT)},
    {"\033[57417u", KEY(KEYSYM_LEFT)},
    {"\033[6~", KEY(KEYSYM_PAGE_DOWN)},
    {"\033[27u", KEY(KEYSYM_ESCAPE)},
    {"\033[1;1:3D", {REPORT_KEY, STROKE_RELEASE, .key = KEYSYM_LEFT, .position = KEYSYM_LEFT}},
    {"\033[97;1:2u", {REPORT_KEY, STROKE_REPEAT, .key = 'a', .position = 'a'}},
    {"\033[1;2D", {REPORT_KEY, .key = KEYSYM_LEFT, .position = KEYSYM_LEFT, .shift = true}},
    {"\033[97;65u", {REPORT_KEY, .key = 'A', .position = 'a'}},
    {"\033[1092::97u", {REPORT_KEY, .key = 1092, .position = 'a'}},
    {"\033[47:63;2u", {REPORT_KEY, .key = '?', .position = '/'}},
    {"\033[99;5u", {REPORT_KEY, .key = CONTROL('c'), .position = 'c'}},
    {"\033[92;5u", {REPORT_KEY, .key = CONTROL('\\'), .position = '\\'}},
    {"\033[91;133u", {REPORT_KEY, .key = KEYSYM_ESCAPE, .position = '['}},
    {"\033[104;5u", {REPORT_KEY, .key = KEYSYM_BACKSPACE, .position = 'h'}},
    {"\033[57404;129;53u", KEY('5')},
    {"\033[57413u", KEY('+')},
    {"\033[57414u", KEY(KEYSYM_ENTER)},
    {"\033[57426u", KEY(KEYSYM_DELETE)},
    {"\033[113;;64u", {REPORT_KEY, .key = '@', .position = 'q'}}, /* AltGr on a German keyboard */
    {"\033[0;;233u", {REPORT_KEY, .key = L'é'}},                  /* after a dead key */
    {"\033[113;3u", {0}},
    {"\033[<35;300;7M", {REPORT_MOUSE, STROKE_REPEAT, .x = 299, .y = 6}},
    {"\033[<0;2;3M", {REPORT_MOUSE, .button = BUTTON_LEFT, .x = 1, .y = 2}},
    {"\033[<2;2;3m", {REPORT_MOUSE, STROKE_RELEASE, .button = BUTTON_RIGHT, .x = 1, .y = 2}},
    {"\033[M qq", {REPORT_MOUSE, .button = BUTTON_LEFT, .x = 80, .y = 80}},
    {"\033[0n", {.kind = REPORT_STATUS}},
    {"\033[1;3R", {REPORT_CURSOR, .x = 2}},
    {"\033[?15u", {REPORT_KEYBOARD_FLAGS, .value = 15}},
    {"\033]4;200;rgb:ffff/0000/d7d7\007", {REPORT_PALETTE, .value = 200}},
    {"\033]11;rgb:ffff/ffff/ffff\033\\", {REPORT_BACKGROUND, .value = 255}},
    {"\033]11;rgb:0/f/0\007", {REPORT_BACKGROUND, .value = 150}},
    {"\033]11;rgba:0000/0000/ff00/ffff\007", {REPORT_BACKGROUND, .value = 28}},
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
    {"\033[200~\003s\033[<0;2;3M\033[M\033[201~", {0}},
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
        const Report *expected = &CASES[_i].report;
        /* In two parts, to leave out the padding after `shift`. */
        ck_assert_mem_eq(&last_report, expected, offsetof(Report, shift) + sizeof(bool));
        ck_assert_mem_eq(&last_report.button, &expected->button,
                         offsetof(Report, auto_repeat) - offsetof(Report, button));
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

TEST(a_marked_paste_is_dropped_however_slowly_it_comes_and_wherever_it_stalls)
{
    const char *paste = "\033[200~sq\ry\033[201~";
    for (size_t stall = strlen("\033[200~"); stall <= strlen(paste); stall++) {
        Decoder decoder = {0};
        Micros now = 0;
        for (size_t i = 0; i < strlen(paste); i++) {
            now += i == stall ? MILLIS(60000) : MILLIS(900);
            ck_assert_int_eq(feed(&decoder, paste + i, 1, i < 6 ? 0 : now), 0);
        }
        ck_assert(feed(&decoder, "p", 1, now + MILLIS(5000)) == 1 && last_report.key == 'p');
    }
}
END_TEST

TEST(ctrl_c_gets_out_of_a_paste_that_is_never_closed)
{
    Decoder decoder = {0};
    ck_assert_int_eq(feed(&decoder, "\033[200~q", 7, MILLIS(1000)), 0);
    ck_assert(feed(&decoder, "\003", 1, MILLIS(3000)) == 1 && last_report.key == CONTROL('c'));
}
END_TEST
