#include "game/objects/capsule.h"

#include "base/util.h"
#include "game/game.h"

enum { MAX_CAPSULES = 256 };

Capsule *capsule_drop(Game *game, Vector position, Power power)
{
    Capsule *capsule = power != POWER_NONE ? pool_take(&game->objects.pools[KIND_CAPSULE]) : NULL;
    if (!capsule)
        return NULL;
    const Fixed half = game->rules.powers[power].columns * HALF_UNIT;
    Object *object = &capsule->object;
    object->position =
        (Vector){clamp(position.x, half, game->grid.width * UNIT - half), position.y};
    object->velocity.y = game_scaled(game, game->rules.capsule_speed);
    object->acceleration.y = game_scaled(game, game->rules.capsule_gravity);
    object->shape.half_size = (Vector){half, HALF_UNIT};
    capsule->power = power;
    return capsule;
}

static Power by_chance(Game *game)
{
    const Pool *pools = game->objects.pools;
    const int swarm = game->level.swarm;
    if (pools[KIND_CAPSULE].live >= game->rules.most_lucky_capsules)
        return POWER_NONE;
    if (swarm > 0 && game->bricks.target_count > swarm * pools[KIND_BALL].live &&
        game->ticks >= game->next_split) {
        game->next_split = game->ticks + game->rules.split_interval;
        /* Without a safety net now and then, the swarm would fall out as fast as it grew. */
        return pools[KIND_BALL].live > 1 &&
                       game->timers[POWER_SAFETY_NET] < game->rules.split_interval
                   ? POWER_SAFETY_NET
                   : POWER_SPLIT;
    }
    return random_chance(&game->random, game->level.luck + game->rules.extra_luck)
               ? power_by_luck(game)
               : POWER_NONE;
}

void capsule_drop_from_brick(Game *game, Span span, Power held)
{
    if (held == POWER_NONE)
        held = game->timers[POWER_GOLD] > 0 ? POWER_1000 : by_chance(game);
    Capsule *capsule = capsule_drop(game, span_centre(span), held);
    if (capsule)
        capsule->from_rescue = game->unearned;
}

static void update(void *object, void *context)
{
    static const Power PULLED_BY[] = {
        [NATURE_GOOD] = POWER_MAGNET, [NATURE_BAD] = POWER_JINX, [NATURE_NEUTRAL] = POWER_NONE};
    Capsule *capsule = object;
    const Game *game = context;
    const Nature nature = POWERS[capsule->power].nature;
    /* With a swarm of balls to return, the player has no time to chase capsules. */
    const bool homing = game->level.swarm > 0 && nature == NATURE_GOOD;
    const Fixed pull = (game->timers[PULLED_BY[nature]] > 0 ? game->rules.magnet_pull : 0) +
                       (homing ? game->rules.swarm_pull : 0) +
                       (nature == NATURE_GOOD ? game->rules.good_pull : 0) +
                       (nature == NATURE_BAD ? game->rules.bad_pull : 0);
    const Fixed x = capsule->object.position.x;
    capsule->object.velocity.x = clamp(lane_at(game, x)->object.position.x - x, -pull, pull);
    object_move(&capsule->object);
}

static void collide(void *object, void *context)
{
    Capsule *capsule = object;
    Game *game = context;
    const Power power = capsule->power;
    const bool from_rescue = capsule->from_rescue;
    Paddle *caught = paddle_touching(game, &capsule->object);
    if (caught || row_at(capsule->object.position.y) >= game->grid.height)
        pool_release(&game->objects.pools[KIND_CAPSULE], capsule);
    if (!caught)
        return;
    game->paddle = caught;
    caught->deeds.capsules++;
    const int64_t before = game->player.score;
    game->unearned = from_rescue;
    power_apply(game, power);
    if (from_rescue && power == POWER_ENERGY)
        game->rescue.gift_ends = game->ticks + SECONDS(game->rules.powers[power].seconds);
    Span above = object_span(&game->paddle->object);
    above.row--;
    Event *event = game_report(game, EVENT_CAPSULE_CAUGHT, above, HUE_GREEN);
    event->points = (int32_t)(game->player.score - before);
    event->power = power;
    game->unearned = false;
}

static void draw(const void *object, void *context)
{
    const Capsule *capsule = object;
    draw_sprite(context, (Sprite){SPRITE_CAPSULE, object, .power = capsule->power});
}

const KindInfo CAPSULE_KIND = {sizeof(Capsule), MAX_CAPSULES, update, collide, draw};
