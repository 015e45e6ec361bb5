#include "game/damage.h"

#include "game/capsule.h"
#include "game/game.h"

enum { FUSE = SECONDS(15) / 100, HEALING_TIME = SECONDS(4) };

static void start_healing(Game *game, BrickId id)
{
    Slot *slot = grid_slot(&game->grid, id);
    if (slot->brick.kind != BRICK_HEALING || slot->brick.armour >= HEALED_ARMOUR)
        return;
    slot->heals_at = game->ticks + HEALING_TIME;
    queue_add(&game->healing, (Timer){slot->heals_at, id, slot->width});
}

void bricks_add(Game *game, Span span, Brick brick)
{
    start_healing(game, grid_place(&game->grid, span, brick));
}

void bricks_grow(Game *game, Span span, Colour colour)
{
    const Object room = object_covering(span);
    if (span.row >= game->grid.height - CLEAR_ROWS || !grid_is_empty(&game->grid, span) ||
        pool_overlaps(&game->objects.pools[KIND_BALL], &room))
        return;
    Brick brick = brick_of_kind(BRICK_PLAIN);
    brick.colour = colour;
    bricks_add(game, span, brick);
    events_add(&game->events, (Event){EVENT_BRICK_CHANGED, span, colour, 0});
}

static void sow_around(Game *game, Span span)
{
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            const Span beside = {span.column + across * span.width, span.row + down, span.width};
            if (down != 0 || across != 0)
                bricks_grow(game, beside,
                            (Colour)random_between(&game->random, HUE_YELLOW, HUE_PINK));
        }
    }
}

static void shatter(Game *game, BrickId id, Force force)
{
    const Brick brick = *grid_brick(&game->grid, id);
    const Span span = grid_span(&game->grid, id);
    grid_remove(&game->grid, id);
    const int points = score_add(game, brick.points * score_multiplier(&game->stats));
    events_add(&game->events, (Event){EVENT_BRICK_BROKEN, span, brick.colour, points});
    game->stats.bricks++;
    rescue_note_progress(&game->rescue);
    capsule_drop_from_brick(game, span, (Power)brick.drop);

    if (brick.kind == BRICK_EXPLOSIVE || force == FORCE_EXPLOSIVE)
        queue_add(&game->blasts, (Timer){game->clock + FUSE, id, span.width});
    else if (brick.kind == BRICK_GROWING)
        sow_around(game, span);
}

static void weaken(Game *game, BrickId id)
{
    Brick *brick = &grid_slot(&game->grid, id)->brick;
    brick->armour--;
    if (brick->kind == BRICK_INVISIBLE)
        brick->kind = BRICK_PLAIN;
    /* A wound that heals could go on for ever, so it does not put off the help. */
    if (brick->kind != BRICK_HEALING)
        rescue_note_progress(&game->rescue);
    start_healing(game, id);
    events_add(&game->events,
               (Event){EVENT_BRICK_HIT, grid_span(&game->grid, id), brick->colour, 0});
}

bool brick_yields(const Grid *grid, BrickId id, Force force)
{
    /* One of two bricks hit together may be gone by its turn. */
    if (id < FIRST_BRICK || grid->cells[id - FIRST_BRICK] != id)
        return false;
    const Yield yield = BRICK_KINDS[grid_brick(grid, id)->kind].yield;
    return yield == YIELDS_TO_ALL || (yield == YIELDS_TO_ENERGY && force == FORCE_ENERGY);
}

bool damage_brick(Game *game, BrickId id, Force force)
{
    if (!brick_yields(&game->grid, id, force))
        return false;
    game->stats.hits++;
    if (force == FORCE_HIT && grid_brick(&game->grid, id)->armour > 0)
        weaken(game, id);
    else
        shatter(game, id, force);
    return true;
}

static void blast(Game *game, Timer fuse)
{
    Span span = grid_span(&game->grid, fuse.id);
    span.width = fuse.width;
    events_add(&game->events, (Event){EVENT_BLAST, span, HUE_ORANGE, 0});
    for (int row = span.row - 1; row <= span.row + 1; row++) {
        for (int column = span.column - 1; column <= span.column + span.width; column++) {
            const BrickId id = grid_at(&game->grid, column, row);
            if (id < FIRST_BRICK)
                continue;
            const Span victim = grid_span(&game->grid, id);
            damage_brick(game, id, FORCE_BLAST);
            column = victim.column + victim.width - 1;
        }
    }
}

static void heal(Game *game, Timer visit)
{
    Slot *slot = grid_slot(&game->grid, visit.id);
    if (slot->heals_at != visit.due) /* it has been hit again since, or broken */
        return;
    slot->heals_at = 0;
    slot->brick.armour++;
    start_healing(game, visit.id);
    events_add(&game->events, (Event){EVENT_BRICK_CHANGED, grid_span(&game->grid, visit.id),
                                      slot->brick.colour, 0});
}

void bricks_update(Game *game)
{
    Timer due;
    while (queue_take_due(&game->blasts, game->clock, &due))
        blast(game, due);
    while (queue_take_due(&game->healing, game->ticks, &due))
        heal(game, due);
}
