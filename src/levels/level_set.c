#include "levels/level_set.h"

#include "game/ascent/floor.h"

#include <stdlib.h>
#include <string.h>

Slice pack_stem(const char *name)
{
    Slice stem = slice_of(name);
    const size_t suffix = strlen(".pack");
    if (stem.length > suffix && slice_is(slice_after(stem, stem.length - suffix), ".pack"))
        stem.length -= suffix;
    return stem;
}

static bool index_levels(LevelSet *set, Error *error)
{
    Bookmark at = {.lines = lines_of(bytes_slice(set->text))};
    if (slice_trim(at.lines.rest).length == 0)
        return error_at(error, 0, "the file is empty");
    if (!set->format->begin(set, &at, error))
        return false;
    while (set->format->has_more(&at)) {
        set->starts = make_room(set->starts, set->level_count, sizeof *set->starts);
        set->starts[set->level_count++] = at;
        Level level = level_blank();
        const bool valid = set->format->read_level(set, &at, &level, error);
        set->brick_count += level_count_bricks(&level);
        set->goalless_count += !level_has_goal(&level);
        level_destroy(&level);
        if (!valid)
            return false;
    }
    return set->level_count > 0 || error_at(error, at.lines.number, "the file has no level");
}

static const Format *format_of(Slice text, const char *name)
{
    static const Format *const FORMATS[] = {&ASCENT_FORMAT, &CHALLENGE_FORMAT, &PACK_FORMAT,
                                            &LBREAKOUT_FORMAT};
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        if (FORMATS[i]->recognises(text, name))
            return FORMATS[i];
    }
    return &PICTURE_FORMAT;
}

static bool decode(LevelSet *set, const char *name, Error *error)
{
    Error invalid;
    const char *encoding = set->reading.encoding;
    set->reading.encoding = NULL;
    if (!decode_text(&set->text, encoding, &invalid, error))
        return false;
    const bool as_picture = set->reading.as_picture;
    set->format = as_picture ? &PICTURE_FORMAT : format_of(bytes_slice(set->text), name);
    if (set->reading.ansi_art && set->format == &PICTURE_FORMAT)
        wrap_unbroken_art(&set->text);
    set->reading.ansi_art = false;
    /* LBreakout's own sets have titles in Latin-1, which its reader expects. */
    if (invalid.line > 0 && (encoding || set->format != &LBREAKOUT_FORMAT))
        *level_set_warning(set) = invalid;
    return true;
}

bool level_set_read(LevelSet *set, Bytes text, const char *name, ReadOptions reading, Error *error)
{
    *set = (LevelSet){.text = text, .reading = reading, .edition = LATEST_EDITION};
    text_copy_printable(set->name, sizeof set->name, slice_trim(pack_stem(name)));
    text_copy_printable(set->title, sizeof set->title, pack_stem(name));
    if (decode(set, name, error) && index_levels(set, error))
        return true;
    level_set_destroy(set);
    return false;
}

LevelSet level_set_copy(const LevelSet *set)
{
    LevelSet copy = *set;
    copy.text = bytes_copy(bytes_slice(set->text));
    copy.preamble = NULL;
    copy.starts = NULL;
    copy.level_count = copy.goalless_count = copy.warning_count = 0;
    copy.brick_count = 0;
    index_levels(&copy, &(Error){0}); /* which succeeded for the original */
    return copy;
}

void level_set_destroy(LevelSet *set)
{
    if (set->preamble && set->format->end)
        set->format->end(set);
    free(set->preamble);
    free(set->text.data);
    free(set->starts);
    *set = (LevelSet){0};
}

Level level_set_level(const LevelSet *set, int index)
{
    Bookmark at = set->starts[index];
    Level level = level_blank();
    Error none; /* it was read without one before */
    set->format->read_level(set, &at, &level, &none);
    return level;
}

Level level_set_level_for(LevelSet *set, const Player *player)
{
    set->seed = player->seed;
    if (set->format == &ASCENT_FORMAT && player_is_climbing(player))
        return floor_make(player);
    return level_set_level(set, player->level_index % set->level_count);
}

Error *level_set_warning(LevelSet *set)
{
    set->warning_count = min_int(set->warning_count + 1, MAX_SET_WARNINGS);
    return &set->warnings[set->warning_count - 1];
}
