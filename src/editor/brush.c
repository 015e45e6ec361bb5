#include "editor/brush.h"

#include "editor/selection.h"

#include <stdlib.h>

static const char *kind_choice(int index)
{
    return index < BRICK_KIND_COUNT ? BRICK_KINDS[index].name : NULL;
}

static const char *explain_kind(int index)
{
    return BRICK_KINDS[index].help;
}

/* The brick takes the kind's own colour, hits and points, and keeps its drop. */
static bool read_kind(void *subject, Slice value)
{
    Brush *brush = subject;
    const int kind = FIND_NAMED(BRICK_KINDS, value);
    const uint8_t drop = brush->brick.drop;
    brush->brick = brick_of_kind((BrickKind)max_int(kind, 0));
    brush->brick.drop = drop;
    return kind >= 0;
}

static const char *kind_of(const void *subject)
{
    const Brush *brush = subject;
    return kind_choice(brush->brick.kind);
}

static const char *off_or_on(int index)
{
    static const char *const WORDS[] = {"off", "on", NULL};
    return WORDS[index];
}

static const char *on_or_off(int index)
{
    return index < 2 ? off_or_on(!index) : NULL;
}

static const char *const TOOL_NAMES[TOOL_COUNT] = {"paint", "erase", "fill"};

static const char *tool_choice(int index)
{
    return index < TOOL_COUNT ? TOOL_NAMES[index] : NULL;
}

/* clang-format off */
const Attribute BRUSH_SETTINGS[BRUSH_SETTING_COUNT] = {
    [BRUSH_KIND] = {"kind", "a new kind resets colour, hits and points",
        .choice = kind_choice, .explain = explain_kind, .read = read_kind, .word = kind_of},
    [BRUSH_WIDTH] = {"width", "a brick's width, in columns", MEMBER(Brush, width), RANGE(1, MAX_FIELD_WIDTH)},
    [BRUSH_MIRROR] = {"mirror", "paints on both sides at once", .choice = off_or_on,
        MEMBER(Brush, mirrored)},
    [BRUSH_GRID] = {"grid", "when off, a brick starts in any column", .choice = on_or_off,
        MEMBER(Brush, off_grid)},
    [BRUSH_TOOL] = {"click", "what the left mouse button does", .choice = tool_choice,
        MEMBER(Brush, tool)},
};
/* clang-format on */

/* The span that holds the cell, on a grid of bricks that starts in column `margin`. */
static Span on_grid(const Level *level, int margin, int width, int column, int row)
{
    const int place = clamp((column - margin) / width, 0, (level->width - margin) / width - 1);
    return (Span){margin + place * width, clamp(row, 0, level->height - CLEAR_ROWS - 1), width};
}

Span brush_span(const Brush *brush, const Level *level, int column, int row)
{
    const int width = min_int(brush->width, level->width);
    column = clamp(column, 0, level->width - (brush->off_grid ? width : 1));
    const int margin = brush->off_grid ? column % width : level->width % width / 2;
    return on_grid(level, margin, width, column, row);
}

Span brush_span_after(const Level *level, Span from, int column, int row)
{
    return on_grid(level, from.column % from.width, from.width, column, row);
}

const Placement *level_find(const Level *level, Span span)
{
    int low = 0;
    for (int high = level->brick_count; low < high;) {
        const int middle = (low + high) / 2;
        const Span there = level->bricks[middle].span;
        if (there.row < span.row ||
            (there.row == span.row && there.column + there.width <= span.column))
            low = middle + 1;
        else
            high = middle;
    }
    return low < level->brick_count && spans_overlap(level->bricks[low].span, span)
               ? &level->bricks[low]
               : NULL;
}

/* The brush's places, as a grid. */
typedef struct Tiles {
    const Level *level;
    Span first;
    int across, down;
    bool *chosen;
} Tiles;

static Span tile_span(const Tiles *tiles, int tile)
{
    const Span first = tiles->first;
    return (Span){first.column + tile % tiles->across * first.width, tile / tiles->across,
                  first.width};
}

static bool hold_the_same(const Placement *a, const Placement *b)
{
    return a && b ? bricks_equal(&a->brick, &b->brick) : a == b;
}

static void flood(Tiles *tiles, int start)
{
    const Placement *like = level_find(tiles->level, tile_span(tiles, start));
    int *waiting = allocate((size_t)tiles->across * (size_t)tiles->down, sizeof *waiting);
    waiting[0] = start;
    for (int count = 1; count > 0;) {
        const int tile = waiting[--count];
        const int column = tile % tiles->across;
        const int beside[] = {column > 0 ? tile - 1 : tile,
                              column + 1 < tiles->across ? tile + 1 : tile, tile - tiles->across,
                              tile + tiles->across};
        for (int i = 0; i < COUNT_OF(beside); i++) {
            const int next = beside[i];
            if (next < 0 || next >= tiles->across * tiles->down || tiles->chosen[next] ||
                !hold_the_same(like, level_find(tiles->level, tile_span(tiles, next))))
                continue;
            tiles->chosen[next] = true;
            waiting[count++] = next;
        }
    }
    free(waiting);
}

static int rounded_share(int whole, int part, int parts)
{
    return (2 * whole * part + (whole < 0 ? -parts : parts)) / (2 * parts);
}

static void choose_line(Tiles *tiles, Span from, Span to)
{
    const int across = (to.column - from.column) / from.width;
    const int down = to.row - from.row;
    const int steps = max_int(max_int(abs(across), abs(down)), 1);
    for (int step = 0; step <= steps; step++) {
        const int row = from.row + rounded_share(down, step, steps);
        const int place = from.column / from.width + rounded_share(across, step, steps);
        tiles->chosen[row * tiles->across + place] = true;
    }
}

/* A grid that cannot be centred exactly is mirrored about its own middle. */
static Level mirrored(const Brush *brush, const Level *stroke)
{
    Level image = level_copy(stroke);
    for (int i = 0; i < image.brick_count; i++) {
        Span *span = &image.bricks[i].span;
        const int width = stroke->width - (brush->off_grid ? 0 : stroke->width % span->width % 2);
        span->column = width - span->column - span->width;
    }
    const Level both = level_covered(&image, stroke);
    level_destroy(&image);
    return both;
}

Level brush_apply(const Brush *brush, Tool tool, const Level *level, Span from, Span to)
{
    const Span first = {to.column % to.width, 0, to.width};
    Tiles tiles = {level, first, (level->width - first.column) / to.width,
                   level->height - CLEAR_ROWS, NULL};
    tiles.chosen = allocate((size_t)tiles.across * (size_t)tiles.down, sizeof *tiles.chosen);
    choose_line(&tiles, tool == TOOL_FILL ? to : from, to);
    if (tool == TOOL_FILL)
        flood(&tiles, to.row * tiles.across + to.column / to.width);

    Level stroke = level_emptied(level);
    for (int tile = 0; tile < tiles.across * tiles.down; tile++) {
        if (tiles.chosen[tile])
            level_add(&stroke, tile_span(&tiles, tile), brush->brick);
    }
    free(tiles.chosen);
    Level cover = brush->mirrored ? mirrored(brush, &stroke) : level_copy(&stroke);
    const Level after = (tool == TOOL_ERASE ? level_cleared_under : level_covered)(level, &cover);
    level_destroy(&stroke);
    level_destroy(&cover);
    return after;
}
