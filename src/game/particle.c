#include "game/particle.h"

#include "game/game.h"

enum {
    MAX_PARTICLES = 64,
    CROWD = 12, /* among this many, a brick's own debris and points would be only noise */
    GRAVITY = PER_SECOND(60) / TICKS_PER_SECOND,
};

static Particle *emit(Game *game, ParticleKind kind, const Event *event, int ticks)
{
    Particle *particle = pool_take(&game->objects.pools[KIND_PARTICLE]);
    if (particle) {
        particle->object = object_covering(event->span);
        particle->points = event->points;
        particle->kind = kind;
        particle->colour = event->colour;
        particle->ticks_left = ticks;
    }
    return particle;
}

static void scatter_debris(Game *game, const Event *event, int chips)
{
    Random *random = &game->decoration;
    const Fixed spread = event->span.width * HALF_UNIT - 1;
    for (int i = 0; i < chips; i++) {
        Particle *chip = emit(game, PARTICLE_DEBRIS, event, random_between(random, 18, 32));
        if (!chip)
            return;
        const Fixed offset = random_between(random, -spread, spread);
        chip->object.position.x += offset;
        chip->object.velocity.x = scaled(PER_SECOND(5), offset, spread);
        chip->object.velocity.y = random_between(random, -PER_SECOND(4), PER_SECOND(2));
        chip->object.acceleration.y = GRAVITY;
    }
}

static void float_points(Game *game, const Event *event)
{
    Particle *points =
        event->points > 0 ? emit(game, PARTICLE_POINTS, event, SECONDS(1) / 2) : NULL;
    if (points)
        points->object.velocity.y = -PER_SECOND(3);
}

static void crumble(Game *game, const Event *event)
{
    if (game->objects.pools[KIND_PARTICLE].live >= CROWD)
        return;
    scatter_debris(game, event, event->span.width > 2 ? 2 : 1);
    if (event->span.width > 2)
        float_points(game, event);
}

static void flash(Game *game, const Event *event)
{
    emit(game, PARTICLE_FLASH, event, SECONDS(1) / 12);
}

static void flame(Game *game, const Event *event)
{
    emit(game, PARTICLE_FIRE, event, SECONDS(1) / 4);
}

static void burst(Game *game, const Event *event)
{
    flame(game, event);
    scatter_debris(game, event, event->span.width + 2);
    float_points(game, event);
}

static void splinter(Game *game, const Event *event)
{
    Event above = *event;
    above.span.row -= 2;
    scatter_debris(game, &above, event->span.width + 2);
}

static void flash_bolt(Game *game, const Event *event)
{
    emit(game, PARTICLE_BOLT, event, SECONDS(1) / 4);
}

void particles_from_events(Game *game)
{
    static void (*const EMITTERS[EVENT_KIND_COUNT])(Game *, const Event *) = {
        [EVENT_BRICK_BROKEN] = crumble, [EVENT_BRICK_HIT] = flash,
        [EVENT_BLAST] = flame,          [EVENT_ENEMY_KILLED] = burst,
        [EVENT_CAUGHT] = float_points,  [EVENT_PADDLE_HIT] = splinter,
        [EVENT_LIFE_LOST] = splinter,   [EVENT_STRIKE] = flash_bolt,
    };
    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.list[i];
        if (EMITTERS[event->kind])
            EMITTERS[event->kind](game, event);
    }
}

static void update(void *object, void *context)
{
    Particle *particle = object;
    Game *game = context;
    object_move(&particle->object);
    if (--particle->ticks_left <= 0)
        pool_release(&game->objects.pools[KIND_PARTICLE], particle);
}

const KindInfo PARTICLE_KIND = {sizeof(Particle), MAX_PARTICLES, update, NULL};
