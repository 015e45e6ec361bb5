#include "levels/pack/description.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>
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

static Line get_colour(Colour colour)
{
    return colour >= HUE_FIRST ? line_format("%s", HUES[colour - HUE_FIRST].name)
                               : line_format("%d", colour);
}

static Line get_ink(const Brick *brick)
{
    return get_colour(brick->colour);
}

static Line get_points(const Brick *brick)
{
    return line_format("%d", brick->points);
}

static Line get_hits(const Brick *brick)
{
    return line_format("%d", brick->armour + 1);
}

static const char *drop_choice(int index)
{
    return index == POWER_NONE ? "" : index < POWER_COUNT ? POWERS[index].name : NULL;
}

static const char *explain_drop(int index)
{
    if (index == POWER_NONE)
        return "no capsule, except by luck";
    /* The capsules of points share the help of one of them. */
    return POWERS[index].help ? POWERS[index].help : POWERS[POWER_500].help;
}

static Line get_drop(const Brick *brick)
{
    return line_format("%s", drop_choice(brick->drop));
}

static Line get_face(const Brick *brick)
{
    const wchar_t *text = brick->face.text;
    if (text[0] == L',' || character_is_space(text[0]))
        return line_format("U+%04X", (unsigned)text[0]);
    return line_format("%ls", wmemcpy((wchar_t[FACE_LENGTH + 1]){0}, text, FACE_LENGTH));
}

static Line get_background(const Brick *brick)
{
    return brick->face.has_background ? get_colour(brick->face.background) : (Line){""};
}

static Line get_bold(const Brick *brick)
{
    return line_format("%s", no_or_yes(brick->face.bold));
}

static const char *hue_choice(int index)
{
    return index < HUE_COUNT ? HUES[index].name : NULL;
}

static const char *background_choice(int index)
{
    return index == 0 ? "" : hue_choice(index - 1);
}

typedef struct Trait {
    Attribute attribute;
    bool (*read)(Slice value, Draft *draft);
    Line (*get)(const Brick *brick);
} Trait;

#define A_COLOUR "a colour's name or a number from 0 to 255"

/* One that the editor offers as no or yes is written as its name alone. */
/* clang-format off */
static const Trait TRAITS[] = {
    {{"colour", "a colour's name, or its xterm number", A_COLOUR, hue_choice, .most = HUE_FIRST - 1},
        read_ink, get_ink},
    {{"hits", "how many hits break the brick", .least = 1, .most = MAX_HITS}, read_hits, get_hits},
    {{"points", "what the brick is worth", .most = MOST_POINTS}, read_points, get_points},
    {{"drops", "the capsule that the brick holds", "a capsule's name, such as wide", drop_choice,
        .explain = explain_drop}, read_drop, get_drop},
    {{"shows", "a plain brick is drawn as this character",
        .expected = "one character, or its code as in U+002C"}, read_face, get_face},
    {{"on", "the background colour of that character", A_COLOUR, background_choice, .most = HUE_FIRST - 1},
        read_background, get_background},
    {{"bold", "whether that character is bold", "nothing", .choice = no_or_yes}, read_bold, get_bold},
};
/* clang-format on */

const int TRAIT_COUNT = COUNT_OF(TRAITS);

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
        return error_at(error, line, "'%.*s' does not describe a brick; write as in 'red, hits 2'",
                        QUOTED(trait));
    return TRAITS[known].read(value, draft) ||
           attribute_refuse(&TRAITS[known].attribute, value, line, error);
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

static void write_face(FILE *stream, const Face *face)
{
    for (int i = 0; i < FACE_LENGTH && face->text[i]; i++)
        fprintf(stream, "%s U+%04X", i == 0 ? ", shows" : "", (unsigned)face->text[i]);
    if (face->has_background)
        fprintf(stream, ", on %s", get_colour(face->background).text);
    if (face->bold)
        fputs(", bold", stream);
}

void description_write(FILE *stream, const Brick *brick)
{
    const Brick usual = brick_with_hits((BrickKind)brick->kind, brick->armour + 1);
    if (brick->kind != BRICK_PLAIN)
        fprintf(stream, "%s, ", BRICK_KINDS[brick->kind].name);
    fprintf(stream, "%s%s", brick->colour >= HUE_FIRST ? "" : "colour ", get_ink(brick).text);
    if (brick->armour + 1 != BRICK_KINDS[brick->kind].hits)
        fprintf(stream, ", hits %d", brick->armour + 1);
    if (brick->points != usual.points)
        fprintf(stream, ", points %d", brick->points);
    if (brick->drop != POWER_NONE)
        fprintf(stream, ", drops %s", POWERS[brick->drop].name);
    write_face(stream, &brick->face);
}

const Attribute *trait_at(int index)
{
    return &TRAITS[index].attribute;
}

Line trait_get(const Attribute *trait, const Brick *brick)
{
    return TRAITS[FIND_NAMED(TRAITS, slice_of(trait->name))].get(brick);
}

static void write_description(FILE *stream, const void *brick)
{
    description_write(stream, brick);
}

/* The brick is described without the trait and read again, so what it implied changes with it. */
bool trait_set(const Attribute *trait, Brick *brick, Slice value, Error *error)
{
    if (memchr(value.bytes, ',', value.length))
        return attribute_refuse(trait, value, 0, error);
    const Bytes old = bytes_written(write_description, brick);
    Bytes text = {0};
    FILE *stream = or_out_of_memory(open_memstream(&text.data, &text.length));
    fputs(BRICK_KINDS[brick->kind].name, stream);
    for (Slice rest = bytes_slice(old); rest.length > 0;) {
        const Slice part = slice_trim(slice_take_until(&rest, ','));
        if (!slice_starts(part, trait->name))
            fprintf(stream, ", %.*s", (int)part.length, part.bytes);
    }
    const bool is_flag = trait->choice == no_or_yes;
    if (is_flag ? slice_is(value, "yes") : value.length > 0)
        fprintf(stream, ", %s %.*s", trait->name, is_flag ? 0 : (int)value.length, value.bytes);
    fclose(stream);
    const bool valid = description_read(bytes_slice(text), brick, 0, error);
    free(old.data);
    free(text.data);
    return valid;
}
