#include "game/engine/random.h"
#include "reading.h"

#include <wchar.h>

/* The first character of each brick, in order. */
static Text characters_of(const char *text)
{
    Text characters = {{0}};
    int used = 0;
    const LevelSet *set = read_set(text, (ReadOptions){.as_picture = true});
    for (int i = 0; i < set->level_count; i++) {
        Level level = level_set_level(set, i);
        for (int j = 0; j < level.brick_count; j++)
            used +=
                sprintf(characters.text + used, "%lc", (wint_t)level.bricks[j].brick.face.text[0]);
        level_destroy(&level);
    }
    return characters;
}

static const char *const ESCAPES[] = {
    "a\033]0;title\007b",
    "a\033]8;;x\033\\b",
    "a\033Pq#0\n#1\033\\b",
    "a\033ktitle\033\\b",
    "a\033_Gf=24;AAAA\033\\b",
    "a\033[6nb",
    "a\033[2 qb",
    "a\033#8b",
    "a\302\23331mb",
    "a\007\016\177b",
    "a\033]never ended\nb",
    "ab\033[",
    "a\033[>4;2mb",
    "a\033[?2Jb",
};

TEST_EACH(every_other_escape_is_dropped_whole, COUNT_OF(ESCAPES))
{
    const Text characters = characters_of(ESCAPES[_i]);
    ck_assert_str_eq(characters.text, "ab");
}
END_TEST

static const struct {
    const char *text;
    Brick brick;
} COLOURED[] = {
    {"\033[1;31mx", {1, .face = {L"x", .bold = true}}},
    {"\033[92mx", {10, .face = {.text = L"x"}}},
    {"\033[38;5;200;48;5;17mx", {200, .face = {L"x", 17, true, false}}},
    {"\033[38;2;255;0;0mx", {196, .face = {.text = L"x"}}},
    {"\033[38:2::128:128:128mx", {244, .face = {.text = L"x"}}},
    {"\033[1;255;0;0tx", {196, .face = {.text = L"x"}}},
    {"\033[1;30mx", {8, .face = {L"x", .bold = true}}},
    {"\033[31;40mx", {1, .face = {.text = L"x"}}},
    {"\033[30;41mx", {0, .face = {L"x", 1, true, false}}},
    {"\033[31mx\u200F", {1, .face = {.text = L"x"}}},
    {"\033[38;5;52m.", {88, .face = {.text = L"."}}},
    {"\033[38;5;237m▁", {241, .face = {.text = L"▁"}}},
    {"\033[38;5;237m█", {237, .face = {.text = L"█"}}},
    {"\033[97;40mx", {HUE_WHITE, .face = {L"x", .bold = true}}},
    {"\033[44m ", {HUE_WHITE, .face = {L" ", 4, true, false}}},
    {"\033[31;44;7mx", {4, .face = {L"x", 1, true, false}}},
    {"\033[31;58;5;1me\xCC\x81", {1, .face = {.text = {L'e', 0x301}}}},
    {"\033[1;31m\033[mx\033[32my", {HUE_WHITE, .face = {.text = L"x"}}},
};

TEST_EACH(a_character_keeps_its_colours, COUNT_OF(COLOURED))
{
    Brick brick = read_level(COLOURED[_i].text, 0)->bricks[0].brick;
    brick.points = 0;
    ck_assert(bricks_equal(&brick, &COLOURED[_i].brick));
}
END_TEST

static const char *const UNSEEN[] = {
    "\033[0;37;40m  ", "\033[48;5;16m ", "\033[48;2;12;10;14m ",
    "\033[30mxyz",     "\033[30;40mxyz", "\033[38;5;233;48;5;232m▄",
    "\033[30;41m█",    "\033[7m█",       "\033[30;7m ",
    "\033[8mxyz",      "\033[40m\033[K", "\u2800\u00A0\u3000\u3164\u2007",
    "\u200B\uFEFF",
};

TEST_EACH(a_cell_that_looks_empty_is_empty, COUNT_OF(UNSEEN))
{
    Text text;
    sprintf(text.text, "a%s\033[mb", UNSEEN[_i]);
    const Text characters = characters_of(text.text);
    ck_assert_str_eq(characters.text, "ab");
}
END_TEST

TEST(a_picture_in_a_black_margin_is_centred)
{
    const Level *level = read_level("\033[40m                    \033[41m    \033[40m        \n"
                                    "\033[40m                      \033[42m    \033[40m      \n",
                                    0);
    ck_assert_int_eq(level->bricks[0].span.column, 36);
    ck_assert_int_eq(level->bricks[level->brick_count - 1].span.column, level->width - 1 - 36);
}
END_TEST

TEST(art_of_79_or_80_columns_fills_a_window_of_80)
{
    for (int columns = 78; columns <= 80; columns++) {
        const Text art = shell("for i in 1 2 3 4; do printf '%%0%dd\\n' 0; done", columns).out;
        const Level *level = read_level(art.text, 0);
        ck_assert_int_eq(level->width, columns == 78 ? 78 : 80);
        ck_assert_int_eq(level->bricks[4 * columns - 1].span.row, level->bricks[0].span.row + 3);
        ck_assert_int_eq(read_set(art.text, (ReadOptions){0})->warning_count, 0);
    }
}
END_TEST

static const char *const WRAPPED[][2] = {
    {"%090d\\n%0120d\\n%0100d", "2: lines are wrapped; a window of 120 columns would hold them\n"},
    {"%075d\\tx\\bx\\033[9Cy", "1: lines are wrapped; a window of 91 columns would hold them\n"},
    {"%0600d", "1: lines are wrapped; one has 600 columns, and a field at most 500\n"},
    {"x%200s\\n\\033[999Cx", ""},
};

TEST_EACH(wrapped_lines_name_the_window_that_would_hold_them, COUNT_OF(WRAPPED))
{
    const Text text = shell("printf '%s'", WRAPPED[_i][0]).out;
    const Text warnings = warnings_of(read_set(text.text, (ReadOptions){0}));
    ck_assert_str_eq(warnings.text, WRAPPED[_i][1]);
}
END_TEST

TEST_EACH(a_picture_as_people_save_it_reads_as_the_clean_one, RESAVINGS)
{
    const Text clean = shell("printf '%%080d\\n x\\n' 0").out;
    const Text drawn = drawing_of(read_level(resaved(clean.text, _i).text, 0));
    /* Blank lines are part of a picture. */
    ck_assert_str_eq(drawn.text + 80, _i == 3 ? "\n\n x" : "\n x");
}
END_TEST

TEST(tabs_expand_and_a_wide_character_is_one_brick_of_two_cells)
{
    const Level *level = read_level("a\t字b\n", 0);
    ck_assert_int_eq(level->brick_count, 3);
    const int left = level->bricks[0].span.column;
    ck_assert_int_eq(placed_at(level, left + 8, 2)->span.width, 2);
    ck_assert_int_eq(placed_at(level, left + 10, 2)->brick.face.text[0], L'b');
}
END_TEST

TEST_EACH(no_character_is_lost_to_wrapping_or_paging, 10)
{
    static const char *const PIECES[] = {"a", "字", "é", " ", "\t", "\n", "\r\n", "\033[31m"};
    Random random = {(uint64_t)_i};
    Text text;
    Text expected;
    for (int i = 0, used = 0, kept = 0; i < 5000; i++) {
        const int piece = random_between(&random, 0, random_chance(&random, _i * 3) ? 7 : 3);
        used += sprintf(text.text + used, "%s", PIECES[piece]);
        kept += sprintf(expected.text + kept, "%s", piece < 3 ? PIECES[piece] : "");
    }
    ck_assert(strcmp(characters_of(text.text).text, expected.text) == 0);
    ck_assert_int_gt(read_set(text.text, (ReadOptions){0})->level_count, 3);
}
END_TEST

TEST(the_field_grows_only_where_text_and_window_are_both_larger)
{
    const Text large = shell("for i in $(seq 30); do printf '%%0100d\\n' 0; done").out;
    const struct {
        const char *text;
        ReadOptions window;
        int width, height;
    } cases[] = {
        {"small", {.width = 200, .height = 60}, 78, 22},
        {large.text, {.width = 78, .height = 22}, 78, 22},
        {large.text, {.width = 200, .height = 60}, 100, 45},
        {large.text, {.width = 90, .height = 30}, 90, 30},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level = level_set_level(read_set(cases[i].text, cases[i].window), 0);
        ck_assert_int_eq(level.width, cases[i].width);
        ck_assert_int_eq(level.height, cases[i].height);
        level_destroy(&level);
    }
}
END_TEST

TEST(a_text_that_only_resembles_another_format_is_a_picture)
{
    static const char *const TEXTS[] = {"Version: 1.0\nNotes\n", "Level: 3 of my notes\n",
                                        "breakout pack files are plain text\n", "# notes\n"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        ck_assert_str_eq(read_set(TEXTS[i], (ReadOptions){0})->format->name, "picture");
    const Text failure = read_failure("\033[31m \033[m\n");
    ASSERT_CONTAINS(failure.text, "no character that shows");
}
END_TEST

TEST(a_string_that_is_never_ended_does_not_reach_past_the_next_control)
{
    const Text characters = characters_of("\302\235x\na\302\235y\007b");
    ck_assert_str_eq(characters.text, "ab");
}
END_TEST
