#include "game/capsule.h"

#include "base/util.h"
#include "game/game.h"

#include <string.h>

enum {
    MAX_CAPSULES = 256,
    MOST_BY_LUCK = 4, /* in the air at once, so that a swarm does not bury the field in them */
    TICKS_BETWEEN_SPLITS = SECONDS(5),
    FIRST_SPEED = PER_SECOND(5),
    GRAVITY = PER_SECOND(3) / TICKS_PER_SECOND,
    PULL = PER_SECOND(6),
    HOMING = PER_SECOND(18),
};

void capsule_drop(Game *game, Vector position, Power power)
{
    Capsule *capsule = pool_take(&game->objects.pools[KIND_CAPSULE]);
    if (!capsule)
        return;
    /* As wide as it is drawn: its name, in brackets. */
    const Fixed half = ((int)strlen(POWERS[power].name) + 2) * HALF_UNIT;
    Object *object = &capsule->object;
    object->position =
        (Vector){clamp(position.x, half, game->grid.width * UNIT - half), position.y};
    object->velocity.y = game_scaled(game, FIRST_SPEED);
    object->acceleration.y = game_scaled(game, GRAVITY);
    object->shape.half_size = (Vector){half, HALF_UNIT};
    capsule->power = power;
}

static Power by_chance(Game *game)
{
    const Pool *pools = game->objects.pools;
    const int swarm = game->level.swarm;
    if (pools[KIND_CAPSULE].live >= MOST_BY_LUCK)
        return POWER_NONE;
    if (swarm > 0 && game->grid.target_count > swarm * pools[KIND_BALL].live &&
        game->ticks >= game->next_split) {
        game->next_split = game->ticks + TICKS_BETWEEN_SPLITS;
        /* Without a floor now and then, the swarm would fall out as fast as it grew. */
        return pools[KIND_BALL].live > 1 && game->timers[POWER_FLOOR] < TICKS_BETWEEN_SPLITS
                   ? POWER_FLOOR
                   : POWER_SPLIT;
    }
    return random_chance(&game->random, game->level.luck) ? power_by_luck(&game->random)
                                                          : POWER_NONE;
}

void capsule_drop_from_brick(Game *game, Span span, Power held)
{
    if (held == POWER_NONE)
        held = game->timers[POWER_GOLD] > 0 ? POWER_1000 : by_chance(game);
    if (held != POWER_NONE)
        capsule_drop(game, span_centre(span), held);
}

static void update(void *object, void *context)
{
    static const Power PULLED_BY[] = {
        [NATURE_GOOD] = POWER_MAGNET, [NATURE_BAD] = POWER_JINX, [NATURE_NEUTRAL] = POWER_NONE};
    Capsule *capsule = object;
    const Game *game = context;
    const Nature nature = POWERS[capsule->power].nature;
    /* A swarm's bricks leave little room to run for a capsule, so the good ones come over. */
    const bool homing = game->level.swarm > 0 && nature == NATURE_GOOD;
    const Fixed pull = (game->timers[PULLED_BY[nature]] > 0 ? PULL : 0) + (homing ? HOMING : 0);
    capsule->object.velocity.x =
        clamp(game->paddle.object.position.x - capsule->object.position.x, -pull, pull);
    object_move(&capsule->object);
}

static void collide(void *object, void *context)
{
    Capsule *capsule = object;
    Game *game = context;
    const Power power = capsule->power;
    const bool caught = game_paddle_touches(game, &capsule->object);
    if (caught || row_at(capsule->object.position.y) >= game->grid.height)
        pool_release(&game->objects.pools[KIND_CAPSULE], capsule);
    if (!caught)
        return;
    const int64_t before = game->player.score;
    power_apply(game, power);
    Span above = object_span(&game->paddle.object);
    above.row--;
    events_add(&game->events,
               (Event){EVENT_CAUGHT, above, HUE_GREEN, (int32_t)(game->player.score - before)});
}

const KindInfo CAPSULE_KIND = {sizeof(Capsule), MAX_CAPSULES, update, collide};
