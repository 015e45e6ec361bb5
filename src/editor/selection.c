#include "editor/selection.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

static Area extended(Area area, Span span)
{
    const int left = min_int(area.column, span.column);
    const int top = min_int(area.row, span.row);
    const int right = max_int(area.column + area.width, span.column + span.width);
    const int bottom = max_int(area.row + area.height, span.row + 1);
    return (Area){left, top, right - left, bottom - top};
}

Area area_between(Span one, Span other)
{
    return extended((Area){one.column, one.row, one.width, 1}, other);
}

Area level_bounds(const Level *level)
{
    Area bounds = area_between(level->bricks[0].span, level->bricks[0].span);
    for (int i = 1; i < level->brick_count; i++)
        bounds = extended(bounds, level->bricks[i].span);
    return bounds;
}

Level level_inside(const Level *level, Area area)
{
    Level kept = level_emptied(level);
    for (int i = 0; i < level->brick_count; i++) {
        const Span span = level->bricks[i].span;
        const bool touches = span.row >= area.row && span.row < area.row + area.height &&
                             spans_overlap(span, (Span){area.column, span.row, area.width});
        if (touches)
            level_add(&kept, span, level->bricks[i].brick);
    }
    return kept;
}

Level level_shifted(const Level *level, int columns, int rows)
{
    Level shifted = level_copy(level);
    for (int i = 0; i < shifted.brick_count; i++) {
        shifted.bricks[i].span.column += columns;
        shifted.bricks[i].span.row += rows;
    }
    return shifted;
}

Level level_flipped(const Level *level)
{
    const Area bounds = level_bounds(level);
    Level flipped = level_copy(level);
    for (int i = 0; i < flipped.brick_count; i++) {
        Span *span = &flipped.bricks[i].span;
        span->column = 2 * bounds.column + bounds.width - span->column - span->width;
    }
    level_sort(&flipped);
    return flipped;
}

Level level_cleared_under(const Level *level, const Level *cover)
{
    char(*covered)[MAX_FIELD_WIDTH] = allocate((size_t)level->height, sizeof *covered);
    for (int i = 0; i < cover->brick_count; i++) {
        const Span span = cover->bricks[i].span;
        memset(&covered[span.row][span.column], 1, (size_t)span.width);
    }
    Level cleared = level_emptied(level);
    for (int i = 0; i < level->brick_count; i++) {
        const Span span = level->bricks[i].span;
        if (!memchr(&covered[span.row][span.column], 1, (size_t)span.width))
            level_add(&cleared, span, level->bricks[i].brick);
    }
    free(covered);
    return cleared;
}

Level level_covered(const Level *level, const Level *cover)
{
    Level after = level_cleared_under(level, cover);
    for (int i = 0; i < cover->brick_count; i++)
        level_add(&after, cover->bricks[i].span, cover->bricks[i].brick);
    level_sort(&after);
    return after;
}
