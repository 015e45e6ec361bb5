#include "reading.h"

static const char CP437_BOX[] = "\033[1;36m\xC9\xCD\xCD\xCD\xCD\xBB\r\n\xBA\xB0\xB1\xB2\xDB\xBA\r\n"
                                "\xC8\xCD\xCD\xCD\xCD\xBC\r\n\033[0m";

typedef struct Art {
    const char *text, *font;
    int columns, flags, comments;
} Art;

/* In the text, '~' stands for a zero byte. */
static void write_with_sauce(FILE *stream, const void *content)
{
    const Art *art = content;
    for (const char *byte = art->text; *byte; byte++)
        fputc(*byte == '~' ? 0 : *byte, stream);
    if (art->comments > 0)
        fprintf(stream, "COMNT%*s", 64 * art->comments, "A comment");
    char record[128] = "SAUCE00A title";
    record[94] = record[95] = 1;
    record[96] = (char)(art->columns % 256);
    record[97] = (char)(art->columns / 256);
    record[104] = (char)art->comments;
    record[105] = (char)art->flags;
    memcpy(record + 106, art->font, strlen(art->font));
    fwrite(record, 1, sizeof record, stream);
}

static Text first_drawing(const LevelSet *set)
{
    Level level = level_set_level(set, 0);
    const Text drawing = drawing_of(&level);
    level_destroy(&level);
    return drawing;
}

/* As a saved game does. */
static void assert_reads_back(const LevelSet *set)
{
    LevelSet again;
    ck_assert(!set->reading.encoding && file_check_text(bytes_slice(set->text), &(Error){0}));
    ck_assert(level_set_read(&again, bytes_copy(bytes_slice(set->text)), "test", set->reading,
                             &(Error){0}));
    ck_assert_uint_eq(again.text.length, set->text.length);
    Level first = level_set_level(set, 0);
    Level second = level_set_level(&again, 0);
    ck_assert(levels_have_same_bricks(&first, &second));
    level_destroy(&first);
    level_destroy(&second);
    level_set_destroy(&again);
}

static const struct {
    Art art;
    const char *drawing;
} RECORDS[] = {
    {{"\033[32m######\r\n######\r\n\032", "IBM VGA", 80, 0, 0}, "######\n######"},
    {{"\xB0\xB1\xB2\xDB\003~x\032", "IBM VGA50", 4, 0, 2}, "░▒▓█\n♥ x"},
    {{"no Ctrl-Z", "IBM EGA", 0, 0, 1}, "no Ctrl-Z"},
    {{"\x8F\xE0\xA8\032", "IBM VGA 866", 80, 0, 0}, "При"},
    {{"\xAF\xB7\003\x9B"
      "2Cx\032",
      "Amiga Topaz 2+", 80, 0, 0},
     "¯·  x"},
    {{"░é\032", "", 80, 0, 0}, "░é"},
    {{"\xB0\032", "IBM VGA MAZ", 80, 0, 0}, "\uFFFD"},
};

TEST_EACH(a_sauce_record_gives_the_width_and_the_encoding, COUNT_OF(RECORDS))
{
    const LevelSet *set =
        read_bytes(bytes_written(write_with_sauce, &RECORDS[_i].art), (ReadOptions){0});
    const Text drawing = first_drawing(set);
    ck_assert_str_eq(drawing.text, RECORDS[_i].drawing);
    ck_assert_int_eq(set->warning_count, strstr(drawing.text, "\uFFFD") != NULL);
    assert_reads_back(set);
}
END_TEST

TEST(dos_art_has_the_colours_of_a_pc)
{
    for (int ice = 0; ice <= 1; ice++) {
        const Art art = {"\033[33ma\033[1;5;44mb", "IBM VGA", 80, ice, 0};
        Level level =
            level_set_level(read_bytes(bytes_written(write_with_sauce, &art), (ReadOptions){0}), 0);
        ck_assert_int_eq(level.bricks[0].brick.colour, 130);
        ck_assert_int_eq(level.bricks[1].brick.colour, 11);
        ck_assert_int_eq(level.bricks[1].brick.face.background, ice ? 12 : 4);
        level_destroy(&level);
    }
}
END_TEST

TEST(art_that_is_wider_than_the_window_is_wrapped_with_a_warning)
{
    const Art art = {"a\033[98Cb\033[199Cc\032", "IBM VGA", 300, 0, 0};
    const LevelSet *set = read_bytes(bytes_written(write_with_sauce, &art), (ReadOptions){0});
    const Text warnings = warnings_of(set);
    ck_assert_str_eq(warnings.text,
                     "0: lines are wrapped; a window of 300 columns would hold them\n");
    Text expected;
    sprintf(expected.text, "a\n%20s\n\n%60s", "b", "c");
    ck_assert(strcmp(first_drawing(set).text, expected.text) == 0);
    set = read_bytes(bytes_written(write_with_sauce, &art), (ReadOptions){.width = 300});
    ck_assert_int_eq(set->warning_count, 0);
}
END_TEST

TEST(bytes_that_are_not_utf8_give_a_warning_and_no_guess)
{
    const LevelSet *set = read_set("a true \uFFFD\nb\xC9\n\xC9", (ReadOptions){0});
    const Text warnings = warnings_of(set);
    ck_assert_str_eq(warnings.text, "2: not valid UTF-8; try --encoding=CP437 or another\n");
    const Text drawing = first_drawing(set);
    ck_assert_str_eq(drawing.text, "a true \uFFFD\nb\uFFFD\n\uFFFD");
    assert_reads_back(set);
}
END_TEST

TEST(padding_after_ctrl_z_is_dropped_but_a_binary_file_is_refused)
{
    ck_assert_int_eq(
        read_bytes(bytes_copy((Slice){"ab\032\0\0", 5}), (ReadOptions){0})->brick_count, 2);
    LevelSet set;
    Error error;
    ck_assert(!level_set_read(&set, bytes_copy((Slice){"\x89PNG\r\n\032\n\0\0", 10}), "test",
                              (ReadOptions){0}, &error));
    ASSERT_CONTAINS(error.cause, "binary");
}
END_TEST

static const struct {
    const char *encoding;
    Slice bytes;
    const char *drawing, *warnings;
} ENCODED[] = {
    {"CP437", {CP437_BOX, sizeof CP437_BOX - 1}, "╔════╗\n║░▒▓█║\n╚════╝", ""},
    {"latin1", {"caf\xE9", 4}, "café", ""},
    {"UTF-16", {"\xFF\xFEh\0i\0", 6}, "hi", ""},
    {"SHIFT_JIS", {"\x8E\x9A\n\x8E", 4}, "字\n\uFFFD", "2: not valid SHIFT_JIS; try"},
};

TEST_EACH(a_named_encoding_is_used, COUNT_OF(ENCODED))
{
    const LevelSet *set =
        read_bytes(bytes_copy(ENCODED[_i].bytes), (ReadOptions){.encoding = ENCODED[_i].encoding});
    const Text drawing = first_drawing(set);
    const Text warnings = warnings_of(set);
    ck_assert_str_eq(drawing.text, ENCODED[_i].drawing);
    ASSERT_CONTAINS(warnings.text, ENCODED[_i].warnings);
    ck_assert_int_eq(set->warning_count, ENCODED[_i].warnings[0] != '\0');
    assert_reads_back(set);
}
END_TEST

TEST(a_named_encoding_overrides_the_record_and_serves_for_packs_too)
{
    const Art art = {"\xE9\032", "IBM VGA", 80, 0, 0};
    const ReadOptions latin = {.encoding = "ISO-8859-1"};
    const Text drawing = first_drawing(read_bytes(bytes_written(write_with_sauce, &art), latin));
    ck_assert_str_eq(drawing.text, "é");
    ck_assert_str_eq(read_set("breakout pack 1\nname: Caf\xE9\nlevel:\n|r|", latin)->title, "Café");
}
END_TEST

TEST(art_in_cp437_wraps_at_80_columns_in_any_window)
{
    const Text art = shell("printf '\\033[31m%%0160d' 0").out;
    const LevelSet *set = read_set(art.text, (ReadOptions){.width = 200, .encoding = "CP437"});
    ck_assert_uint_eq(strlen(first_drawing(set).text), 80 + 1 + 80);
    ck_assert_int_eq(set->warning_count, 0);
}
END_TEST

TEST(an_unknown_encoding_and_a_text_that_grows_past_the_limit_are_refused)
{
    LevelSet set;
    Error error;
    ck_assert(!level_set_read(&set, bytes_copy(slice_of("a")), "test",
                              (ReadOptions){.encoding = "runes"}, &error));
    ASSERT_CONTAINS(error.cause, "unknown encoding 'runes'");
    const Bytes blocks = {allocate(6 << 20, 1), 6 << 20};
    memset(blocks.data, 0xDB, blocks.length);
    ck_assert(!level_set_read(&set, blocks, "test", (ReadOptions){.encoding = "CP437"}, &error));
    ASSERT_CONTAINS(error.cause, "over the limit of 16 MiB as UTF-8");
}
END_TEST
