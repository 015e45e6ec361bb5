#include "base/text.h"

#include "base/util.h"

#include <ctype.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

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

static bool is_space(char byte)
{
    return isascii(byte) && isspace(byte);
}

Slice slice_trim(Slice slice)
{
    while (slice.length > 0 && is_space(slice.bytes[0]))
        slice = slice_after(slice, 1);
    while (slice.length > 0 && is_space(slice.bytes[slice.length - 1]))
        slice.length--;
    return slice;
}

bool slice_is(Slice slice, const char *word)
{
    return slice.length == strlen(word) && slice_starts(slice, word);
}

bool slice_starts(Slice slice, const char *prefix)
{
    const size_t length = strlen(prefix);
    return slice.length >= length && strncasecmp(slice.bytes, prefix, length) == 0;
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
    while (word.length < rest->length && !is_space(rest->bytes[word.length]))
        word.length++;
    *rest = slice_trim(slice_after(*rest, word.length));
    return word;
}

wchar_t slice_take_character(Slice *rest)
{
    wchar_t character = 0;
    mbstate_t state = {0};
    const size_t length = mbrtowc(&character, rest->bytes, rest->length, &state);
    const bool valid = length <= rest->length;
    *rest = slice_after(*rest, valid && length > 0 ? length : 1);
    return valid ? character : REPLACEMENT_CHARACTER;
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

void text_copy_printable(char *copy, size_t size, Slice text)
{
    size_t used = 0;
    while (text.length > 0) {
        Slice piece = text;
        const wchar_t character = slice_take_character(&text);
        piece.length -= text.length;
        if (character < L' ' || character == REPLACEMENT_CHARACTER || wcwidth(character) < 0)
            piece = slice_of(character == L'\t' ? " " : "?");
        if (used + piece.length >= size)
            break;
        memcpy(copy + used, piece.bytes, piece.length);
        used += piece.length;
    }
    copy[used] = '\0';
}

int text_width(const char *text)
{
    int width = 0;
    for (Slice rest = slice_of(text); rest.length > 0;)
        width += max_int(wcwidth(slice_take_character(&rest)), 0);
    return width;
}
