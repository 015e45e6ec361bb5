#include "game/particle.h"

#include "game/game.h"

enum {
    MAX_PARTICLES = 48,
    DEBRIS_PER_BRICK = 3,
    GRAVITY = PER_SECOND(60) / TICKS_PER_SECOND,
};

static Particle *emit(Game *game, ParticleKind kind, const Event *event, int ticks)
{
    Particle *particle = pool_take(&game->objects.pools[KIND_PARTICLE]);
    if (particle) {
        particle->object.position = span_centre(event->span);
        particle->kind = kind;
        particle->colour = event->colour;
        particle->ticks_left = ticks;
    }
    return particle;
}

static void scatter_debris(Game *game, const Event *event)
{
    Random *random = &game->decoration;
    const Fixed spread = event->span.width * HALF_UNIT - 1;
    for (int i = 0; i < DEBRIS_PER_BRICK; i++) {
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

static void flash_bolt(Game *game, const Event *event)
{
    emit(game, PARTICLE_BOLT, event, SECONDS(1) / 4);
}

void particles_from_events(Game *game)
{
    static void (*const EMITTERS[EVENT_KIND_COUNT])(Game *, const Event *) = {
        [EVENT_BRICK_BROKEN] = scatter_debris,
        [EVENT_STRIKE] = flash_bolt,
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
