#include "store/save.h"

#include "base/signature.h"
#include "game/ascent/ascent.h"
#include "levels/library.h"
#include "levels/pack/pack_writer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SAVE_VERSION = 2, FAR = 1000000000 };

/* Since version 2 this is the last line, which shows that the file is whole. */
#define END_LINE "[end]"

typedef enum Number {
    SEED,
    FIRST_LEVEL,
    LEVEL,
    DEPTH,
    LIVES,
    SCORE,
    PICTURE_WIDTH,
    PICTURE_HEIGHT,
    NUMBER_COUNT
} Number;

static const struct {
    const char *name;
    uint64_t least, most;
} NUMBERS[NUMBER_COUNT] = {
    [SEED] = {"seed", 0, UINT64_MAX},
    [FIRST_LEVEL] = {"first level", 1, FAR},
    [LEVEL] = {"level", 1, 2 * (uint64_t)FAR},
    [DEPTH] = {"depth", 0, FAR},
    [LIVES] = {"lives", 0, MAX_LIVES},
    [SCORE] = {"score", 0, INT64_MAX / 2},
    [PICTURE_WIDTH] = {"picture width", 0, MAX_FIELD_WIDTH},
    [PICTURE_HEIGHT] = {"picture height", 0, MAX_FIELD_HEIGHT},
};

static void write_climb(FILE *stream, const Climb *climb)
{
    fprintf(stream, "ascent: %d %d %d %d", climb->tier, climb->unlocked, climb->deals,
            climb->deals_used);
    for (int i = 0; i < COUNT_OF(climb->taken); i++)
        fprintf(stream, " %s", PERKS[climb->taken[i]].name);
    fputc('\n', stream);
}

void save_write(FILE *stream, const void *save)
{
    const Save *saved = save;
    const Player *player = &saved->heading.player;
    const bool picture = saved->set.format == &PICTURE_FORMAT;
    const ReadOptions *reading = &saved->set.reading;
    const uint64_t numbers[NUMBER_COUNT] = {
        [SEED] = player->seed,
        [FIRST_LEVEL] = (uint64_t)saved->heading.category.first_level,
        [LEVEL] = (uint64_t)player->level_index + 1,
        [DEPTH] = (uint64_t)player->depth,
        [LIVES] = (uint64_t)player->lives,
        [SCORE] = (uint64_t)player->score,
        [PICTURE_WIDTH] = picture ? (uint64_t)reading->width : 0,
        [PICTURE_HEIGHT] = picture ? (uint64_t)reading->height : 0,
    };
    fprintf(stream, "breakout save %d\ntable: %s\npack: %s\ndifficulty: %s\n", SAVE_VERSION,
            saved->heading.category.pack, saved->set.name, DIFFICULTIES[player->difficulty].name);
    for (int i = 0; i < NUMBER_COUNT; i++)
        fprintf(stream, "%s: %" PRIu64 "\n", NUMBERS[i].name, numbers[i]);

    const SaveHeading *heading = &saved->heading;
    fprintf(stream, "source: %" PRIu64 "\nname: %s\nended: %s\n", heading->source, heading->name,
            heading->ended);
    if (heading->category.old_scoring)
        fputs("scoring: 1\n", stream);
    if (player->climb.tier > 0)
        write_climb(stream, &player->climb);
    fputs("[level]\n", stream);
    pack_write_alone(stream, &saved->level);
    fputs(saved->set.built_in ? "[built in]\n" : "[source]\n", stream);
    if (!saved->set.built_in)
        fwrite(saved->set.text.data, 1, saved->set.text.length, stream);
    fputs("\n" END_LINE "\n", stream);
}

static bool read_field(Lines *lines, const char *name, Slice *value, Error *error)
{
    if (!lines_next_meaningful(lines, value) ||
        !slice_is(slice_trim(slice_take_until(value, ':')), name))
        return error_at(error, lines->number, "expected '%s'", name);
    *value = slice_trim(*value);
    return true;
}

static bool take_optional_field(Lines *lines, const char *name, Slice *value)
{
    Lines ahead = *lines;
    const bool present = read_field(&ahead, name, value, &(Error){0});
    if (present)
        *lines = ahead;
    return present;
}

static bool read_climb(Climb *climb, Slice words)
{
    bool valid = slice_to_int(slice_take_until(&words, ' '), 1, TIER_COUNT, &climb->tier) &&
                 slice_to_int(slice_take_until(&words, ' '), 0, ALL_UNLOCKED, &climb->unlocked) &&
                 slice_to_int(slice_take_until(&words, ' '), 0, ASCENT_FLOORS, &climb->deals) &&
                 slice_to_int(slice_take_until(&words, ' '), 0, ASCENT_FLOORS, &climb->deals_used);
    for (int i = 0; valid && i < COUNT_OF(climb->taken); i++) {
        const Slice name = slice_take_until(&words, ' ');
        climb->taken[i] = FIND_NAMED(PERKS, name);
        valid = climb->taken[i] >= 0;
    }
    return valid && words.length == 0;
}

/* These came with version 2. */
static bool read_later_fields(SaveHeading *heading, Lines *lines, Error *error)
{
    Slice source;
    Slice name;
    Slice ended;
    if (!read_field(lines, "source", &source, error) || !read_field(lines, "name", &name, error) ||
        !read_field(lines, "ended", &ended, error))
        return false;
    slice_to_number(source, UINT64_MAX, &heading->source);
    text_copy_printable(heading->name, sizeof heading->name, name);
    text_copy_printable(heading->ended, sizeof heading->ended, ended);
    Slice value;
    heading->category.old_scoring = take_optional_field(lines, "scoring", &value);
    if (take_optional_field(lines, "ascent", &value) && !read_climb(&heading->player.climb, value))
        return error_at(error, lines->number, "'ascent' cannot be '%.*s'", QUOTED(value));
    return true;
}

static int stated_version(Lines lines)
{
    Slice line = slice_of("");
    lines_next_meaningful(&lines, &line);
    return signature_version(line, "save");
}

static bool read_heading(Save *save, Lines *lines, Error *error)
{
    save->heading.version = stated_version(*lines);
    Slice table;
    Slice pack;
    Slice value;
    if (!signature_read(lines, "save", SAVE_VERSION, error) ||
        !read_field(lines, "table", &table, error) || !read_field(lines, "pack", &pack, error) ||
        !read_field(lines, "difficulty", &value, error))
        return false;
    text_copy_printable(save->heading.category.pack, sizeof save->heading.category.pack, table);
    text_copy_printable(save->set.name, sizeof save->set.name, pack);
    if (!difficulty_named(value, &save->heading.category.difficulty))
        return error_at(error, lines->number, "unknown difficulty '%.*s'", QUOTED(value));

    uint64_t numbers[NUMBER_COUNT] = {0};
    for (int i = 0; i < NUMBER_COUNT; i++) {
        if (!read_field(lines, NUMBERS[i].name, &value, error))
            return false;
        if (!slice_to_number(value, NUMBERS[i].most, &numbers[i]) || numbers[i] < NUMBERS[i].least)
            return error_at(error, lines->number, "'%s' cannot be '%.*s'", NUMBERS[i].name,
                            QUOTED(value));
    }
    save->heading.category.first_level = (int)numbers[FIRST_LEVEL];
    save->heading.player = (Player){
        .seed = numbers[SEED],
        .difficulty = save->heading.category.difficulty,
        .level_index = (int)numbers[LEVEL] - 1,
        .depth = (int)numbers[DEPTH],
        .lives = (int)numbers[LIVES],
        .score = (int64_t)numbers[SCORE],
    };
    save->set.reading = (ReadOptions){
        .as_picture = numbers[PICTURE_WIDTH] > 0,
        .width = (int)numbers[PICTURE_WIDTH],
        .height = (int)numbers[PICTURE_HEIGHT],
    };
    save->heading.category.old_scoring = save->heading.version == 1;
    if (save->heading.version > 1 && !read_later_fields(&save->heading, lines, error))
        return false;
    if (numbers[LIVES] == 0 && !save->heading.ended[0])
        return error_at(error, lines->number, "the game has no lives left, but has not ended");
    return read_field(lines, "[level]", &value, error);
}

/* Lines are counted from the start of the saved game, not of the part. */
static bool read_part(LevelSet *set, Lines part, const char *name, ReadOptions reading,
                      Error *error)
{
    if (level_set_read(set, bytes_copy(part.rest), name, reading, error))
        return true;
    error->line += part.number;
    return false;
}

/*
 * Release 1.0 made bricks of text that was later erased, or was black on black. A picture that it
 * saved may thus have fewer levels now, or none, and then the saved level is the last.
 */
static bool read_picture(Save *save, Lines source, Lines level, Error *error)
{
    const LevelSet heading = save->set;
    if (!read_part(&save->set, source, heading.name, heading.reading, error) &&
        (source.rest.length == 0 ||
         !read_part(&save->set, level, heading.name, (ReadOptions){0}, error)))
        return false;
    save->heading.player.level_index =
        min_int(save->heading.player.level_index, save->set.level_count - 1);
    return true;
}

static bool remove_end_line(Lines *lines, Error *error)
{
    Slice *rest = &lines->rest;
    const Slice trimmed = slice_trim(*rest);
    const size_t length = strlen(END_LINE);
    if (trimmed.length <= length ||
        !slice_is(slice_after(trimmed, trimmed.length - length), END_LINE))
        return error_at(error, 0, "the file is cut short");
    rest->length = (size_t)(trimmed.bytes - rest->bytes) + trimmed.length - length - 1;
    return true;
}

static bool read_levels(Save *save, Lines *lines, Error *error)
{
    if (save->heading.version > 1 && !remove_end_line(lines, error))
        return false;
    const LevelSet heading = save->set;
    Lines level = *lines;
    Slice line;
    do {
        if (!lines_next_meaningful(lines, &line))
            return error_at(error, lines->number, "the file is cut short");
    } while (!slice_is(line, "[built in]") && !slice_is(line, "[source]"));
    level.rest.length = (size_t)(line.bytes - level.rest.bytes);

    LevelSet snapshot;
    if (!read_part(&snapshot, level, "level.pack", (ReadOptions){0}, error))
        return false;
    save->level = level_set_level(&snapshot, 0);
    level_set_destroy(&snapshot);
    if (heading.reading.as_picture && slice_is(line, "[source]"))
        return read_picture(save, *lines, level, error);
    if (slice_is(line, "[source]"))
        return read_part(&save->set, *lines, heading.name, heading.reading, error);
    return library_open_edition(&save->set, heading.name, save->heading.player.edition, error);
}

bool save_parse_heading(SaveHeading *heading, Slice text, Error *error)
{
    Save save = {0};
    Lines lines = lines_of(text);
    const bool read = read_heading(&save, &lines, error);
    *heading = save.heading;
    return read;
}

bool save_parse(Save *save, Slice text, Error *error)
{
    *save = (Save){0};
    Lines lines = lines_of(text);
    if (read_heading(save, &lines, error) && read_levels(save, &lines, error))
        return true;
    save_destroy(save);
    return false;
}

bool save_load(Save *save, const char *path, Error *error)
{
    Bytes text;
    const bool loaded = file_read_regular(path, SAVE_MOST_MEBIBYTES, &text, error) &&
                        save_parse(save, bytes_slice(text), error);
    free(text.data);
    return loaded;
}

void save_destroy(Save *save)
{
    level_destroy(&save->level);
    level_set_destroy(&save->set);
}
