#include "game/setup/level.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

Level level_blank(void)
{
    return (Level){.width = STANDARD_WIDTH, .height = STANDARD_HEIGHT, .speed = 100};
}

void level_destroy(Level *level)
{
    free(level->bricks);
    *level = level_blank();
}

void level_add(Level *level, Span span, Brick brick)
{
    level->bricks = make_room(level->bricks, level->brick_count, sizeof *level->bricks);
    level->bricks[level->brick_count++] = (Placement){span, brick};
}

Level level_emptied(const Level *level)
{
    Level emptied = *level;
    emptied.bricks = NULL;
    emptied.brick_count = 0;
    return emptied;
}

Level level_copy(const Level *level)
{
    Level copy = level_emptied(level);
    for (int i = 0; i < level->brick_count; i++)
        level_add(&copy, level->bricks[i].span, level->bricks[i].brick);
    return copy;
}

static int in_reading_order(const void *one, const void *other)
{
    const Span *a = &((const Placement *)one)->span;
    const Span *b = &((const Placement *)other)->span;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

void level_sort(Level *level)
{
    if (level->brick_count > 1)
        qsort(level->bricks, (size_t)level->brick_count, sizeof *level->bricks, in_reading_order);
}

int level_count_bricks(const Level *level)
{
    int count = 0;
    for (int i = 0; i < level->brick_count; i++)
        count += !brick_kind(&level->bricks[i].brick)->vacant;
    return count;
}

bool level_has_goal(const Level *level)
{
    bool found = level->boss != SPECIES_NONE || level->descent > 0;
    for (int i = 0; i < level->brick_count && !found; i++)
        found = brick_counts(&level->bricks[i].brick);
    return found;
}

bool level_is_picture(const Level *level)
{
    for (int i = 0; i < level->brick_count; i++) {
        if (brick_counts(&level->bricks[i].brick))
            return level->bricks[i].brick.face.text[0] != 0;
    }
    return false;
}

bool levels_have_same_bricks(const Level *a, const Level *b)
{
    bool same = a->brick_count == b->brick_count;
    for (int i = 0; same && i < a->brick_count; i++)
        same = memcmp(&a->bricks[i].span, &b->bricks[i].span, sizeof(Span)) == 0 &&
               bricks_equal(&a->bricks[i].brick, &b->bricks[i].brick);
    return same;
}
