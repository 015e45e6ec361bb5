#include "levels/ansi.h"

#include "base/util.h"

#include <string.h>

enum {
    ESC = 0x1B,
    BEL = 0x07,
    C1_FIRST = 0x80,
    C1_LAST = 0x9F,
    STRING_END = 0x9C,
    C1_FROM_LETTER = 0x40
};
enum { CUBE = 16, GREYS = 232, BRIGHT = 8 };

static int cube_level(int channel)
{
    return channel < 48 ? 0 : max_int(channel - 35, 40) / 40;
}

/* The nearest of xterm's 256 colours, from its cube or its ramp of greys. */
static Colour nearest_colour(const int rgb[3])
{
    const int grey = clamp(((rgb[0] + rgb[1] + rgb[2]) / 3 - 3) / 10, 0, 23);
    int cube = 0;
    int cube_error = 0;
    int grey_error = 0;
    for (int i = 0; i < 3; i++) {
        const int level = cube_level(rgb[i]);
        const int off_cube = rgb[i] - (level ? 55 + 40 * level : 0);
        const int off_grey = rgb[i] - (8 + 10 * grey);
        cube = 6 * cube + level;
        cube_error += off_cube * off_cube;
        grey_error += off_grey * off_grey;
    }
    return (Colour)(grey_error < cube_error ? GREYS + grey : CUBE + cube);
}

static int take_number(Slice *rest, char separator)
{
    const Slice digits = slice_take_until(rest, separator);
    int number = digits.length > 0 ? -1 : 0;
    slice_to_int(digits, 0, 255, &number);
    return number;
}

/* What follows 38 or 48: "5;N" or "2;R;G;B". With colons, a colour space may precede the R. */
static bool take_colour(Slice *rest, char separator, Colour *colour)
{
    const int mode = take_number(rest, separator);
    int values[3] = {0};
    for (int i = 0; i < (mode == 2 ? 3 : 1); i++)
        values[i] = max_int(take_number(rest, separator), 0);
    if (separator == ':' && rest->length > 0) {
        memmove(values, values + 1, 2 * sizeof *values);
        values[2] = max_int(take_number(rest, separator), 0);
    }
    *colour = mode == 2 ? nearest_colour(values) : (Colour)values[0];
    return mode == 2 || mode == 5;
}

/* `digit` is the last of a code such as 31 or 48. */
static bool choose_colour(int digit, int first, Slice *parts, Slice *rest, Colour *colour)
{
    *colour = (Colour)(first + digit);
    if (digit == 8)
        return parts->length > 0 ? take_colour(parts, ':', colour) : take_colour(rest, ';', colour);
    return digit < 8;
}

static void set_rendition(Slice rest, Pen *pen)
{
    do {
        Slice parts = slice_take_until(&rest, ';');
        const int code = take_number(&parts, ':');
        const int tens = code / 10;
        const int first = tens >= 9 ? BRIGHT : 0;
        Colour underline = 0;
        if (code == 0)
            *pen = (Pen){0};
        else if (code == 1 || code == 22)
            pen->bold = code == 1;
        else if (code == 7 || code == 27)
            pen->reversed = code == 7;
        else if (tens == 3 || tens == 9)
            pen->has_ink = choose_colour(code % 10, first, &parts, &rest, &pen->ink);
        else if (tens == 4 || tens == 10)
            pen->has_paper = choose_colour(code % 10, first, &parts, &rest, &pen->paper);
        else if (code == 58) /* its arguments must not be taken for codes */
            choose_colour(8, 0, &parts, &rest, &underline);
    } while (rest.length > 0);
}

/* Takes the bytes from ' ' to `last`, and returns the final byte after them, or 0. */
static char take_sequence(Slice *rest, char last, Slice *body)
{
    *body = (Slice){rest->bytes, 0};
    while (body->length < rest->length && rest->bytes[body->length] >= ' ' &&
           rest->bytes[body->length] <= last)
        body->length++;
    *rest = slice_after(*rest, body->length);
    if (rest->length == 0 || rest->bytes[0] <= last || rest->bytes[0] > '~')
        return 0;
    return (char)slice_take_character(rest);
}

static bool is_c1(wchar_t character)
{
    return character >= C1_FIRST && character <= C1_LAST;
}

/* A string that is never ended ends with its line, or it would swallow the rest of the text. */
static void skip_string(Slice *rest)
{
    Slice after = *rest;
    wchar_t last = 0;
    size_t length = 0;
    do {
        length = rest->length - after.length;
        last = after.length > 0 ? slice_take_character(&after) : 0;
    } while (last != 0 && last != BEL && last != ESC && !is_c1(last));
    const bool ended =
        last == BEL || last == STRING_END || (last == ESC && slice_starts(after, "\\"));
    const char *line_end = ended ? NULL : memchr(rest->bytes, '\n', length);
    *rest = slice_after(*rest, line_end ? (size_t)(line_end - rest->bytes) : length);
}

static void take_escape(char introducer, Slice *rest, Pen *pen)
{
    Slice body;
    if (introducer && strchr("]PX^_", introducer))
        skip_string(rest);
    else if (introducer == '[' && take_sequence(rest, '?', &body) == 'm' &&
             (body.length == 0 || body.bytes[0] <= ';'))
        set_rendition(body, pen);
}

wchar_t ansi_take(Slice *rest, Pen *pen)
{
    while (rest->length > 0) {
        const wchar_t character = slice_take_character(rest);
        Slice between;
        if (character == ESC) {
            const char final = take_sequence(rest, '/', &between);
            if (between.length == 0)
                take_escape(final, rest, pen);
        } else if (is_c1(character)) {
            take_escape((char)(character - C1_FROM_LETTER), rest, pen);
        } else if (character != 0) {
            return character;
        }
    }
    return 0;
}
