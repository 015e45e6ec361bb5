#include "base/text.h"

#include <ctype.h>
#include <langinfo.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

static bool environment_names_utf8(void)
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *locale = getenv(VARIABLES[i]);
        if (locale && *locale)
            return strcasestr(locale, "utf-8") || strcasestr(locale, "utf8");
    }
    return false;
}

bool text_use_utf8(void)
{
    const bool installed = setlocale(LC_CTYPE, "");
    if (installed && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        return true;
    /* SSH forwards the name of a locale, which the host may well lack. */
    return setlocale(LC_CTYPE, "C.UTF-8") && !installed && environment_names_utf8();
}

Slice slice_of(const char *string)
{
    return (Slice){string, strlen(string)};
}

Slice slice_after(Slice slice, size_t count)
{
    count = count < slice.length ? count : slice.length;
    return (Slice){slice.bytes + count, slice.length - count};
}

/* The length in bytes of the space character that the slice begins with, or 0. */
static size_t space_length(Slice slice)
{
    if (slice.length > 0 && isascii(slice.bytes[0]))
        return slice.bytes[0] == ' ' || (slice.bytes[0] >= '\t' && slice.bytes[0] <= '\r');
    Slice rest = slice;
    return character_is_space(slice_take_character(&rest)) ? slice.length - rest.length : 0;
}

Slice slice_trim(Slice slice)
{
    enum { LONGEST_SPACE = 3 };
    for (size_t length; (length = space_length(slice)) > 0;)
        slice = slice_after(slice, length);
    for (size_t length = 1; length <= LONGEST_SPACE && length <= slice.length; length++) {
        if (space_length(slice_after(slice, slice.length - length)) == length) {
            slice.length -= length;
            length = 0;
        }
    }
    return slice;
}

/* Unlike tolower(), this pairs I with i in a Turkish locale too. */
static int ascii_lower(int byte)
{
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

bool slice_is(Slice slice, const char *word)
{
    return slice.length == strlen(word) && slice_starts(slice, word);
}

bool slice_starts(Slice slice, const char *prefix)
{
    for (size_t i = 0; prefix[i]; i++) {
        if (i == slice.length || ascii_lower(slice.bytes[i]) != ascii_lower(prefix[i]))
            return false;
    }
    return true;
}

int slice_compare(Slice a, Slice b)
{
    if (a.length != b.length)
        return a.length < b.length ? -1 : 1;
    return memcmp(a.bytes, b.bytes, a.length);
}

Slice slice_take_until(Slice *rest, char separator)
{
    const char *end = memchr(rest->bytes, separator, rest->length);
    const Slice taken = {rest->bytes, end ? (size_t)(end - rest->bytes) : rest->length};
    *rest = slice_after(*rest, taken.length + 1);
    return taken;
}

Slice slice_take_word(Slice *rest)
{
    *rest = slice_trim(*rest);
    Slice word = {rest->bytes, 0};
    while (word.length < rest->length && !space_length(slice_after(*rest, word.length)))
        word.length++;
    *rest = slice_trim(slice_after(*rest, word.length));
    return word;
}

wchar_t slice_take_character(Slice *rest)
{
    if (rest->length > 0 && isascii(rest->bytes[0])) {
        rest->length--;
        return (wchar_t)*rest->bytes++;
    }
    wchar_t character = 0;
    mbstate_t state = {0};
    const size_t length = mbrtowc(&character, rest->bytes, rest->length, &state);
    const bool valid = length <= rest->length;
    *rest = slice_after(*rest, valid && length > 0 ? length : 1);
    return valid ? character : REPLACEMENT_CHARACTER;
}

Pair pair_of(Slice line)
{
    Slice value = line;
    const Slice name = slice_take_until(&value, ':');
    return (Pair){slice_trim(name), slice_trim(value), name.length < line.length};
}

bool slice_to_number(Slice slice, uint64_t most, uint64_t *number)
{
    uint64_t value = 0;
    for (size_t i = 0; i < slice.length; i++) {
        const uint64_t digit = (uint64_t)(slice.bytes[i] - '0');
        if (digit > 9 || digit > most || value > (most - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    if (slice.length > 0)
        *number = value;
    return slice.length > 0;
}

bool slice_to_int(Slice slice, int least, int most, int *number)
{
    uint64_t value = 0;
    if (!slice_to_number(slice, (uint64_t)most, &value) || (int)value < least)
        return false;
    *number = (int)value;
    return true;
}

int find_named(const void *table, int count, size_t row_size, Slice name)
{
    for (int i = 0; i < count; i++) {
        const void *row = (const char *)table + (size_t)i * row_size;
        const char *row_name = *(const char *const *)row;
        if (row_name && slice_is(name, row_name))
            return i;
    }
    return -1;
}

Lines lines_of(Slice text)
{
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    const size_t skip = slice_starts(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    return (Lines){.rest = slice_after(text, skip)};
}

bool lines_next(Lines *lines, Slice *line)
{
    const Slice rest = lines->rest;
    if (rest.length == 0)
        return false;
    size_t length = 0;
    while (length < rest.length && rest.bytes[length] != '\n' && rest.bytes[length] != '\r')
        length++;
    *line = (Slice){rest.bytes, length};
    const Slice ending = slice_after(rest, length);
    lines->rest = slice_after(ending, slice_starts(ending, "\r\n") ? 2 : 1);
    lines->number++;
    return true;
}

bool lines_next_meaningful(Lines *lines, Slice *line)
{
    while (lines_next(lines, line)) {
        *line = slice_trim(*line);
        if (line->length > 0 && line->bytes[0] != '#')
            return true;
    }
    return false;
}

bool lines_take(Lines *lines, const char *expected)
{
    Lines ahead = *lines;
    Slice line;
    if (!lines_next_meaningful(&ahead, &line) || !slice_is(line, expected))
        return false;
    *lines = ahead;
    return true;
}

int character_width(wchar_t character)
{
    return character >= L' ' && character <= L'~' ? 1 : wcwidth(character);
}

bool character_is_space(wchar_t character)
{
    return character == L' ' || character == 0xA0 || character == 0x2007 || character == 0x202F;
}

bool character_steers_text(wchar_t character)
{
    static const wchar_t RANGES[][2] = {
        {0x061C, 0x061C}, {0x200E, 0x200F}, /* direction marks */
        {0x2028, 0x202E},                   /* line and paragraph ends, embeddings, overrides */
        {0x2066, 0x206F},                   /* isolates, and switches for mirroring and shaping */
        {0xFFF9, 0xFFFB},                   /* annotations */
    };
    for (int i = 0; i < COUNT_OF(RANGES); i++) {
        if (character >= RANGES[i][0] && character <= RANGES[i][1])
            return true;
    }
    return false;
}

wchar_t character_other_case(wchar_t character)
{
    const wint_t letter = (wint_t)character;
    if (character > L'~')
        return (wchar_t)(iswupper(letter) ? towlower(letter) : towupper(letter));
    const bool lower = character >= L'a' && character <= L'z';
    return (wchar_t)(lower ? (int)character - 'a' + 'A' : ascii_lower((int)character));
}

uint64_t slice_hash(Slice slice)
{
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < slice.length; i++)
        hash = (hash ^ (unsigned char)slice.bytes[i]) * 0x100000001B3;
    return hash;
}

void text_copy_printable(char *copy, size_t size, Slice text)
{
    size_t used = 0;
    while (text.length > 0) {
        Slice piece = text;
        const wchar_t character = slice_take_character(&text);
        piece.length -= text.length;
        if (character < L' ' || character == REPLACEMENT_CHARACTER ||
            character_width(character) < 0 || character_steers_text(character))
            piece = slice_of(character == L'\t' ? " " : "?");
        if (used + piece.length >= size)
            break;
        memcpy(copy + used, piece.bytes, piece.length);
        used += piece.length;
    }
    copy[used] = '\0';
}

Line line_format(const char *format, ...)
{
    Line line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    return line;
}

Line line_of(Slice text)
{
    Line line;
    text_copy_printable(line.text, sizeof line.text, text);
    return line;
}

int text_width(const char *text)
{
    int width = 0;
    for (Slice rest = slice_of(text); rest.length > 0;)
        width += max_int(wcwidth(slice_take_character(&rest)), 0);
    return width;
}

Line number_describe(int64_t number)
{
    int64_t unit = 1;
    while (number / unit >= 1000)
        unit *= 1000;
    Line line = line_format("%d", (int)(number / unit));
    while ((unit /= 1000) > 0)
        line = line_format("%s,%03d", line.text, (int)(number / unit % 1000));
    return line;
}

Line number_in_brief(int64_t number)
{
    const char *suffix = "kMBTQE";
    if (number < 10000)
        return line_format("%d", (int)number);
    for (; number >= 1000000; number /= 1000)
        suffix++;
    const Line digits = line_format("%d.%03d", (int)number / 1000, (int)number % 1000);
    return line_format("%.*s%c", number >= 100000 ? 3 : 4, digits.text, *suffix);
}
