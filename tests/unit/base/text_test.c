#include "base/text.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <ctype.h>
#include <locale.h>
#include <stdlib.h>

TEST(any_line_ending_ends_a_line)
{
    Lines lines = lines_of(slice_of("\xEF\xBB\xBFone\r\ntwo\rthree\nfour"));
    const char *const expected[] = {"one", "two", "three", "four"};
    Slice line;
    for (int i = 0; i < COUNT_OF(expected); i++)
        ck_assert(lines_next(&lines, &line) && slice_is(line, expected[i]));
    ck_assert(!lines_next(&lines, &line));
    ck_assert_int_eq(lines.number, 4);
}
END_TEST

TEST(a_printable_copy_holds_no_control_and_no_half_character)
{
    char copy[8];
    text_copy_printable(copy, sizeof copy, slice_of("\033[m\xC2\x9B\xFF字"));
    ck_assert_str_eq(copy, "?[m??");
}
END_TEST

TEST(a_number_past_its_limit_is_refused)
{
    uint64_t number = 0;
    ck_assert(slice_to_number(slice_of("18446744073709551615"), UINT64_MAX, &number));
    ck_assert(number == UINT64_MAX);
    ck_assert(!slice_to_number(slice_of("18446744073709551616"), UINT64_MAX, &number));
    ck_assert(!slice_to_number(slice_of("-1"), UINT64_MAX, &number));
    ck_assert(!slice_to_number(slice_of(""), UINT64_MAX, &number));
}
END_TEST

TEST(a_name_cannot_reorder_the_text_around_it)
{
    char copy[32];
    text_copy_printable(copy, sizeof copy,
                        slice_of("a\xE2\x80\xAEx\xE2\x80\xACy\u200F\u2028e\u0301"));
    ck_assert_str_eq(copy, "a?x?y??e\u0301");
}
END_TEST

TEST(letter_case_is_the_same_in_turkish)
{
    Path folder;
    path_format(&folder, "%s", getenv("HOME"));
    setenv("LOCPATH", folder.text, 1);
    shell("localedef -i tr_TR -f ISO-8859-9 ./tr_TR");
    ck_assert(setlocale(LC_CTYPE, "tr_TR"));
    ck_assert_int_ne(tolower('I'), 'i');
    ck_assert(slice_is(slice_of("WIDTH"), "width"));
    ck_assert(character_other_case(L'I') == L'i' && character_other_case(L'i') == L'I');
}
END_TEST
