/* Text as it comes from files and people: slices, lines, words, numbers and UTF-8. */
#ifndef BREAKOUT_BASE_TEXT_H
#define BREAKOUT_BASE_TEXT_H

#include "base/util.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Slice {
    const char *bytes;
    size_t length;
} Slice;

/* The arguments for "%.*s", cut to a length that suits a message. */
#define QUOTED(slice) (int)((slice).length < 40 ? (slice).length : 40), (slice).bytes

typedef struct Lines {
    Slice rest;
    int number; /* of the line last read */
} Lines;

enum { REPLACEMENT_CHARACTER = 0xFFFD, LINE_SIZE = 256 };

/* A short text that is passed by value. A returned one lasts until the end of the statement. */
typedef struct Line {
    char text[LINE_SIZE];
} Line;

/* These cut the text to fit. Use the second for untrusted text; see text_copy_printable. */
Line line_format(const char *format, ...) PRINTF_LIKE(1);
Line line_of(Slice text);

/* As in "1,250,000". The brief form has at most five columns, as in "1.25M". */
Line number_describe(int64_t number);
Line number_in_brief(int64_t number);

/* Makes the process read UTF-8, as all its files are. Returns whether the user's locale does. */
bool text_use_utf8(void);

Slice slice_of(const char *string);
Slice slice_after(Slice slice, size_t count);
Slice slice_trim(Slice slice);

/* These ignore the case of ASCII letters, in the same way in every locale. */
bool slice_is(Slice slice, const char *word);
bool slice_starts(Slice slice, const char *prefix);

/* Orders slices by their exact bytes, shortest first. */
int slice_compare(Slice a, Slice b);

/* These take something from the front of `rest`. */
Slice slice_take_until(Slice *rest, char separator);
Slice slice_take_word(Slice *rest);
wchar_t slice_take_character(Slice *rest);

typedef struct Pair {
    Slice name, value;
    bool has_colon; /* without one, the whole line is the name */
} Pair;

/* Splits a "name: value" line at its first colon, and trims both parts. */
Pair pair_of(Slice line);

/* Reads a whole decimal number, if the slice is one and no larger than `most`. */
bool slice_to_number(Slice slice, uint64_t most, uint64_t *number);
bool slice_to_int(Slice slice, int least, int most, int *number);

/* The index of the row called `name` in a table whose rows begin with their name, or -1. */
#define FIND_NAMED(table, name) find_named((table), COUNT_OF(table), sizeof((table)[0]), (name))
int find_named(const void *table, int count, size_t row_size, Slice name);

/* Skips a byte-order mark. A line ends with LF, CRLF or CR. */
Lines lines_of(Slice text);
bool lines_next(Lines *lines, Slice *line);

/* As lines_next, but trimmed, and passing over blank lines and # comments. */
bool lines_next_meaningful(Lines *lines, Slice *line);

/* Takes the next meaningful line if it is this one, such as "[level]". */
bool lines_take(Lines *lines, const char *expected);

/* In columns: 0 for a combining mark, and -1 for a control or one that the C library lacks. */
int character_width(wchar_t character);

/* Whether it is a space, or one of the no-break spaces that come with text from a web page. */
bool character_is_space(wchar_t character);

/* Whether it is one of the invisible characters that reorder or break the text around them. */
bool character_steers_text(wchar_t character);

/* A letter's other case, which for ASCII is the same in every locale. */
wchar_t character_other_case(wchar_t character);

/* FNV-1a. Stored files hold its values, so it must not change. It is no defence against forgery. */
uint64_t slice_hash(Slice slice);

/* Copies as many whole characters as fit, with '?' for any that could control a terminal. */
void text_copy_printable(char *copy, size_t size, Slice text);

/* In columns. */
int text_width(const char *text);

#endif
