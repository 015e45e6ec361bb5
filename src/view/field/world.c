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

static bool take_number(Slice *rest, int *number)
{
    return slice_to_int(slice_take_word(rest), 0, 255, number);
}

static bool read_line(World *world, Slice line)
{
    static const char *const BORDERS[] = {"round", "double", "heavy"};
    const Slice key = pair_of(line).name;
    Slice value = pair_of(line).value;
    if (slice_is(key, "title") || slice_is(key, "motto")) {
        text_copy_printable(slice_is(key, "title") ? world->title : world->motto, NAME_SIZE, value);
        return true;
    }
    if (slice_is(key, "frame") || slice_is(key, "caption")) {
        Ink *ink = slice_is(key, "frame") ? &world->frame : &world->caption;
        return take_number(&value, &ink->on_dark) && take_number(&value, &ink->on_light);
    }
    if (slice_is(key, "moving")) {
        Rect *box = &world->moving;
        return take_number(&value, &box->x) && take_number(&value, &box->y) &&
               take_number(&value, &box->width) && take_number(&value, &box->height) &&
               take_number(&value, &world->step_ticks);
    }
    world->border = FIND_NAMED(BORDERS, value);
    return slice_is(key, "border") && world->border >= 0;
}

bool world_read(World *world, Slice text, Error *error)
{
    *world = (World){0};
    Lines lines = lines_of(text);
    for (Slice line; lines_next_meaningful(&lines, &line) && !slice_is(line, "picture:");) {
        if (!read_line(world, line))
            return error_at(error, lines.number, "'%.*s' is no line of a world", QUOTED(line));
    }
    world->picture = lines.rest;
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

World world_of_level(const Level *level, int level_index, bool is_picture)
{
    const int asked = world_asked_for(level);
    if (asked >= 0)
        return world_at(asked);
    /* A picture's characters would be lost among stars. */
    return world_at(is_picture ? world_find(slice_of(PLAIN_WORLD)) : world_in_turn(level_index));
}
