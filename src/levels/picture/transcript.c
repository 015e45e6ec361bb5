#include "levels/picture/transcript.h"

#include <limits.h>
#include <string.h>
#include <wchar.h>

/* No tile holds these characters, so they can introduce what is not text. */
enum {
    END_OF_ROW = '\n',
    ONE_COLUMN = ' ', /* is empty; a painted space has SPACE instead */
    SPACE = 1,
    COLUMNS = 2, /* followed by a byte that counts the empty ones */
    PAINT = 3,   /* followed by a Paint */
    MARK = 4,    /* followed by a combining mark */
};

static void append(Transcript *transcript, const void *bytes, size_t count)
{
    bytes_append(&transcript->bytes, &transcript->capacity, (Slice){bytes, count});
}

static void append_byte(Transcript *transcript, int byte)
{
    append(transcript, &(unsigned char){(unsigned char)byte}, 1);
}

static void append_character(Transcript *transcript, wchar_t character)
{
    char bytes[MB_LEN_MAX];
    if (character <= L'~')
        append_byte(transcript, character == L' ' ? SPACE : (int)character);
    else
        append(transcript, bytes, wcrtomb(bytes, character, &(mbstate_t){0}));
}

void transcript_add(Transcript *transcript, int gap, const Tile *tile)
{
    for (; gap > 1; gap -= min_int(gap, UCHAR_MAX)) {
        append_byte(transcript, COLUMNS);
        append_byte(transcript, min_int(gap, UCHAR_MAX));
    }
    if (gap == 1)
        append_byte(transcript, ONE_COLUMN);
    if (!paints_equal(tile->paint, transcript->paint)) {
        transcript->paint = tile->paint;
        append_byte(transcript, PAINT);
        append(transcript, &tile->paint, sizeof tile->paint);
    }
    append_character(transcript, tile->text[0]);
    for (int i = 1; i < FACE_LENGTH && tile->text[i]; i++) {
        append_byte(transcript, MARK);
        append_character(transcript, tile->text[i]);
    }
}

void transcript_end_row(Transcript *transcript)
{
    append_byte(transcript, END_OF_ROW);
}

void transcript_clear(Transcript *transcript)
{
    transcript->bytes.length = 0;
    transcript->paint = (Paint){0};
}

static bool take_code(Slice *rest, char code)
{
    const bool found = rest->length > 0 && rest->bytes[0] == code;
    if (found)
        *rest = slice_after(*rest, 1);
    return found;
}

bool transcript_take(Slice *rest, int *gap, Tile *tile)
{
    if (rest->length == 0 || take_code(rest, END_OF_ROW))
        return false;
    for (*gap = 0; take_code(rest, COLUMNS); *rest = slice_after(*rest, 1))
        *gap += (unsigned char)rest->bytes[0];
    *gap += take_code(rest, ONE_COLUMN);
    if (take_code(rest, PAINT)) {
        memcpy(&tile->paint, rest->bytes, sizeof tile->paint);
        *rest = slice_after(*rest, sizeof tile->paint);
    }
    memset(tile->text, 0, sizeof tile->text);
    tile->text[0] = take_code(rest, SPACE) ? L' ' : slice_take_character(rest);
    tile->width = character_width(tile->text[0]);
    for (int i = 1; take_code(rest, MARK); i++)
        tile->text[i] = slice_take_character(rest);
    return true;
}
