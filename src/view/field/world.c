#include "view/field/world.h"

#include "base/embedded.h"
#include "base/util.h"

#include <string.h>

const char *world_name(int index)
{
    return index < WORLD_FILE_COUNT ? WORLD_FILES[index].name : NULL;
}

int world_find(Slice name)
{
    return find_named(WORLD_FILES, WORLD_FILE_COUNT, sizeof *WORLD_FILES, name);
}

static bool take_number(Slice *rest, int least, int most, int *number)
{
    const Slice word = slice_take_word(rest);
    const bool negative = slice_starts(word, "-");
    if (!slice_to_int(slice_after(word, negative), 0, negative ? -least : most, number))
        return false;
    *number = negative ? -*number : *number;
    return true;
}

static bool read_ink(Ink *ink, Slice value)
{
    int dark = 0;
    int light = 0;
    const bool valid = take_number(&value, 0, 255, &dark) && take_number(&value, 0, 255, &light);
    *ink = (Ink){(uint8_t)dark, (uint8_t)light};
    return valid;
}

static bool read_title(World *world, Slice value)
{
    text_copy_printable(world->title, sizeof world->title, value);
    return true;
}

static bool read_motto(World *world, Slice value)
{
    text_copy_printable(world->motto, sizeof world->motto, value);
    return true;
}

static bool read_border(World *world, Slice value)
{
    static const char *const BORDERS[] = {"round", "double", "heavy"};
    world->border = FIND_NAMED(BORDERS, value);
    return world->border >= 0;
}

static bool read_frame(World *world, Slice value)
{
    return read_ink(&world->frame, value);
}

static bool read_caption(World *world, Slice value)
{
    return read_ink(&world->caption, value);
}

static bool read_sky(World *world, Slice value)
{
    world->sky = value;
    return value.length > 0;
}

static bool read_ground(World *world, Slice value)
{
    world->ground = (char)slice_take_character(&value);
    return value.length == 0;
}

static bool read_stars(World *world, Slice value)
{
    if (!take_number(&value, 0, 1000, &world->stars))
        return false;
    for (int i = 0; i < MAX_STAR_INKS && value.length > 0; i++)
        world->star_inks[i] = slice_take_word(&value).bytes[0];
    return world->star_inks[0] && value.length == 0;
}

static bool read_piece(World *world, Slice value)
{
    if (world->piece_count == MAX_PIECES)
        return false;
    Piece *piece = &world->pieces[world->piece_count++];
    return take_number(&value, -100, 200, &piece->across) &&
           take_number(&value, 0, 100, &piece->down);
}

static bool read_strip(World *world, Slice value)
{
    if (world->piece_count == MAX_PIECES)
        return false;
    Piece *piece = &world->pieces[world->piece_count++];
    *piece = (Piece){.repeats = true, .across = 50};
    return take_number(&value, 0, 100, &piece->down);
}

static const struct {
    const char *name;
    bool (*read)(World *world, Slice value);
} KEYWORDS[] = {
    {"title", read_title},   {"motto", read_motto},     {"border", read_border},
    {"frame", read_frame},   {"caption", read_caption}, {"sky", read_sky},
    {"ground", read_ground}, {"stars", read_stars},     {"piece", read_piece},
    {"strip", read_strip},
};

static bool read_row(World *world, Slice row)
{
    if (world->piece_count == 0)
        return false;
    Piece *piece = &world->pieces[world->piece_count - 1];
    const int width = (int)row.length - 2; /* between the bars */
    if (width < 1 || piece->height == MAX_PIECE_ROWS ||
        (piece->height > 0 && width != piece->width))
        return false;
    piece->width = width;
    piece->rows[piece->height++] = row.bytes + 1;
    return true;
}

static bool read_line(World *world, Slice line)
{
    if (slice_starts(line, "|"))
        return read_row(world, line);
    Slice key = slice_take_until(&line, ':');
    const Slice word = slice_take_word(&key);
    if (slice_is(word, "ink") && key.length == 1)
        return read_ink(&world->inks[key.bytes[0] & (INK_SYMBOLS - 1)], slice_trim(line));
    const int keyword = FIND_NAMED(KEYWORDS, word);
    return keyword >= 0 && KEYWORDS[keyword].read(world, slice_trim(line));
}

bool world_read(World *world, Slice text, Error *error)
{
    *world = (World){.sky = slice_of(".")};
    Lines lines = lines_of(text);
    for (Slice line; lines_next_meaningful(&lines, &line);) {
        if (!read_line(world, line))
            return error_at(error, lines.number, "'%.*s' is no line of a world", QUOTED(line));
    }
    return true;
}

World world_at(int index)
{
    const EmbeddedFile *file = &WORLD_FILES[index];
    World world;
    world_read(&world, (Slice){(const char *)file->text, file->length}, &(Error){0});
    world.name = file->name;
    return world;
}

int world_asked_for(const Level *level)
{
    if (level->world[0])
        return world_find(slice_of(level->world));
    Slice name = slice_of(level->name);
    return strchr(level->name, ':') ? world_find(slice_take_until(&name, ':')) : -1;
}

int world_in_turn(int level_index)
{
    static const char *const TURNS[] = {"city",   "desert", "sea", "peaks",
                                        "garden", "castle", "void"};
    return world_find(slice_of(TURNS[level_index % COUNT_OF(TURNS)]));
}
