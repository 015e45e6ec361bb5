#include "editor/brush.h"

#include "base/util.h"

#include <stdlib.h>

Span brush_span(const Brush *brush, const Level *level, int column, int row)
{
    const int width = min_int(brush->width, level->width);
    const int margin = level->width % width / 2;
    const int place = clamp((column - margin) / width, 0, level->width / width - 1);
    return (Span){margin + place * width, clamp(row, 0, level->height - CLEAR_ROWS - 1), width};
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

static void mirror(Tiles *tiles)
{
    for (int tile = 0; tile < tiles->across * tiles->down; tile++)
        tiles->chosen[tile + tiles->across - 1 - 2 * (tile % tiles->across)] |= tiles->chosen[tile];
}

static bool is_covered(const Tiles *tiles, Span span)
{
    for (int tile = span.row * tiles->across; tile < (span.row + 1) * tiles->across; tile++) {
        if (tiles->chosen[tile] && spans_overlap(tile_span(tiles, tile), span))
            return true;
    }
    return false;
}

Level brush_apply(const Brush *brush, Tool tool, const Level *level, Span span)
{
    Tiles tiles = {level, brush_span(brush, level, 0, 0), level->width / span.width,
                   level->height - CLEAR_ROWS, NULL};
    tiles.chosen = allocate((size_t)tiles.across * (size_t)tiles.down, sizeof *tiles.chosen);
    const int start = span.row * tiles.across + span.column / span.width;
    tiles.chosen[start] = true;
    if (tool == TOOL_FILL)
        flood(&tiles, start);
    if (brush->mirrored)
        mirror(&tiles);

    Level after = level_emptied(level);
    for (int i = 0; i < level->brick_count; i++) {
        if (!is_covered(&tiles, level->bricks[i].span))
            level_add(&after, level->bricks[i].span, level->bricks[i].brick);
    }
    for (int tile = 0; tool != TOOL_ERASE && tile < tiles.across * tiles.down; tile++) {
        if (tiles.chosen[tile])
            level_add(&after, tile_span(&tiles, tile), brush->brick);
    }
    free(tiles.chosen);
    level_sort(&after);
    return after;
}
