#include "game/bricks/damage.h"

#include "game/bricks/cluster.h"
#include "game/game.h"
#include "game/objects/boss.h"
#include "game/objects/capsule.h"
#include "game/objects/enemy.h"

void start_healing(Game *game, BrickId id)
{
    BrickSlot *slot = field_slot(game, id);
    if (slot->brick.armour >= HEALED_ARMOUR)
        return;
    slot->heals_at = game->ticks + game->rules.healing_time;
    queue_add(&game->healing, (Timer){slot->heals_at, id, slot->width, false});
}

void light_fuse(Game *game, BrickId id, Span span)
{
    queue_add(&game->blasts,
              (Timer){game->clock + game->rules.fuse_time, id, span.width, game->unearned});
}

/* All that follows when a brick goes, whether it was hit or fell. */
static Event *take_away(Game *game, BrickId id, int points)
{
    const Brick brick = *field_brick(game, id);
    const Span span = field_span(game, id);
    field_remove(game, id);
    Event *event = game_report(game, EVENT_BRICK_BROKEN, span, brick.colour);
    event->points = points;
    game->stats.bricks++;
    rescue_note_progress(game);
    capsule_drop_from_brick(game, span, (Power)brick.drop);
    if (brick.kind == BRICK_SHIELD)
        boss_note_shield_broken(game);
    return event;
}

int brick_fall(Game *game, BrickId id)
{
    const int worth = scaled(field_brick(game, id)->points, game->rules.cut_percent, 100);
    const int points = game->ascent.on ? ascent_pay_brick(game, id, IS_FALLEN)
                                       : score_add(game, PAID_CUT, worth * score_multiplier(game));
    take_away(game, id, points)->fell = true;
    return points;
}

static void shatter(Game *game, BrickId id, Force force)
{
    const Brick brick = *field_brick(game, id);
    const Span span = field_span(game, id);
    take_away(game, id,
              game->ascent.on ? ascent_pay_brick(game, id, 0)
                              : score_add_brick(game, brick.points));
    if (force == FORCE_EXPLOSIVE)
        light_fuse(game, id, span);
    else if (brick_kind(&brick)->on_broken)
        brick_kind(&brick)->on_broken(game, id, span);
    versus_drop_cut_off(game, span);
    clusters_cut(game, span);
}

static void weaken(Game *game, BrickId id)
{
    Brick *brick = &field_slot(game, id)->brick;
    const BrickKindInfo *kind = brick_kind(brick);
    brick->armour = (uint8_t)(brick->armour - 1 - game->rules.extra_damage);
    if (!kind->heals)
        rescue_note_progress(game);
    if (kind->on_damaged)
        kind->on_damaged(game, id);
    game_report(game, EVENT_BRICK_HIT, field_span(game, id), brick->colour);
}

bool brick_yields(const Game *game, BrickId id, Force force)
{
    /* When two bricks are hit together, the first can have removed the second. */
    if (!grid_holds(&game->grid, id))
        return false;
    const Yield yield = brick_kind(field_brick(game, id))->yield;
    return yield == YIELDS_TO_ALL || (yield == YIELDS_TO_ENERGY && force == FORCE_ENERGY);
}

bool damage_brick(Game *game, BrickId id, Force force)
{
    if (!brick_yields(game, id, force))
        return false;
    game->stats.hits++;
    if (game->ascent.on)
        ascent_note_hit(game, id);
    if (force == FORCE_HIT && field_brick(game, id)->armour > game->rules.extra_damage)
        weaken(game, id);
    else
        shatter(game, id, force);
    return true;
}

void lightning_strike(Game *game, BrickId id)
{
    game_report(game, EVENT_LIGHTNING, field_span(game, id), HUE_YELLOW);
    damage_brick(game, id, FORCE_BLAST);
}

void lightning_strike_bricks(Game *game, int bolts)
{
    for (int i = 0; i < bolts && game->bricks.target_count > 0; i++)
        lightning_strike(game, field_any_target(game));
}

void lightning_strike_boss(Game *game, bool on_weak_point)
{
    game_report(game, EVENT_LIGHTNING, object_span(&game->boss->object), HUE_YELLOW);
    enemy_wound(game, game->boss, on_weak_point);
}

static void blast(Game *game, Timer fuse)
{
    const Span span = grid_span(&game->grid, fuse.id, fuse.width);
    game_report(game, EVENT_BLAST, span, HUE_ORANGE);
    game->unearned = fuse.unearned;
    for (int row = span.row - 1; row <= span.row + 1; row++) {
        for (int column = span.column - 1; column <= span.column + span.width; column++) {
            const BrickId id = grid_at(&game->grid, column, row);
            if (id < FIRST_BRICK)
                continue;
            const Span victim = field_span(game, id);
            damage_brick(game, id, FORCE_BLAST);
            column = victim.column + victim.width - 1;
        }
    }
    game->unearned = false;
}

static void heal(Game *game, Timer timer)
{
    BrickSlot *slot = field_slot(game, timer.id);
    if (slot->heals_at != timer.due) /* it has been hit again since, or broken */
        return;
    slot->heals_at = 0;
    slot->brick.armour++;
    start_healing(game, timer.id);
    game_report(game, EVENT_BRICK_CHANGED, field_span(game, timer.id), slot->brick.colour);
}

void damage_update(Game *game)
{
    Timer due;
    while (queue_take_due(&game->blasts, game->clock, &due))
        blast(game, due);
    while (queue_take_due(&game->healing, game->ticks, &due))
        heal(game, due);
}
