#include "levels/picture.h"
#include "reading.h"

#include <stdlib.h>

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
    ck_assert(file_check_text(bytes_slice(set->text), &(Error){0}));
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
    ck_assert_str_eq(warnings.text,
                     "2: not valid UTF-8; name the encoding, as in --encoding=CP437\n");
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
