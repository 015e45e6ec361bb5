#include "game/bricks/field.h"

#include "base/util.h"
#include "game/game.h"

#include <stdlib.h>

void field_create(Game *game, const Level *level)
{
    const size_t cells = (size_t)level->width * (size_t)level->height;
    game->grid = grid_create(level->width, level->height);
    game->bricks = (Bricks){.slots = allocate(cells, sizeof(BrickSlot)),
                            .targets = allocate(cells, sizeof(BrickId))};
    for (int i = 0; i < level->brick_count; i++)
        field_add(game, level->bricks[i].span, level->bricks[i].brick);
    game->bricks.first_count = game->bricks.target_count;
}

void field_destroy(Game *game)
{
    grid_destroy(&game->grid);
    free(game->bricks.slots);
    free(game->bricks.targets);
}

BrickSlot *field_slot(Game *game, BrickId id)
{
    return &game->bricks.slots[id - FIRST_BRICK];
}

const Brick *field_brick(const Game *game, BrickId id)
{
    return &game->bricks.slots[id - FIRST_BRICK].brick;
}

Span field_span(const Game *game, BrickId id)
{
    return grid_span(&game->grid, id, game->bricks.slots[id - FIRST_BRICK].width);
}

BrickId field_any_target(Game *game)
{
    const int count = game->bricks.target_count;
    return count > 0 ? game->bricks.targets[random_between(&game->random, 0, count - 1)] : NO_BRICK;
}

bool field_is_damaged(const Game *game, BrickId id)
{
    const BrickSlot *slot = &game->bricks.slots[id - FIRST_BRICK];
    return slot->brick.armour < slot->first_armour;
}

void field_add(Game *game, Span span, Brick brick)
{
    Bricks *bricks = &game->bricks;
    const BrickKindInfo *kind = brick_kind(&brick);
    const BrickId id = grid_id(&game->grid, span.column, span.row);
    BrickSlot *slot = field_slot(game, id);
    if (brick_kind(&slot->brick)->vacant)
        brick.drop = slot->brick.drop;
    *slot = (BrickSlot){.brick = brick,
                        .width = span.width,
                        .target_place = bricks->target_count,
                        .first_armour = brick.armour};
    if (brick_counts(&brick))
        bricks->targets[bricks->target_count++] = id;
    bricks->shield_count += brick.kind == BRICK_SHIELD;
    if (!kind->vacant)
        grid_fill(&game->grid, span, id);
    if (kind->on_placed)
        kind->on_placed(game, id);
}

bool field_grow(Game *game, Span span, BrickKind kind, Colour colour)
{
    const Object room = object_covering(span);
    if (span.row >= game->grid.height - CLEAR_ROWS || !grid_is_empty(&game->grid, span) ||
        pool_overlaps(&game->objects.pools[KIND_BALL], &room))
        return false;
    Brick brick = brick_of_kind(kind);
    brick.colour = colour;
    field_add(game, span, brick);
    game_report(game, EVENT_BRICK_CHANGED, span, colour);
    return true;
}

void field_remove(Game *game, BrickId id)
{
    Bricks *bricks = &game->bricks;
    BrickSlot *slot = field_slot(game, id);
    if (brick_counts(&slot->brick)) {
        const BrickId last = bricks->targets[--bricks->target_count];
        bricks->targets[slot->target_place] = last;
        field_slot(game, last)->target_place = slot->target_place;
    }
    bricks->shield_count -= slot->brick.kind == BRICK_SHIELD;
    grid_fill(&game->grid, field_span(game, id), NO_BRICK);
    *slot = (BrickSlot){0};
}

void field_clear_row(Game *game, int row)
{
    for (int column = 0; column < game->grid.width; column++) {
        const BrickId id = grid_id(&game->grid, column, row);
        if (grid_holds(&game->grid, id))
            field_remove(game, id);
        *field_slot(game, id) = (BrickSlot){0}; /* gaps go too */
    }
}

void field_copy_bricks(const Game *game, Level *level)
{
    const Grid *grid = &game->grid;
    for (int row = 0; row < grid->height - CLEAR_ROWS; row++) {
        for (int column = 0; column < grid->width; column++) {
            const BrickId id = grid_id(grid, column, row);
            const Brick *brick = field_brick(game, id);
            const Span span = field_span(game, id);
            if (grid_holds(grid, id) || (brick_kind(brick)->vacant && grid_is_empty(grid, span)))
                level_add(level, span, *brick);
        }
    }
}
