#include "levels/decoding.h"

#include "levels/picture/emulator.h"
#include "levels/picture/sauce.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

enum { CONTROL_Z = 0x1A, ESC = 0x1B, DOS_COLUMNS = 80 };

static const char REPLACEMENT[] = "\xEF\xBF\xBD";

/* An empty name would mean the locale's encoding, and "//IGNORE" would hide invalid bytes. */
static bool open_decoder(const char *encoding, iconv_t *decoder)
{
    if (!encoding[0] || strchr(encoding, '/'))
        return false;
    *decoder = iconv_open("UTF-8", encoding);
    return (intptr_t)*decoder != -1;
}

bool encoding_is_known(const char *encoding)
{
    iconv_t decoder = NULL;
    return open_decoder(encoding, &decoder) && iconv_close(decoder) == 0;
}

static void warn_of_invalid(Slice before, const char *encoding, Error *warning)
{
    int line = 1;
    for (size_t i = 0; i < before.length; i++)
        line += before.bytes[i] == '\n';
    error_at(warning, line, "not valid %s; try --encoding=CP437 or another", encoding);
}

static void check_utf8(Slice text, Error *warning)
{
    for (Slice rest = text; rest.length > 0;) {
        const size_t offset = text.length - rest.length;
        if (slice_take_character(&rest) == REPLACEMENT_CHARACTER &&
            !slice_starts(slice_after(text, offset), REPLACEMENT)) {
            warn_of_invalid((Slice){text.bytes, offset}, "UTF-8", warning);
            return;
        }
    }
}

static bool convert(Bytes *text, const char *encoding, Error *warning, Error *error)
{
    iconv_t decoder = NULL;
    if (!open_decoder(encoding, &decoder))
        return error_at(error, 0, "unknown encoding '%s'; 'iconv -l' lists them", encoding);
    /* Only the part that is written takes up memory. */
    size_t room = (size_t)MAX_FILE_MEBIBYTES << 20;
    char *const decoded = reallocate(NULL, room, 1);
    char *out = decoded;
    char *in = text->data;
    size_t left = text->length;
    const size_t replacement_length = sizeof REPLACEMENT - 1;
    while (left > 0 && iconv(decoder, &in, &left, &out, &room) == (size_t)-1 && errno != E2BIG &&
           room >= replacement_length) {
        if (warning->line == 0)
            warn_of_invalid((Slice){decoded, (size_t)(out - decoded)}, encoding, warning);
        memcpy(out, REPLACEMENT, replacement_length);
        out += replacement_length;
        room -= replacement_length;
        in++;
        left--;
    }
    iconv_close(decoder);
    free(text->data);
    text->length = (size_t)(out - decoded);
    text->data = reallocate(decoded, text->length + 1, 1);
    return left == 0 ||
           error_at(error, 0, "the file is over the limit of %d MiB as UTF-8", MAX_FILE_MEBIBYTES);
}

/* DOS ends a text at Ctrl-Z, and shows a zero byte as a space. */
static void end_as_dos_does(Bytes *text)
{
    Slice all = bytes_slice(*text);
    text->length = slice_take_until(&all, CONTROL_Z).length;
    for (size_t i = 0; i < text->length; i++) {
        if (text->data[i] == '\0')
            text->data[i] = ' ';
    }
}

/* Old editors fill a file's last block with Ctrl-Z, or with one Ctrl-Z and then zero bytes. */
static void drop_padding(Bytes *text)
{
    for (size_t i = text->length;
         i > 0 && (text->data[i - 1] == CONTROL_Z || !text->data[i - 1]);) {
        if (text->data[--i] == CONTROL_Z)
            text->length = i;
    }
}

/* Puts what the record says of the screen in front of the text, as escapes. */
static void describe_screen(Bytes *text, const Sauce *sauce)
{
    char escapes[64];
    const size_t count = (size_t)snprintf(escapes, sizeof escapes, ESCAPE_COLUMNS "%s%s",
                                          sauce->columns ? sauce->columns : DOS_COLUMNS,
                                          sauce->for_dos ? ESCAPE_DOS : "",
                                          sauce->ice_colours ? ESCAPE_ICE_COLOURS : "");
    text->data = reallocate(text->data, text->length + count, 1);
    memmove(text->data + count, text->data, text->length);
    memcpy(text->data, escapes, count);
    text->length += count;
}

bool decode_text(Bytes *text, const char *encoding, Error *warning, Error *error)
{
    *warning = (Error){0};
    Slice content = bytes_slice(*text);
    Sauce sauce = sauce_take(&content);
    text->length = content.length;
    /* Escapes in the PC's own code page were written for DOS, with or without a record. */
    if (!sauce.is_text && encoding && strstr(encoding, "437") &&
        memchr(content.bytes, ESC, content.length) && !memchr(content.bytes, '\0', content.length))
        sauce.is_text = sauce.for_dos = true;
    if (!encoding && encoding_is_known(sauce.encoding))
        encoding = sauce.encoding;

    if (sauce.is_text)
        end_as_dos_does(text);
    if (encoding && !convert(text, encoding, warning, error))
        return false;
    drop_padding(text);
    if (!file_check_text(bytes_slice(*text), error))
        return false;
    if (!encoding)
        check_utf8(bytes_slice(*text), warning);
    if (sauce.is_text)
        describe_screen(text, &sauce);
    return true;
}

void wrap_unbroken_art(Bytes *text)
{
    const Slice art = slice_trim(bytes_slice(*text));
    if (!memchr(art.bytes, '\n', art.length) && !memchr(art.bytes, '\r', art.length))
        describe_screen(text, &(Sauce){0}); /* the width in a SAUCE record comes later, and wins */
}
