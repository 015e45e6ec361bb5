/* Reads the game's own format, which breakout(5) describes. */
#include "base/signature.h"
#include "levels/level_set.h"
#include "levels/pack/keywords.h"
#include "levels/pack/map.h"

#include <stdlib.h>
#include <string.h>

/* What the lines before the first level say, and every level starts from. */
typedef struct Preamble {
    Level defaults;
    int scale;
    Legend legend, standard;
} Preamble;

/* Where the keywords of one part of the file take effect. */
typedef struct Scope {
    PackHeading *heading; /* NULL inside a level */
    Level *level;
    int *scale;
    Legend *legend;
    Map *map; /* NULL before the first level */
} Scope;

/* The scale says how the map is written, and is no part of a Level. */
static const Attribute SCALE = {"scale", .size = sizeof(int), RANGE(1, MIN_FIELD_WIDTH)};

static bool read_keyword(const Scope *scope, Pair pair, int line, Error *error)
{
    if (!pair.has_colon)
        return error_at(error, line, "expected 'keyword: value', or a row that starts with '|'");
    if (slice_is(pair.name, SCALE.name))
        return attribute_set(&SCALE, scope->scale, pair.value, line, error);
    int found = find_named(LEVEL_KEYWORDS, LEVEL_KEYWORD_COUNT, sizeof(Attribute), pair.name);
    if (found >= 0)
        return attribute_set(&LEVEL_KEYWORDS[found], scope->level, pair.value, line, error);
    found = FIND_NAMED(PACK_KEYWORDS, pair.name);
    if (found < 0)
        return error_at(error, line, "unknown keyword '%.*s'", QUOTED(pair.name));
    if (!scope->heading)
        return error_at(error, line, "'%s' belongs before the first level",
                        PACK_KEYWORDS[found].name);
    return attribute_set(&PACK_KEYWORDS[found], scope->heading, pair.value, line, error);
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
    return read_keyword(scope, pair_of(text), line, error);
}

static bool starts_level(Slice text)
{
    return slice_is(pair_of(text).name, "level");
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
    while (lines_next_meaningful(&lines, &line) && pair_of(line).has_colon)
        has_level |= starts_level(line);
    return (has_level && slice_starts(line, "|")) || pack_stem(name).length < strlen(name);
}

static bool begin(LevelSet *set, Bookmark *at, Error *error)
{
    Preamble *preamble = allocate(1, sizeof *preamble);
    *preamble = (Preamble){.defaults = level_blank(), .standard = legend_standard()};
    set->preamble = preamble;
    PackHeading heading = {0};
    const Scope scope = {&heading, &preamble->defaults, &preamble->scale, &preamble->legend, NULL};
    if (!signature_read(&at->lines, "pack", PACK_VERSION, error) ||
        !read_part(&scope, &at->lines, error))
        return false;
    if (heading.title[0])
        memcpy(set->title, heading.title, sizeof set->title);
    set->repeats = heading.repeats;
    set->daily = heading.daily;
    return true;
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
    text_copy_printable(level->name, sizeof level->name, pair_of(heading).value);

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
