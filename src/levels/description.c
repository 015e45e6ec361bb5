#include "levels/description.h"

#include <stdlib.h>
#include <wchar.h>

enum { MOST_POINTS = 50000, LAST_CODE_POINT = 0x10FFFF };

/* What has been said so far. The kind's own colour and worth fill in the rest. */
typedef struct Draft {
    Brick brick;
    int hits;
    bool has_colour, has_points;
} Draft;

static bool read_colour(Slice text, Colour *colour)
{
    const int hue = FIND_NAMED(HUES, text);
    int number = HUE_FIRST + hue;
    if (hue < 0 && !slice_to_int(text, 0, HUE_FIRST - 1, &number))
        return false;
    *colour = (Colour)number;
    return true;
}

static bool read_ink(Slice value, Draft *draft)
{
    draft->has_colour = true;
    return read_colour(value, &draft->brick.colour);
}

static bool read_points(Slice value, Draft *draft)
{
    int points = 0;
    draft->has_points = slice_to_int(value, 0, MOST_POINTS, &points);
    draft->brick.points = (uint16_t)points;
    return draft->has_points;
}

static bool read_hits(Slice value, Draft *draft)
{
    return slice_to_int(value, 1, MAX_HITS, &draft->hits);
}

static bool read_drop(Slice value, Draft *draft)
{
    const int power = FIND_NAMED(POWERS, value);
    draft->brick.drop = (uint8_t)max_int(power, POWER_NONE);
    return power >= 0;
}

static wchar_t take_code_point(Slice *word)
{
    char digits[8];
    text_copy_printable(digits, sizeof digits, slice_after(*word, 2));
    char *end = NULL;
    const long code = strtol(digits, &end, 16);
    *word = slice_after(*word, 2 + (size_t)(end - digits));
    return code > 0 && code <= LAST_CODE_POINT ? (wchar_t)code : 0;
}

static bool read_face(Slice value, Draft *draft)
{
    wchar_t *text = wmemset(draft->brick.face.text, 0, FACE_LENGTH);
    for (int i = 0; i < FACE_LENGTH && value.length > 0; i++) {
        text[i] =
            slice_starts(value, "U+") ? take_code_point(&value) : slice_take_character(&value);
        if (text[i] == 0 || (i == 0 ? wcwidth(text[i]) < 1 : wcwidth(text[i]) != 0))
            return false;
        value = slice_trim(value);
    }
    /* Earlier releases stored such marks, so they are dropped and not refused. */
    for (int i = FACE_LENGTH - 1; i > 0; i--) {
        if (character_steers_text(text[i]))
            wmemset(text + i, 0, (size_t)(FACE_LENGTH - i));
    }
    return text[0] != 0 && value.length == 0;
}

static bool read_background(Slice value, Draft *draft)
{
    draft->brick.face.has_background = true;
    return read_colour(value, &draft->brick.face.background);
}

static bool read_bold(Slice value, Draft *draft)
{
    draft->brick.face.bold = true;
    return value.length == 0;
}

static const struct {
    const char *name;
    bool (*read)(Slice value, Draft *draft);
    const char *expected;
} TRAITS[] = {
    {"colour", read_ink, "a colour's name or a number from 0 to 255"},
    {"points", read_points, "a number from 0 to 50000"},
    {"hits", read_hits, "a number from 1 to 9"},
    {"drops", read_drop, "a capsule's name, such as wide"},
    {"shows", read_face, "one character, or its code as in U+002C"},
    {"on", read_background, "a colour's name or a number from 0 to 255"},
    {"bold", read_bold, "nothing"},
};

static bool read_trait(Slice trait, Draft *draft, int line, Error *error)
{
    const int kind = FIND_NAMED(BRICK_KINDS, trait);
    if (kind >= 0) {
        draft->brick.kind = (uint8_t)kind;
        return true;
    }
    if (FIND_NAMED(HUES, trait) >= 0)
        return read_ink(trait, draft);
    Slice value = trait;
    const int known = FIND_NAMED(TRAITS, slice_take_word(&value));
    if (known < 0)
        return error_at(error, line, "'%.*s' does not describe a brick", QUOTED(trait));
    return TRAITS[known].read(value, draft) ||
           error_at(error, line, "'%s' takes %s, not '%.*s'", TRAITS[known].name,
                    TRAITS[known].expected, QUOTED(value));
}

bool description_read(Slice text, Brick *brick, int line, Error *error)
{
    Draft draft = {0};
    do {
        if (!read_trait(slice_trim(slice_take_until(&text, ',')), &draft, line, error))
            return false;
    } while (text.length > 0);

    *brick = draft.brick;
    brick_set_hits(brick, draft.hits > 0 ? draft.hits : BRICK_KINDS[brick->kind].hits);
    if (draft.has_points)
        brick->points = draft.brick.points;
    if (!draft.has_colour)
        brick->colour = BRICK_KINDS[brick->kind].colour;
    return true;
}

static void write_colour(FILE *stream, const char *before_number, Colour colour)
{
    if (colour >= HUE_FIRST)
        fputs(HUES[colour - HUE_FIRST].name, stream);
    else
        fprintf(stream, "%s%d", before_number, colour);
}

static void write_face(FILE *stream, const Face *face)
{
    for (int i = 0; i < FACE_LENGTH && face->text[i]; i++)
        fprintf(stream, "%s U+%04X", i == 0 ? ", shows" : "", (unsigned)face->text[i]);
    if (face->has_background) {
        fputs(", on ", stream);
        write_colour(stream, "", face->background);
    }
    if (face->bold)
        fputs(", bold", stream);
}

void description_write(FILE *stream, const Brick *brick)
{
    const Brick usual = brick_with_hits((BrickKind)brick->kind, brick->armour + 1);
    if (brick->kind != BRICK_PLAIN)
        fprintf(stream, "%s, ", BRICK_KINDS[brick->kind].name);
    write_colour(stream, "colour ", brick->colour);
    if (brick->armour + 1 != BRICK_KINDS[brick->kind].hits)
        fprintf(stream, ", hits %d", brick->armour + 1);
    if (brick->points != usual.points)
        fprintf(stream, ", points %d", brick->points);
    if (brick->drop != POWER_NONE)
        fprintf(stream, ", drops %s", POWERS[brick->drop].name);
    write_face(stream, &brick->face);
}
