#include "view/field/effects.h"

#include "game/engine/step.h"
#include "game/objects/ball.h"
#include "view/field/capsules.h"
#include "view/field/particles.h"
#include "view/ui/hud.h"
#include "view/ui/perks.h"

#include <string.h>

enum {
    CROWD = 24, /* with this many particles about, a broken brick adds no more */
    LEAN_CROWD = 2,
    GRAVITY = PER_SECOND(70) / TICKS_PER_SECOND,
    FIREWORKS = 5,
    PERK_NAME_INTERVAL = SECONDS(5),
};

/* An event, and what is needed to make its effect. */
typedef struct Cause {
    Effects *effects;
    const Game *game;
    Event event;
    int delay; /* in ticks */
} Cause;

static Particle *emit(const Cause *cause, ParticleKind kind, int ticks)
{
    Particle *particle = pool_take(cause->effects->particles.pools);
    if (particle)
        *particle = (Particle){object_covering(cause->event.span), kind, cause->event.colour,
                               .age = -cause->delay, .lifetime = ticks};
    return particle;
}

/* Throws them from all along the event's span, outwards and a little up. */
static void scatter(const Cause *cause, ParticleKind kind, int count, Fixed speed)
{
    Random *random = &cause->effects->random;
    const Fixed spread = max_int(cause->event.span.width, 1) * HALF_UNIT - 1;
    for (int i = 0; i < count; i++) {
        Particle *chip = emit(cause, kind, random_between(random, 20, 40));
        if (!chip)
            return;
        const Fixed offset = random_between(random, -spread, spread);
        chip->object.position.x += offset;
        chip->object.velocity.x = scaled(speed, offset, spread);
        chip->object.velocity.y = random_between(random, -speed, speed / 3);
        chip->object.acceleration.y = kind == PARTICLE_DEBRIS ? GRAVITY : GRAVITY / 3;
    }
}

/* Bricks are mostly hit from below, so words about one appear under it, where there is room. */
static void float_words(const Cause *cause, const char *words, int rows_down, Colour colour)
{
    Particle *particle = emit(cause, PARTICLE_WORDS, SECONDS(2) / 3);
    if (!particle)
        return;
    text_copy_printable(particle->words, sizeof particle->words, slice_of(words));
    particle->colour = colour;
    particle->object.position.y += rows_down * ROW_HEIGHT + HALF_UNIT;
    particle->object.velocity.y = -PER_SECOND(4);
}

static void float_points(const Cause *cause, int rows_down)
{
    const Line words = line_format("+%d", cause->event.points);
    if (cause->event.points > 0)
        float_words(cause, words.text, rows_down, combo_colour(cause->game));
}

static void flash(const Cause *cause)
{
    emit(cause, PARTICLE_FLASH, SECONDS(1) / 15);
}

static void chip(const Cause *cause)
{
    flash(cause);
    scatter(cause, PARTICLE_SPARK, 2, PER_SECOND(8));
}

static void crumble(const Cause *cause)
{
    const int width = cause->event.span.width;
    if (cause->effects->particles.pools->live >= CROWD)
        return;
    flash(cause);
    scatter(cause, PARTICLE_DEBRIS, clamp(width - 1, 1, 5), PER_SECOND(9));
    if (width > 2)
        float_points(cause, 1);
}

static void flame(const Cause *cause)
{
    emit(cause, PARTICLE_FIRE, SECONDS(1) / 3);
}

static void strike(const Cause *cause)
{
    emit(cause, PARTICLE_BOLT, SECONDS(1) / 4);
}

static void colour_frame(const Cause *cause, Colour colour)
{
    Particle *particle = emit(cause, PARTICLE_ALARM, SECONDS(1) / 2);
    if (particle)
        particle->colour = colour;
}

static Cause moved(const Cause *cause, int rows_down, Colour colour)
{
    Cause other = *cause;
    other.event.span.row += rows_down;
    other.event.colour = colour;
    return other;
}

static void rebound(const Cause *cause)
{
    const Cause spray = moved(cause, 0, COLOUR_PADDLE);
    scatter(&spray, PARTICLE_SPARK, 3, PER_SECOND(14));
}

static void wound(const Cause *cause)
{
    const Cause below = moved(cause, 1, HUE_ORANGE);
    scatter(&below, PARTICLE_DEBRIS, 5, PER_SECOND(10));
    float_points(cause, 3);
}

static void wound_deeply(const Cause *cause)
{
    flame(cause);
    float_words(cause, "CRITICAL", 4, HUE_GREEN);
}

static void enrage(const Cause *cause)
{
    colour_frame(cause, COLOUR_BAD);
    scatter(cause, PARTICLE_DEBRIS, cause->event.span.width, PER_SECOND(20));
}

/* A boss goes up in a chain of blasts. */
static void burst(const Cause *cause)
{
    const Span body = cause->event.span;
    Cause blast = *cause;
    for (int column = 0; column < body.width; column += 4, blast.delay += 6) {
        blast.event.span = (Span){body.column + column, body.row + column / 4 % 2, 3};
        flame(&blast);
        scatter(&blast, PARTICLE_DEBRIS, 6, PER_SECOND(16));
    }
    float_points(cause, 2);
}

static void collect(const Cause *cause)
{
    const Cause spray = moved(cause, 0, power_colour(cause->event.power));
    scatter(&spray, PARTICLE_SPARK, 6, PER_SECOND(14));
    float_points(cause, 0);
}

static void splinter(const Cause *cause)
{
    const Cause above = moved(cause, -1, COLOUR_PADDLE);
    scatter(&above, PARTICLE_DEBRIS, cause->event.span.width + 2, PER_SECOND(22));
    colour_frame(cause, COLOUR_BAD);
}

static void praise_combo(const Cause *cause)
{
    const Line words = line_format("COMBO x%d", score_multiplier(cause->game));
    float_words(cause, words.text, -2, combo_colour(cause->game));
}

static void celebrate(const Cause *cause)
{
    const Grid *grid = &cause->game->grid;
    Cause rocket = *cause;
    colour_frame(cause, COLOUR_GOOD);
    for (int i = 0; i < FIREWORKS; i++, rocket.delay += SECONDS(1) / 6) {
        const int place = 2 * i % FIREWORKS + 1;
        rocket.event.span =
            (Span){grid->width * place / (FIREWORKS + 1), grid->height * (2 + i % 3) / 10, 2};
        rocket.event.colour = rainbow(3 * i);
        scatter(&rocket, PARTICLE_SPARK, 9, PER_SECOND(24));
        scatter(&rocket, PARTICLE_DEBRIS, 9, PER_SECOND(18));
    }
}

/* The lean look keeps few particles, since each step of one is sent. */
static void mark_points(const Cause *cause)
{
    if (cause->effects->particles.pools->live < LEAN_CROWD)
        float_points(cause, 2);
}

/* A perk that acts on every brick or return would otherwise fill the field with its name. */
static void name_perk(const Cause *cause)
{
    const Perk perk = (Perk)cause->event.perk;
    int *named_at = &cause->effects->perk_named_at[perk];
    if (*named_at > 0 && cause->game->clock - *named_at < PERK_NAME_INTERVAL)
        return;
    *named_at = cause->game->clock;
    const Line title = perk_title(perk, 1);
    const bool low = cause->event.span.row > cause->game->grid.height / 2;
    float_words(cause, title.text, low ? -1 - (int)perk % 3 : 2 + (int)perk % 2,
                cause->event.colour);
}

static void praise_life(const Cause *cause)
{
    float_words(cause, "EXTRA LIFE", -4, COLOUR_GOOD);
}

static void praise_parry(const Cause *cause)
{
    float_words(cause, "PARRIED", -2, COLOUR_GOOD);
}

typedef void Emitter(const Cause *cause);

static const struct {
    Emitter *rich, *lean;
} EMITTERS[EVENT_KIND_COUNT] = {
    [EVENT_PERK_ACTED] = {name_perk, name_perk},
    [EVENT_LIFE_EARNED] = {praise_life, praise_life},
    [EVENT_ATTACK_PARRIED] = {praise_parry, praise_parry},
    [EVENT_BALL_RETURNED] = {rebound, NULL},
    [EVENT_BRICK_HIT] = {chip, NULL},
    [EVENT_BRICK_BROKEN] = {crumble, NULL},
    [EVENT_BLAST] = {flame, NULL},
    [EVENT_LIGHTNING] = {strike, strike},
    [EVENT_ENEMY_HIT] = {wound, NULL},
    [EVENT_WEAK_POINT_HIT] = {wound_deeply, NULL},
    [EVENT_BOSS_ENRAGED] = {enrage, NULL},
    [EVENT_ENEMY_KILLED] = {burst, mark_points},
    [EVENT_CAPSULE_CAUGHT] = {collect, NULL},
    [EVENT_PADDLE_HIT] = {splinter, NULL},
    [EVENT_COMBO_RAISED] = {praise_combo, NULL},
    [EVENT_LIFE_LOST] = {splinter, NULL},
    [EVENT_LEVEL_CLEARED] = {celebrate, NULL},
};

static void mark_ball(const void *object, void *context)
{
    const Ball *ball = object;
    TrailMark *mark = context;
    if (!ball->held && mark->count < MOST_TRAILS)
        mark->places[mark->count++] = ball->object.position;
}

void effects_notice(Effects *effects, const Game *game, const Look *look)
{
    memmove(effects->trail + 1, effects->trail, sizeof effects->trail - sizeof *effects->trail);
    effects->trail[0].count = 0;
    const Pool *balls = &game->objects.pools[KIND_BALL];
    if (game->phase != PHASE_PLAYING || game_at_rest(game))
        memset(effects->trail, 0, sizeof effects->trail);
    else if (look->rich && balls->live <= MOST_TRAILS)
        pool_inspect(balls, mark_ball, effects->trail);

    for (int i = 0; i < game->events.count && !look->calm; i++) {
        const Event *event = &game->events.list[i];
        Emitter *emitter = look->rich ? EMITTERS[event->kind].rich : EMITTERS[event->kind].lean;
        if (emitter)
            emitter(&(Cause){effects, game, *event, 0});
    }
}

Effects effects_create(void)
{
    static const KindInfo *const KINDS[] = {&PARTICLE_KIND};
    return (Effects){.particles = manager_create(KINDS, COUNT_OF(KINDS))};
}

void effects_destroy(Effects *effects)
{
    manager_destroy(&effects->particles);
}

void effects_begin_level(Effects *effects, const Game *game, const Look *look)
{
    pool_clear(effects->particles.pools);
    memset(effects->trail, 0, sizeof effects->trail);
    memset(effects->perk_named_at, 0, sizeof effects->perk_named_at);
    if (look->painted && !look->calm)
        emit(&(Cause){.effects = effects, .game = game}, PARTICLE_SHINE, SECONDS(2) / 3);
}

bool effects_are_moving(const Effects *effects)
{
    return effects->particles.pools->live > 0;
}

void effects_tick(Effects *effects)
{
    /* Two steps are taken at every second tick, which halves the bytes and does not show. */
    effects->odd_tick = !effects->odd_tick;
    for (int step = 0; step < 2 && effects->odd_tick; step++)
        manager_update(&effects->particles, effects->particles.pools);
}

/* It is grey, until a combo heats it or a power colours it. */
static Colour trail_colour(const Game *game, int age)
{
    const int third = 3 * age / TRAIL_TICKS;
    Colour colour = score_multiplier(game) > 1 ? combo_colour(game) : COLOUR_QUIET;
    if (game->timers[POWER_ENERGY] > 0)
        colour = HUE_BLUE;
    else if (game->timers[POWER_EXPLOSIVE] > 0)
        colour = HUE_RED;
    return third == 0 ? colour : shaded(colour, third == 1 ? SHADE_FADED : SHADE_FAINT);
}

static void draw_trails(const Effects *effects, const Scene *scene)
{
    /* It too ages at every second tick. */
    const int lag = scene->game->clock % 2;
    /* With several balls about, long trails would be a tangle. */
    const int oldest = effects->trail[0].count > 2 ? TRAIL_TICKS / 3 - 1 : TRAIL_TICKS - 2;
    for (int age = oldest; age + lag > 0; age--) {
        const TrailMark *mark = &effects->trail[age + lag];
        const Fixed size = BALL_SIZE - BALL_SIZE * age / (2 * TRAIL_TICKS);
        for (int i = 0; i < mark->count; i++)
            light_open_pixels(scene,
                              viewport_box(scene->viewport, mark->places[i], (Vector){size, size}),
                              trail_colour(scene->game, age));
    }
}

void effects_draw(const Effects *effects, Canvas *canvas, const Viewport *viewport,
                  const Game *game)
{
    Scene scene = {canvas, viewport, game};
    draw_trails(effects, &scene);
    manager_draw(&effects->particles, &scene);
}
