#include "levels/picture/sauce.h"

#include <stdio.h>
#include <string.h>

enum { RECORD_SIZE = 128, COMMENT_SIZE = 64, FONT_SIZE = 22 };

/* Offsets in the record. */
enum { DATA_TYPE = 94, FILE_TYPE = 95, COLUMNS = 96, COMMENTS = 104, FLAGS = 105, FONT = 106 };

enum { CHARACTER_DATA = 1, LAST_TEXT_TYPE = 2, ICE_COLOURS = 1 };

static const char SIGNATURE[] = "SAUCE00";
static const char COMMENTS_SIGNATURE[] = "COMNT";

/* Cuts off the last `size` bytes, if they begin with the signature. */
static const char *take_block(Slice *file, size_t size, const char *signature)
{
    if (file->length < size ||
        memcmp(file->bytes + file->length - size, signature, strlen(signature)) != 0)
        return NULL;
    file->length -= size;
    return file->bytes + file->length;
}

/* Fonts have names such as "IBM VGA", "IBM EGA43 866" and "Amiga Topaz 2+". */
static void read_font(Slice font, Sauce *sauce)
{
    const Slice maker = slice_take_word(&font);
    slice_take_word(&font);
    int code_page = 437;
    sauce->for_dos = !slice_is(maker, "Amiga");
    if (!sauce->for_dos)
        snprintf(sauce->encoding, sizeof sauce->encoding, "ISO-8859-1");
    else if (slice_is(maker, "IBM") &&
             (font.length == 0 || slice_to_int(font, 1, 9999, &code_page)))
        snprintf(sauce->encoding, sizeof sauce->encoding, "CP%d", code_page);
}

Sauce sauce_take(Slice *file)
{
    const char *record = take_block(file, RECORD_SIZE, SIGNATURE);
    if (!record)
        return (Sauce){0};
    const unsigned char *bytes = (const unsigned char *)record;
    take_block(file, strlen(COMMENTS_SIGNATURE) + (size_t)bytes[COMMENTS] * COMMENT_SIZE,
               COMMENTS_SIGNATURE);
    if (bytes[DATA_TYPE] != CHARACTER_DATA || bytes[FILE_TYPE] > LAST_TEXT_TYPE)
        return (Sauce){0};
    Sauce sauce = {
        .is_text = true,
        .ice_colours = bytes[FLAGS] & ICE_COLOURS,
        .columns = bytes[COLUMNS] | bytes[COLUMNS + 1] << 8,
    };
    read_font((Slice){record + FONT, strnlen(record + FONT, FONT_SIZE)}, &sauce);
    return sauce;
}
