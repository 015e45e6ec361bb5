#include "levels/pack.h"

#include "base/signature.h"
#include "levels/map.h"

#include <stdlib.h>
#include <string.h>

const LevelNumber LEVEL_NUMBERS[LEVEL_NUMBER_COUNT] = {
    {"width", offsetof(Level, width), MIN_FIELD_WIDTH, MAX_FIELD_WIDTH},
    {"height", offsetof(Level, height), MIN_FIELD_HEIGHT, MAX_FIELD_HEIGHT},
    {"speed", offsetof(Level, speed), 50, 200},
    {"luck", offsetof(Level, luck), 0, 100},
    {"swarm", offsetof(Level, swarm), 0, 1000},
    {"drifters", offsetof(Level, drifters), 0, MAX_DRIFTERS},
    {"wounds", offsetof(Level, boss_wounds), 0, 99},
    {"descent", offsetof(Level, descent), 0, 600},
};

/* What the lines before the first level say, and every level starts from. */
typedef struct Preamble {
    Level defaults;
    int scale;
    Legend legend, standard;
} Preamble;

/* Where the keywords of one part of the file take effect. */
typedef struct Scope {
    LevelSet *set; /* NULL inside a level */
    Level *level;
    int *scale;
    Legend *legend;
    Map *map; /* NULL before the first level */
} Scope;

static bool read_name(const Scope *scope, Slice value)
{
    text_copy_printable(scope->set->title, sizeof scope->set->title, value);
    return value.length > 0;
}

static bool read_repeat(const Scope *scope, Slice value)
{
    scope->set->repeats = slice_is(value, "yes");
    return scope->set->repeats || slice_is(value, "no");
}

static bool read_author(const Scope *scope, Slice value)
{
    text_copy_printable(scope->level->author, sizeof scope->level->author, value);
    return true;
}

static bool read_seed(const Scope *scope, Slice value)
{
    scope->set->daily = slice_is(value, "date");
    return scope->set->daily || slice_is(value, "any");
}

static bool read_boss(const Scope *scope, Slice value)
{
    const int species = FIND_NAMED(SPECIES, value);
    scope->level->boss = (Species)max_int(species, 0);
    return species == SPECIES_NONE || species >= FIRST_BOSS;
}

static bool read_scale(const Scope *scope, Slice value)
{
    return slice_to_int(value, 1, MIN_FIELD_WIDTH, scope->scale);
}

static const struct {
    const char *name;
    bool whole_pack_only;
    bool (*read)(const Scope *scope, Slice value);
    const char *expected;
} KEYWORDS[] = {
    {"name", true, read_name, "some text"},
    {"repeat", true, read_repeat, "yes or no"},
    {"author", false, read_author, "some text"},
    {"seed", true, read_seed, "date or any"},
    {"boss", false, read_boss, "warden, hive, eye or none"},
    {"scale", false, read_scale, "a number from 1 to 30"},
};

static bool read_number(const LevelNumber *number, Level *level, Slice value, int line,
                        Error *error)
{
    void *field = (char *)level + number->offset;
    return slice_to_int(value, number->least, number->most, field) ||
           error_at(error, line, "'%s' takes a number from %d to %d, not '%.*s'", number->name,
                    number->least, number->most, QUOTED(value));
}

static bool read_keyword(const Scope *scope, Slice text, int line, Error *error)
{
    const size_t length = text.length;
    const Slice key = slice_take_until(&text, ':');
    if (key.length == length)
        return error_at(error, line, "expected 'keyword: value', or a row that starts with '|'");
    const Slice value = slice_trim(text);
    const int number = FIND_NAMED(LEVEL_NUMBERS, slice_trim(key));
    if (number >= 0)
        return read_number(&LEVEL_NUMBERS[number], scope->level, value, line, error);
    const int known = FIND_NAMED(KEYWORDS, slice_trim(key));
    if (known < 0)
        return error_at(error, line, "unknown keyword '%.*s'", QUOTED(key));
    if (KEYWORDS[known].whole_pack_only && !scope->set)
        return error_at(error, line, "'%s' belongs before the first level", KEYWORDS[known].name);
    if (!KEYWORDS[known].read(scope, value))
        return error_at(error, line, "'%s' takes %s, not '%.*s'", KEYWORDS[known].name,
                        KEYWORDS[known].expected, QUOTED(value));
    return true;
}

static bool read_line(const Scope *scope, Slice text, int line, Error *error)
{
    Slice rest = text;
    const Slice word = slice_take_word(&rest);
    const bool row = text.bytes[0] == SYMBOL_BAR;
    if ((row || slice_is(word, "at")) && !scope->map)
        return error_at(error, line, "a 'level:' line must come before the map");
    if (row)
        return map_add_row(scope->map, text, line, error);
    if (slice_is(word, "at"))
        return map_add_loose(scope->map, rest, line, error);
    if (slice_is(word, "brick"))
        return legend_define(scope->legend, rest, line, error);
    return read_keyword(scope, text, line, error);
}

static bool starts_level(Slice text)
{
    return slice_is(slice_trim(slice_take_until(&text, ':')), "level");
}

/* Stops before the next level's first line, or at the end. */
static bool read_part(const Scope *scope, Lines *lines, Error *error)
{
    Slice text;
    for (Lines ahead = *lines; lines_next_meaningful(&ahead, &text) && !starts_level(text);) {
        *lines = ahead;
        if (!read_line(scope, text, lines->number, error))
            return false;
    }
    return true;
}

Slice pack_stem(const char *name)
{
    Slice stem = slice_of(name);
    const size_t suffix = strlen(".pack");
    if (stem.length > suffix && slice_is(slice_after(stem, stem.length - suffix), ".pack"))
        stem.length -= suffix;
    return stem;
}

/* With its first line spoilt, a pack is still known by its keywords, a level and a row. */
static bool recognises(Slice text, const char *name)
{
    Lines lines = lines_of(text);
    Slice line = slice_of("");
    lines_next_meaningful(&lines, &line);
    bool has_level = starts_level(line);
    if (slice_is(slice_take_word(&line), "breakout") && slice_is(slice_take_word(&line), "pack")) {
        slice_take_word(&line);
        if (line.length == 0)
            return true;
    }
    while (lines_next_meaningful(&lines, &line) && memchr(line.bytes, ':', line.length))
        has_level |= starts_level(line);
    return (has_level && slice_starts(line, "|")) || pack_stem(name).length < strlen(name);
}

static bool begin(LevelSet *set, Bookmark *at, Error *error)
{
    Preamble *preamble = allocate(1, sizeof *preamble);
    *preamble = (Preamble){.defaults = level_blank(), .standard = legend_standard()};
    set->preamble = preamble;
    const Scope scope = {set, &preamble->defaults, &preamble->scale, &preamble->legend, NULL};
    return signature_read(&at->lines, "pack", PACK_VERSION, error) &&
           read_part(&scope, &at->lines, error);
}

static bool has_more(const Bookmark *at)
{
    Lines ahead = at->lines;
    Slice text;
    return lines_next_meaningful(&ahead, &text);
}

static bool read_level(const LevelSet *set, Bookmark *at, Level *level, Error *error)
{
    const Preamble *preamble = set->preamble;
    *level = preamble->defaults;
    Slice heading;
    lines_next_meaningful(&at->lines, &heading);
    const int first_line = at->lines.number;
    slice_take_until(&heading, ':');
    text_copy_printable(level->name, sizeof level->name, slice_trim(heading));

    Legend legend = {0};
    Map map = {.scale = preamble->scale,
               .legends = {&legend, &preamble->legend, &preamble->standard}};
    const Scope scope = {NULL, level, &map.scale, &legend, &map};
    const bool valid = read_part(&scope, &at->lines, error) && map_build(&map, level, error);
    legend_destroy(&legend);
    free(map.loose);
    return valid && (map.row_count + map.loose_count > 0 ||
                     error_at(error, first_line, "the level has no map"));
}

static void end(LevelSet *set)
{
    Preamble *preamble = set->preamble;
    legend_destroy(&preamble->legend);
    legend_destroy(&preamble->standard);
}

const Format PACK_FORMAT = {"pack", recognises, begin, has_more, read_level, end};
