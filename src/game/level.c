#include "game/level.h"

#include "base/util.h"

#include <stdlib.h>

Level level_blank(void)
{
    return (Level){.width = STANDARD_WIDTH, .height = STANDARD_HEIGHT};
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
