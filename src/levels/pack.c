#include "levels/pack.h"

#include "levels/map.h"

#include <limits.h>
#include <stdlib.h>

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

static bool read_width(const Scope *scope, Slice value)
{
    return slice_to_int(value, MIN_FIELD_WIDTH, MAX_FIELD_WIDTH, &scope->level->width);
}

static bool read_height(const Scope *scope, Slice value)
{
    return slice_to_int(value, MIN_FIELD_HEIGHT, MAX_FIELD_HEIGHT, &scope->level->height);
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
    {"width", false, read_width, "a number from 30 to 500"},
    {"height", false, read_height, "a number from 12 to 200"},
    {"scale", false, read_scale, "a number from 1 to 30"},
};

static bool read_keyword(const Scope *scope, Slice text, int line, Problem *problem)
{
    const size_t length = text.length;
    const Slice key = slice_take_until(&text, ':');
    if (key.length == length)
        return problem_at(problem, line,
                          "expected 'keyword: value', or a row that starts with '|'");
    const Slice value = slice_trim(text);
    const int known = FIND_NAMED(KEYWORDS, slice_trim(key));
    if (known < 0)
        return problem_at(problem, line, "unknown keyword '%.*s'", QUOTED(key));
    if (KEYWORDS[known].whole_pack_only && !scope->set)
        return problem_at(problem, line, "'%s' belongs before the first level",
                          KEYWORDS[known].name);
    if (!KEYWORDS[known].read(scope, value))
        return problem_at(problem, line, "'%s' takes %s, not '%.*s'", KEYWORDS[known].name,
                          KEYWORDS[known].expected, QUOTED(value));
    return true;
}

static bool read_line(const Scope *scope, Slice text, int line, Problem *problem)
{
    if (text.bytes[0] == SYMBOL_BAR) {
        return scope->map ? map_add_row(scope->map, text, line, problem)
                          : problem_at(problem, line, "a 'level:' line must come before the map");
    }
    Slice definition = text;
    if (slice_is(slice_take_word(&definition), "brick"))
        return legend_define(scope->legend, definition, line, problem);
    return read_keyword(scope, text, line, problem);
}

static bool starts_level(Slice text)
{
    return slice_is(slice_trim(slice_take_until(&text, ':')), "level");
}

/* Stops before the next level's first line, or at the end. */
static bool read_part(const Scope *scope, Lines *lines, Problem *problem)
{
    Slice text;
    for (Lines ahead = *lines; lines_next_meaningful(&ahead, &text) && !starts_level(text);) {
        *lines = ahead;
        if (!read_line(scope, text, lines->number, problem))
            return false;
    }
    return true;
}

static bool read_signature(Lines *lines, Problem *problem)
{
    Slice text = slice_of("");
    int version = 0;
    if (!lines_next_meaningful(lines, &text) || !slice_is(slice_take_word(&text), "breakout") ||
        !slice_is(slice_take_word(&text), "pack") || !slice_to_int(text, 1, INT_MAX, &version))
        return problem_at(problem, lines->number, "a pack begins with 'breakout pack %d'",
                          PACK_VERSION);
    if (version > PACK_VERSION)
        return problem_at(problem, lines->number,
                          "the pack is version %d, and this breakout reads up to %d", version,
                          PACK_VERSION);
    return true;
}

static bool begin(LevelSet *set, Bookmark *at, Problem *problem)
{
    Preamble *preamble = allocate(1, sizeof *preamble);
    *preamble = (Preamble){.defaults = level_blank(), .standard = legend_standard()};
    set->preamble = preamble;
    const Scope scope = {set, &preamble->defaults, &preamble->scale, &preamble->legend, NULL};
    return read_signature(&at->lines, problem) && read_part(&scope, &at->lines, problem);
}

static bool has_more(const Bookmark *at)
{
    Lines ahead = at->lines;
    Slice text;
    return lines_next_meaningful(&ahead, &text);
}

static bool read_level(const LevelSet *set, Bookmark *at, Level *level, Problem *problem)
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
    const bool valid = read_part(&scope, &at->lines, problem) && map_build(&map, level, problem);
    legend_destroy(&legend);
    return valid && (map.row_count > 0 || problem_at(problem, first_line, "the level has no map"));
}

static void end(LevelSet *set)
{
    Preamble *preamble = set->preamble;
    legend_destroy(&preamble->legend);
    legend_destroy(&preamble->standard);
    free(preamble);
}

const Format PACK_FORMAT = {"pack", begin, has_more, read_level, end};
