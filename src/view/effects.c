#include "view/effects.h"

#include <stdio.h>

enum {
    MAX_PARTICLES = 64,
    CROWD = 12, /* with this many particles about, a broken brick adds no more */
    GRAVITY = PER_SECOND(60) / TICKS_PER_SECOND,
};

typedef enum ParticleKind {
    PARTICLE_DEBRIS,
    PARTICLE_POINTS,
    PARTICLE_FLASH,
    PARTICLE_FIRE,
    PARTICLE_BOLT,
    PARTICLE_KIND_COUNT,
} ParticleKind;

typedef struct Particle {
    Object object;
    ParticleKind kind;
    Colour colour;
    int ticks_left;
    int points;
} Particle;

static Particle *emit(Effects *effects, ParticleKind kind, const Event *event, int ticks)
{
    Particle *particle = pool_take(effects->particles.pools);
    if (particle) {
        particle->object = object_covering(event->span);
        particle->points = event->points;
        particle->kind = kind;
        particle->colour = event->colour;
        particle->ticks_left = ticks;
    }
    return particle;
}

static void scatter_debris(Effects *effects, const Event *event, int chips)
{
    Random *random = &effects->random;
    const Fixed spread = event->span.width * HALF_UNIT - 1;
    for (int i = 0; i < chips; i++) {
        Particle *chip = emit(effects, PARTICLE_DEBRIS, event, random_between(random, 18, 32));
        if (!chip)
            return;
        const Fixed offset = random_between(random, -spread, spread);
        chip->object.position.x += offset;
        chip->object.velocity.x = scaled(PER_SECOND(5), offset, spread);
        chip->object.velocity.y = random_between(random, -PER_SECOND(4), PER_SECOND(2));
        chip->object.acceleration.y = GRAVITY;
    }
}

static void float_points(Effects *effects, const Event *event)
{
    Particle *points =
        event->points > 0 ? emit(effects, PARTICLE_POINTS, event, SECONDS(1) / 2) : NULL;
    if (points)
        points->object.velocity.y = -PER_SECOND(3);
}

static void crumble(Effects *effects, const Event *event)
{
    if (effects->particles.pools->live >= CROWD)
        return;
    scatter_debris(effects, event, event->span.width > 2 ? 2 : 1);
    if (event->span.width > 2)
        float_points(effects, event);
}

static void flash(Effects *effects, const Event *event)
{
    emit(effects, PARTICLE_FLASH, event, SECONDS(1) / 12);
}

static void flame(Effects *effects, const Event *event)
{
    emit(effects, PARTICLE_FIRE, event, SECONDS(1) / 4);
}

static void burst(Effects *effects, const Event *event)
{
    flame(effects, event);
    scatter_debris(effects, event, event->span.width + 2);
    float_points(effects, event);
}

static void splinter(Effects *effects, const Event *event)
{
    Event above = *event;
    above.span.row -= 2;
    scatter_debris(effects, &above, event->span.width + 2);
}

static void flash_bolt(Effects *effects, const Event *event)
{
    emit(effects, PARTICLE_BOLT, event, SECONDS(1) / 4);
}

void effects_notice(Effects *effects, const Events *events)
{
    static void (*const EMITTERS[EVENT_KIND_COUNT])(Effects *, const Event *) = {
        [EVENT_BRICK_BROKEN] = crumble, [EVENT_BRICK_HIT] = flash,
        [EVENT_BLAST] = flame,          [EVENT_ENEMY_HIT] = float_points,
        [EVENT_WEAK_POINT_HIT] = flame, [EVENT_BOSS_ENRAGED] = burst,
        [EVENT_ENEMY_KILLED] = burst,   [EVENT_CAPSULE_CAUGHT] = float_points,
        [EVENT_PADDLE_HIT] = splinter,  [EVENT_LIFE_LOST] = splinter,
        [EVENT_LIGHTNING] = flash_bolt,
    };
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        if (EMITTERS[event->kind])
            EMITTERS[event->kind](effects, event);
    }
}

static void update(void *object, void *context)
{
    Particle *particle = object;
    Effects *effects = context;
    object_move(&particle->object);
    if (--particle->ticks_left <= 0)
        pool_release(effects->particles.pools, particle);
}

static void fill_empty_cells(const Scene *scene, Rect area, wchar_t glyph, Colour colour)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (viewport_shows(scene->viewport, x, y) &&
                canvas_glyph_at(scene->canvas, x, y) == L' ')
                canvas_put(scene->canvas, x, y, glyph, INK(colour));
        }
    }
}

static Rect cell_of(const Scene *scene, const Particle *particle)
{
    const Vector at = particle->object.position;
    return (Rect){viewport_x(scene->viewport, at.x), viewport_y(scene->viewport, at.y), 1, 1};
}

static void draw_debris(const Scene *scene, const Particle *particle)
{
    fill_empty_cells(scene, cell_of(scene, particle),
                     canvas_pick(scene->canvas, (Glyph){.ascii = '\'', .unicode = L'·'}),
                     particle->colour);
}

static void draw_points(const Scene *scene, const Particle *particle)
{
    char text[16];
    const int length = snprintf(text, sizeof text, "+%d", particle->points);
    Rect cell = cell_of(scene, particle);
    cell.x -= length / 2;
    for (int i = 0; i < length; i++, cell.x++)
        fill_empty_cells(scene, cell, (unsigned char)text[i], COLOUR_QUIET);
}

static void draw_flash(const Scene *scene, const Particle *particle)
{
    Rect area = viewport_rect(scene->viewport, object_span(&particle->object));
    if (--area.width > scene->viewport->zoom)
        canvas_fill(scene->canvas, area, canvas_pick(scene->canvas, BRICK_GLYPH), INK(COLOUR_TEXT));
}

/* It spreads, thins and cools. */
static void draw_fire(const Scene *scene, const Particle *particle)
{
    Span span = object_span(&particle->object);
    const bool young = particle->ticks_left > SECONDS(1) / 8;
    const wchar_t glyph =
        young ? L'*' : canvas_pick(scene->canvas, (Glyph){.ascii = ':', .unicode = L'░'});
    fill_empty_cells(
        scene, viewport_rect(scene->viewport, (Span){span.column - 3, span.row, span.width + 6}),
        glyph, young ? HUE_YELLOW : HUE_ORANGE);
    for (int side = -1; side <= 1; side += 2)
        fill_empty_cells(scene,
                         viewport_rect(scene->viewport,
                                       (Span){span.column - 1, span.row + side, span.width + 2}),
                         glyph, young ? HUE_ORANGE : HUE_RED);
}

static void draw_bolt(const Scene *scene, const Particle *particle)
{
    const Rect struck = cell_of(scene, particle);
    for (int y = scene->viewport->field.y; y <= struck.y; y++)
        fill_empty_cells(scene, (Rect){struck.x, y, 1, 1}, y % 2 ? L'/' : L'\\', particle->colour);
}

static void draw_particle(const void *object, void *context)
{
    static void (*const DRAW[PARTICLE_KIND_COUNT])(const Scene *, const Particle *) = {
        [PARTICLE_DEBRIS] = draw_debris, [PARTICLE_POINTS] = draw_points,
        [PARTICLE_FLASH] = draw_flash,   [PARTICLE_FIRE] = draw_fire,
        [PARTICLE_BOLT] = draw_bolt,
    };
    const Particle *particle = object;
    DRAW[particle->kind](context, particle);
}

static const KindInfo PARTICLE_KIND = {sizeof(Particle), MAX_PARTICLES, update, NULL,
                                       draw_particle};

Effects effects_create(void)
{
    static const KindInfo *const KINDS[] = {&PARTICLE_KIND};
    return (Effects){.particles = manager_create(KINDS, COUNT_OF(KINDS))};
}

void effects_destroy(Effects *effects)
{
    manager_destroy(&effects->particles);
}

void effects_clear(Effects *effects)
{
    pool_clear(effects->particles.pools);
}

bool effects_are_moving(const Effects *effects)
{
    return effects->particles.pools->live > 0;
}

void effects_tick(Effects *effects)
{
    manager_update(&effects->particles, effects);
}

void effects_draw(const Effects *effects, Canvas *canvas, const Viewport *viewport)
{
    manager_draw(&effects->particles, &(Scene){canvas, viewport});
}
