#include "store/saves/save.h"

#include "base/signature.h"
#include "game/ascent/ascent.h"
#include "levels/library.h"
#include "levels/pack/pack_writer.h"

#include <string.h>

enum { SAVE_VERSION = 3 };

/* Since version 2 this is the last line, which shows that the file is whole. */
#define END_LINE "[end]"

static const Attribute ATTRIBUTES[] = {
    {"game", MEMBER(SaveHeading, game)},
    {"source", MEMBER(SaveHeading, source)},
    {"saved", MEMBER(SaveHeading, saved)},
    {"recorded", MEMBER(SaveHeading, recorded), RANGE(0, INT_MAX)},
    {"recording full", MEMBER(SaveHeading, recording_full), RANGE(0, 1)},
    {"picture width", MEMBER(SaveHeading, picture_width), RANGE(0, MAX_FIELD_WIDTH)},
    {"picture height", MEMBER(SaveHeading, picture_height), RANGE(0, MAX_FIELD_HEIGHT)},
    {"name", MEMBER(SaveHeading, name)},
    {"ended", MEMBER(SaveHeading, ended)},
    {"score file", MEMBER(SaveHeading, score_file)},
};

void save_write(FILE *stream, const void *save)
{
    const Save *saved = save;
    SaveHeading heading = saved->heading;
    if (saved->set.format == &PICTURE_FORMAT) {
        heading.picture_width = saved->set.reading.width;
        heading.picture_height = saved->set.reading.height;
    }
    fprintf(stream, "breakout save %d\n", SAVE_VERSION);
    record_write(category_record(&heading.category), NULL, stream);
    record_write(RECORD(ATTRIBUTES, &heading), NULL, stream);
    record_write(player_record(&heading.player), NULL, stream);
    fputs("[level]\n", stream);
    pack_write_alone(stream, &saved->level);
    fputs(saved->set.built_in ? "[built in]\n" : "[source]\n", stream);
    if (!saved->set.built_in)
        fwrite(saved->set.text.data, 1, saved->set.text.length, stream);
    fputs("\n" END_LINE "\n", stream);
}

/* What versions 1 and 2 say in a way of their own. */
typedef struct OldHeading {
    char label[NAME_SIZE];
    int level;
    Climb climb;
} OldHeading;

static bool read_old_climb(void *old, Slice words)
{
    Climb *climb = &((OldHeading *)old)->climb;
    bool valid =
        slice_to_int(slice_take_until(&words, ' '), 1, TIER_COUNT, &climb->tier) &&
        slice_to_int(slice_take_until(&words, ' '), 0, ALL_UNLOCKED, &climb->unlocked) &&
        slice_to_int(slice_take_until(&words, ' '), 0, ASCENT_FLOORS, &climb->rerolls) &&
        slice_to_int(slice_take_until(&words, ' '), 0, ASCENT_FLOORS, &climb->rerolls_used);
    for (int i = 0; valid && i < COUNT_OF(climb->taken); i++) {
        const Slice name = slice_take_until(&words, ' ');
        climb->taken[i] = FIND_NAMED(OLD_PERKS, name);
        valid = climb->taken[i] >= 0;
    }
    return valid && words.length == 0;
}

static const Attribute OLD_ATTRIBUTES[] = {
    {"table", MEMBER(OldHeading, label)},
    {"level", MEMBER(OldHeading, level), RANGE(1, 2000000000)},
    {"ascent", .read = read_old_climb, .type = ATTRIBUTE_TEXT},
};

static void convert_old_heading(SaveHeading *heading, const OldHeading *old)
{
    Category labelled = {0};
    category_read_old_label(&labelled, slice_of(old->label));
    Category *category = &heading->category;
    /* If these differ, a file's own name only looked like a day or a tier. */
    if (strcmp(labelled.pack, category->pack) == 0) {
        category->built_in = labelled.built_in;
        memcpy(category->day, labelled.day, sizeof category->day);
    }
    category->assist = labelled.assist;
    category->old_scoring |= heading->version == 1;
    category->tier = old->climb.tier;
    category->kind = old->climb.tier > 0 ? GAME_OF_ASCENT : GAME_OF_LEVELS;
    heading->player.level_index = old->level - 1;
    heading->player.climb = old->climb;
}

bool save_is_of_later_release(const SaveHeading *heading)
{
    return heading->version > SAVE_VERSION || heading->category.edition > LATEST_EDITION;
}

static bool read_heading(SaveHeading *heading, Lines *lines, Error *error)
{
    *heading = (SaveHeading){.version = signature_of(lines->rest, "save")};
    OldHeading old = {0};
    const bool is_old = heading->version < 3;
    const Record records[] = {category_record(&heading->category), RECORD(ATTRIBUTES, heading),
                              player_record(&heading->player), RECORD(OLD_ATTRIBUTES, &old)};
    if (!signature_read(lines, "save", SAVE_VERSION, error) ||
        !records_read(records, COUNT_OF(records) - !is_old, lines, error))
        return false;
    if (is_old)
        convert_old_heading(heading, &old);
    heading->player.edition = heading->category.edition;
    heading->player.difficulty = heading->category.difficulty;
    if (save_is_of_later_release(heading))
        return error_at(error, 0, "the game is played by the rules of a later release");
    if (!lines_take(lines, "[level]"))
        return error_at(error, lines->number + 1, "expected '[level]'");
    return heading->player.lives > 0 || heading->ended[0] ||
           error_at(error, lines->number, "the game has no lives left, but has not ended");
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
    const char *name = save->heading.category.pack;
    const ReadOptions reading = {.as_picture = true,
                                 .width = save->heading.picture_width,
                                 .height = save->heading.picture_height};
    if (!read_part(&save->set, source, name, reading, error) &&
        (source.rest.length == 0 || !read_part(&save->set, level, name, (ReadOptions){0}, error)))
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
    const Category *category = &save->heading.category;
    if (slice_is(line, "[built in]"))
        return library_open_edition(&save->set, category->pack, category->edition, error);
    return save->heading.picture_width > 0
               ? read_picture(save, *lines, level, error)
               : read_part(&save->set, *lines, category->pack, (ReadOptions){0}, error);
}

bool save_parse_heading(SaveHeading *heading, Slice text, Error *error)
{
    Lines lines = lines_of(text);
    return read_heading(heading, &lines, error);
}

bool save_parse(Save *save, Slice text, Error *error)
{
    *save = (Save){0};
    Lines lines = lines_of(text);
    if (!read_heading(&save->heading, &lines, error) || !read_levels(save, &lines, error)) {
        save_destroy(save);
        return false;
    }
    save->heading.category.built_in = save->set.built_in;
    save->set.edition = save->heading.category.edition;
    return true;
}

void save_destroy(Save *save)
{
    level_destroy(&save->level);
    level_set_destroy(&save->set);
}
