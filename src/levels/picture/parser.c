#include "levels/picture/parser.h"

#include "base/util.h"

#include <string.h>

enum { BEL = 0x07, ESC = 0x1B, STRING_END = 0x9C };

/* Each of these controls is short for ESC and a letter. */
enum { C1_FIRST = 0x80, C1_LAST = 0x9F, C1_FROM_LETTER = 0x40 };

static bool is_c1(wchar_t character)
{
    return character >= C1_FIRST && character <= C1_LAST;
}

static Slice take_bytes_between(Slice *rest, char least, char most)
{
    Slice taken = {rest->bytes, 0};
    while (taken.length < rest->length && rest->bytes[taken.length] >= least &&
           rest->bytes[taken.length] <= most)
        taken.length++;
    *rest = slice_after(*rest, taken.length);
    return taken;
}

/* Returns 0, and takes nothing, if the next byte cannot end an escape. */
static wchar_t take_final(Slice *rest)
{
    const bool valid = rest->length > 0 && rest->bytes[0] >= '0' && rest->bytes[0] <= '~';
    return valid ? slice_take_character(rest) : 0;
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
    if (last == BEL)
        *rest = after;
}

/* Takes what follows ESC [. No sequence with intermediate bytes changes what a picture shows. */
static bool take_sequence(Slice *rest, Token *token)
{
    const Slice prefix = take_bytes_between(rest, '<', '?');
    const Slice parameters = take_bytes_between(rest, '0', ';');
    const Slice intermediates = take_bytes_between(rest, ' ', '?');
    *token = (Token){TOKEN_SEQUENCE, take_final(rest), 0, parameters};
    if (prefix.length > 0)
        token->prefix = prefix.bytes[0];
    return token->character != 0 && intermediates.length == 0;
}

bool token_take(Slice *rest, Token *token)
{
    while (rest->length > 0) {
        *token = (Token){.kind = TOKEN_CHARACTER, .character = slice_take_character(rest)};
        if (token->character == ESC) {
            const Slice prefix = take_bytes_between(rest, ' ', '/');
            if (prefix.length > 0)
                token->prefix = prefix.bytes[0];
            token->character = take_final(rest);
        } else if (is_c1(token->character)) {
            token->character -= C1_FROM_LETTER;
        } else {
            return true;
        }
        token->kind = TOKEN_ESCAPE;
        if (token->character == 0)
            continue;
        if (!token->prefix && strchr("]PX^_k", (int)token->character))
            skip_string(rest);
        else if (token->prefix || token->character != L'[' || take_sequence(rest, token))
            return true;
    }
    return false;
}

int parameter_take(Slice *parameters, char separator)
{
    Slice parameter = slice_take_until(parameters, separator);
    const Slice digits = take_bytes_between(&parameter, '0', '9');
    int number = 0;
    for (size_t i = 0; i < digits.length; i++)
        number = min_int(10 * number + digits.bytes[i] - '0', LARGEST_PARAMETER);
    return number;
}
