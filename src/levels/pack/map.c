#include "levels/pack/map.h"

#include "levels/pack/description.h"

#include <wchar.h>

bool map_add_row(Map *map, Slice text, int line, Error *error)
{
    if (map->row_count == MAX_FIELD_HEIGHT)
        return error_at(error, line, "over the limit of %d rows", MAX_FIELD_HEIGHT);
    Slice rest = slice_after(text, 1);
    map->rows[map->row_count++] = (MapRow){slice_take_until(&rest, SYMBOL_BAR), line};
    if (rest.length > 0)
        return error_at(error, line, "text after the closing bar: '%.*s'", QUOTED(rest));
    return true;
}

bool map_add_loose(Map *map, Slice text, int line, Error *error)
{
    Slice place = pair_of(text).name;
    LooseBrick loose = {.line = line};
    Span *span = &loose.placement.span;
    if (!slice_to_int(slice_take_word(&place), 0, MAX_FIELD_WIDTH, &span->column) ||
        !slice_to_int(slice_take_word(&place), 0, MAX_FIELD_HEIGHT, &span->row) ||
        !slice_to_int(place, 1, MAX_FIELD_WIDTH, &span->width))
        return error_at(error, line,
                        "expected a column, a row and a width, as in 'at 10 3 5: red'");
    if (map->loose_count == MAX_FIELD_WIDTH * MAX_FIELD_HEIGHT)
        return error_at(error, line, "more bricks than any field has cells");
    if (!description_read(pair_of(text).value, &loose.placement.brick, line, error))
        return false;
    map->loose = make_room(map->loose, map->loose_count, sizeof *map->loose);
    map->loose[map->loose_count++] = loose;
    return true;
}

static bool add_brick(Level *level, Span span, const Brick *brick, int line, Error *error)
{
    if (span.row >= level->height - CLEAR_ROWS)
        return error_at(error, line, "bricks must stay in the top %d rows",
                        level->height - CLEAR_ROWS);
    if (span.column + span.width > level->width)
        return error_at(error, line, "the field is only %d columns wide", level->width);
    level_add(level, span, *brick);
    return true;
}

static bool place_loose(const Map *map, Level *level, Error *error)
{
    for (int i = 0; i < map->loose_count; i++) {
        const LooseBrick *loose = &map->loose[i];
        if (!add_brick(level, loose->placement.span, &loose->placement.brick, loose->line, error))
            return false;
    }
    level_sort(level);
    for (int i = 1; i < level->brick_count; i++) {
        const Span left = level->bricks[i - 1].span;
        const Span right = level->bricks[i].span;
        /* Bricks in the map's rows cannot overlap each other, so the fault is in an "at" line. */
        for (int j = map->loose_count - 1; j >= 0 && spans_overlap(left, right); j--) {
            const Span span = map->loose[j].placement.span;
            if (spans_overlap(span, left) && spans_overlap(span, right))
                return error_at(error, map->loose[j].line, "the brick overlaps another");
        }
    }
    return true;
}

static int count_symbols(Slice symbols)
{
    int count = 0;
    for (; symbols.length > 0 && count <= MAX_FIELD_WIDTH; count++)
        slice_take_character(&symbols);
    return count;
}

static const Brick *find_exactly(const Map *map, wint_t symbol)
{
    const Brick *brick = NULL;
    for (int scope = 0; scope < LEGEND_SCOPES && !brick; scope++)
        brick = legend_find(map->legends[scope], (wchar_t)symbol);
    return brick;
}

/* A letter with no meaning of its own means what its other case does. */
static const Brick *find(const Map *map, wint_t symbol)
{
    const Brick *brick = find_exactly(map, symbol);
    return brick ? brick : find_exactly(map, (wint_t)character_other_case((wchar_t)symbol));
}

static bool build_row(const Map *map, Span span, Level *level, Error *error)
{
    const MapRow *row = &map->rows[span.row];
    bool after_brick = false;
    for (Slice rest = row->symbols; rest.length > 0; span.column += span.width) {
        const wint_t symbol = (wint_t)slice_take_character(&rest);
        if (symbol == SYMBOL_EMPTY || character_is_space((wchar_t)symbol)) {
            after_brick = false;
        } else if (symbol == SYMBOL_JOIN) {
            if (!after_brick)
                return error_at(error, row->line, "'-' has no brick on its left to lengthen");
            level->bricks[level->brick_count - 1].span.width += span.width;
        } else {
            const Brick *brick = find(map, symbol);
            if (symbol == L'\t')
                return error_at(error, row->line, "a tab in the map; use dots or spaces");
            if (!brick)
                return error_at(error, row->line, "unknown brick '%lc'", symbol);
            if (!add_brick(level, span, brick, row->line, error))
                return false;
            after_brick = true;
        }
    }
    return true;
}

bool map_build(const Map *map, Level *level, Error *error)
{
    const int most = level->width / max_int(map->scale, 1);
    int longest = 1;
    for (int row = 0; row < map->row_count; row++) {
        longest = max_int(longest, count_symbols(map->rows[row].symbols));
        if (longest > most)
            return error_at(error, map->rows[row].line,
                            "the row is too long: the field holds %d characters", most);
    }
    const int scale =
        map->scale ? map->scale : min_int(level->width / longest, WIDEST_AUTOMATIC_SCALE);
    const int margin = (level->width - longest * scale) / 2;
    for (int row = 0; row < map->row_count; row++) {
        if (!build_row(map, (Span){margin, row, scale}, level, error))
            return false;
    }
    return map->loose_count == 0 || place_loose(map, level, error);
}
