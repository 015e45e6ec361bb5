#include "game/engine/random.h"
#include "reading.h"

#include <stdlib.h>
#include <vterm.h>

#define DOS "\033[=3h"
#define TEN_COLUMNS "\033[8;;10t"

static const char *const DRAWINGS[][2] = {
    {"##\033[16C##\n\033[4C##\033[8C##\n\033[9C##\n",
     "##                ##\n    ##        ##\n         ##"},
    {"10%\r55%\r100%", "100%"},
    {"a long line\r\033[Kshort", "short"},
    {"one\ntwo\033[A!\033[E\033[Bthree", "one!\ntwo\nthree"},
    {"\033[3;5Hc\033[Ha\033[2;3fb\033[99999999999Dx", "a\nx b\n    c"},
    {"gone\033[2J\033[Hkept", "kept"},
    {"gone\033ckept", "kept"},
    {"a\0337\nb\0338c\033[s\n\nd\033[ue", "ace\nb\nd"},
    {"x\033[4b", "xxxxx"},
    {"_\ba b\bb 字\b字 _\b字", "a b 字 字"},
    {"字字\033[3Dx", "x字"},
    {"\033(0lqk\033(Bq\033)0\016x\017x", "┌─┐q│x"},
    {"shell\033[?1049h\033[Heditor\033[?1049l!", "shell!"},
    {"shell\033[?1049h\033[Heditor", "editor"},
    {"ac\b\033[4hb\033[4lC", "abC"},
    {"\033[1;2r\033[3Hstatus\033[Ha\nb\nc\nd", "a\nb\nc\nd\nstatus"},
    {"a\033[8mhidden\033[28mb", "a      b"},
    {"a\U0010FFFFb", "a█b"},
    {TEN_COLUMNS "0123456789abc", "0123456789\nabc"},
    {TEN_COLUMNS "0123456789\r\nabc", "0123456789\nabc"},
    {TEN_COLUMNS "0123456789\033[K\nabc", "0123456789\nabc"},
    {TEN_COLUMNS "012345678字", "012345678\n字"},
    {TEN_COLUMNS "a                         \nb", "a\nb"},
    {TEN_COLUMNS "a                     b", "a\n\n  b"},
    {TEN_COLUMNS "\033[?7l0123456789abc", "012345678c"},
    {TEN_COLUMNS "0123456789\033[2Cx", "012345678x"},
    {TEN_COLUMNS DOS "0123456789\033[2Cx", "0123456789\n  x"},
    {DOS "gone\n\033[2J\003\020\037", "♥►▼"},
};

TEST_EACH(the_bricks_are_what_a_terminal_would_show, COUNT_OF(DRAWINGS))
{
    const Text drawn = drawing_of(read_level(DRAWINGS[_i][0], 0));
    ck_assert_str_eq(drawn.text, DRAWINGS[_i][1]);
}
END_TEST

enum { ROWS = MAX_FIELD_HEIGHT, COLUMNS = 80 };

/* Terminals differ at the last column, and in where inserting a row leaves the cursor. */
static Text random_session(Random *random)
{
    static const char *const PLAIN[] = {
        "ab",      "xyz ",    "\r\n",      "\r",       "\b",
        "\t",      "\033M",   "\033D",     "\033E",    "\033[K",
        "\033[1K", "\033[2K", "\033[2L\r", "\033[M\r", "\0337\033[Hq\0338"};
    static const char COUNTED[] = "ABCDEFGIZ@PXTd";
    Text text;
    int used = 0;
    for (int i = 0; i < 200; i++) {
        char *end = text.text + used;
        const int count = random_between(random, 1, 4);
        if (i % 8 == 0)
            used += sprintf(end, "\033[%d;%dH#", random_between(random, 1, 12), 5 * count);
        else if (random_chance(random, 2))
            used += sprintf(end, "\033[%dJ", count % 2);
        else if (random_chance(random, 60))
            used += sprintf(end, "%s", PLAIN[random_between(random, 0, COUNT_OF(PLAIN) - 1)]);
        else
            used += sprintf(end, "\033[%d%c", count,
                            COUNTED[random_between(random, 0, (int)strlen(COUNTED) - 1)]);
    }
    sprintf(text.text + used, "\033[H#");
    return text;
}

TEST_EACH(it_agrees_with_libvterm, 20)
{
    const Text session = random_session(&(Random){(uint64_t)_i});
    VTerm *terminal = vterm_new(ROWS, COLUMNS);
    VTermScreen *screen = vterm_obtain_screen(terminal);
    vterm_screen_reset(screen, 1);
    vterm_input_write(terminal, session.text, strlen(session.text));
    Level expected = level_blank();
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        VTermScreenCell cell;
        vterm_screen_get_cell(screen, (VTermPos){i / COLUMNS, i % COLUMNS}, &cell);
        if (cell.chars[0] > ' ')
            level_add(&expected, (Span){i % COLUMNS, i / COLUMNS, 1},
                      (Brick){.face.text = {(wchar_t)cell.chars[0]}});
    }
    vterm_free(terminal);

    Level level = level_set_level(read_set(session.text, (ReadOptions){.height = ROWS}), 0);
    const Text ours = drawing_of(&level);
    const Text theirs = drawing_of(&expected);
    ck_assert_str_eq(ours.text, theirs.text);
    level_destroy(&level);
    level_destroy(&expected);
}
END_TEST

TEST(rows_that_scroll_away_are_kept_until_the_screen_is_cleared)
{
    const Text lines = shell("seq 1000 1999").out;
    ck_assert_int_eq(read_set(lines.text, (ReadOptions){0})->brick_count, 4000);
    const Text cleared = shell("seq 1000; printf '\\033[H\\033[2Jend'").out;
    ck_assert_int_eq(read_set(cleared.text, (ReadOptions){0})->brick_count, 3);
}
END_TEST

TEST(erasing_in_colour_paints_bricks)
{
    ck_assert_int_eq(read_set("a\033[44m\033[K", (ReadOptions){0})->brick_count, 80);
    ck_assert_int_eq(read_set("\033[44m\033[2J", (ReadOptions){0})->brick_count, 80 * 24);
}
END_TEST

TEST(the_cursor_stops_at_the_edges_however_far_it_is_sent)
{
    const LevelSet *set = read_set(
        "a\033[2147483648;99999999999999999999Hb\033[H\033[999999999B\033[999999999Cc\033[A\rd",
        (ReadOptions){0});
    ck_assert_int_eq(set->brick_count, 3);
    ck_assert_int_eq(set->level_count, 2);
    ck_assert_int_eq(read_set("x\033[999999999b", (ReadOptions){0})->brick_count, 501);
}
END_TEST

static const char *const FLOODS[][3] = {
    {"\033[8;;500t", "\033[P", "1: the picture is over the limit of 100 million cells drawn"},
    {"\U0001D400", "\033[500b", "1: the picture is over the limit of 32 MiB"},
};

TEST_EACH(a_small_file_cannot_draw_without_end, COUNT_OF(FLOODS))
{
    enum { REPEATS = 250000 };
    char *text = allocate(REPEATS + 1, 16);
    char *end = stpcpy(text, FLOODS[_i][0]);
    for (int i = 0; i < REPEATS; i++)
        end = stpcpy(end, FLOODS[_i][1]);
    const Text failure = read_failure(text);
    ASSERT_CONTAINS(failure.text, FLOODS[_i][2]);
    free(text);
}
END_TEST
