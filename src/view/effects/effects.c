#include "view/effects/effects.h"

#include "view/effects/particles.h"
#include "view/field/capsules.h"
#include "view/ui/hud.h"
#include "view/ui/perks.h"

enum {
    CROWD = 24, /* with this many particles about, a broken brick adds no more */
    LEAN_CROWD = 2,
    GRAVITY = PER_SECOND(70) / TICKS_PER_SECOND,
    FIREWORKS = 7,
    SHINE_TICKS = SECONDS(2) / 3,
    BEACON_INTERVAL = SECONDS(3) / 2,
    AWARD_INTERVAL = SECONDS(1) / 2,
};

/* An event, and what is needed to make its effect. */
typedef struct Cause {
    Effects *effects;
    const Game *game;
    Event event;
    int delay; /* in ticks */
    const Look *look;
} Cause;

static Particle *emit(const Cause *cause, ParticleKind kind, int ticks)
{
    Particle *particle = pool_take(cause->effects->particles.pools);
    if (particle)
        *particle = (Particle){object_covering(cause->event.span), kind, cause->event.colour,
                               .age = -cause->delay, .lifetime = ticks};
    return particle;
}

/* Throws particles from all along the event's span, outwards and a little up. */
static void scatter(const Cause *cause, ParticleKind kind, int count, Fixed speed)
{
    Random *random = &cause->effects->random;
    const Fixed spread = max_int(cause->event.span.width, 1) * HALF_UNIT - 1;
    for (int i = 0; i < look_afford(cause->look, count, OPAQUE); i++) {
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
    Particle *particle = words[0] == '+' ? emit(cause, PARTICLE_POINTS, SECONDS(2) / 3)
                                         : emit(cause, PARTICLE_WORDS, SECONDS(1));
    if (!particle)
        return;
    text_copy_printable(particle->words, sizeof particle->words, slice_of(words));
    particle->colour = colour;
    particle->object.position.y += rows_down * ROW_HEIGHT + HALF_UNIT;
    particle->object.velocity.y = -3 * UNIT / particle->lifetime;
}

/* An ascent's points are shown as a product, and no more often than they can be read. */
static void float_award(const Cause *cause, int rows_down)
{
    const Award *award = &cause->game->ascent.last_award;
    if (cause->game->clock - cause->effects->awarded_at < AWARD_INTERVAL)
        return;
    cause->effects->awarded_at = cause->game->clock;
    const Line words = line_format("%s x %s", number_in_brief(award->points).text,
                                   number_in_brief(award->multiplier).text);
    float_words(cause, words.text, rows_down, shaded(HUE_YELLOW, SHADE_LIGHT));
}

static void float_points(const Cause *cause, int rows_down)
{
    if (cause->event.points > 0 && cause->game->ascent.on)
        float_award(cause, rows_down);
    else if (cause->event.points > 0)
        float_words(cause, line_format("+%d", cause->event.points).text, rows_down,
                    score_multiplier(cause->game) > 1 ? combo_colour(cause->game)
                                                      : shaded(HUE_YELLOW, SHADE_LIGHT));
}

/* Names a feat, with its points, in the first row from `rows_down` that has no brick. */
static void float_feat(const Cause *cause, const char *name, int rows_down, Colour colour)
{
    enum { CLEARANCE = 20 };
    const bool pays = cause->event.points > 0 && !cause->game->ascent.on;
    const Line words = line_format(pays ? "%s +%d" : "%s", name, cause->event.points);
    const Grid *grid = &cause->game->grid;
    const Span at = cause->event.span;
    const int width = min_int(CLEARANCE, grid->width);
    Span room = {clamp(at.column + (at.width - width) / 2, 0, grid->width - width),
                 at.row + rows_down, width};
    while (room.row < grid->height - CLEAR_ROWS && !grid_is_empty(grid, room))
        room.row++;
    float_words(cause, words.text, room.row - at.row + 1, colour);
}

static void ring(const Cause *cause, int radius, Colour colour)
{
    Particle *particle = emit(cause, PARTICLE_RING, 12 + radius);
    if (!particle)
        return;
    particle->object.shape.radius = radius * UNIT;
    particle->colour = colour;
}

static void flash(const Cause *cause)
{
    emit(cause, PARTICLE_FLASH, SECONDS(1) / 6);
}

static void chip(const Cause *cause)
{
    flash(cause);
    scatter(cause, PARTICLE_SPARK, 2, PER_SECOND(8));
}

/* A brick that has lost its hold drops whole. */
static void drop(const Cause *cause)
{
    Particle *slab = emit(cause, PARTICLE_SLAB, SECONDS(2) / 3);
    if (slab)
        slab->object.acceleration.y = GRAVITY * random_between(&cause->effects->random, 8, 12) / 10;
}

static void crumble(const Cause *cause)
{
    const int width = cause->event.span.width;
    if (cause->event.fell) {
        drop(cause);
        return;
    }
    cause->effects->last_broken = cause->event;
    if (cause->effects->particles.pools->live < (cause->look->frugal ? LEAN_CROWD : CROWD)) {
        flash(cause);
        scatter(cause, PARTICLE_DEBRIS, clamp(width - 1, 1, 5), PER_SECOND(9));
        if (width > 2)
            float_points(cause, 1);
    }
}

static void flame(const Cause *cause)
{
    if (cause->look->frugal)
        flash(cause);
    else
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
    const Cause spray = moved(cause, 0, LANE_COLOURS[cause->game->paddle->lane]);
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

/* An enemy goes up in a chain of blasts. */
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

/* In a team, the words for a pass are in that place. */
static void praise_combo(const Cause *cause)
{
    const Game *game = cause->game;
    if (lane_count(game) == 1 && !game->ascent.on)
        float_words(cause, line_format("COMBO x%d", score_multiplier(game)).text, -2,
                    combo_colour(game));
}

static void praise_bank_shot(const Cause *cause)
{
    if (!cause->look->frugal)
        ring(cause, 4, HUE_CYAN);
    if (!cause->game->ascent.on) /* in an ascent, the perks' words take that place */
        float_feat(cause, "BANK", 2, HUE_CYAN);
}

static void praise_pass(const Cause *cause)
{
    const Event *pass = &cause->event;
    const Line words =
        line_format(pass->points > 0 ? "PASS %d +%d" : "PASS %d", pass->count, (int)pass->points);
    float_words(cause, words.text, -4, pass->colour);
}

/* For what affects the whole field: a ring, a coloured frame, a shine on the bricks, and words. */
static void announce(const Cause *cause, const char *words, int rows_down, int radius,
                     Colour colour)
{
    ring(cause, radius, colour);
    colour_frame(cause, colour);
    emit(cause, PARTICLE_SHINE, SHINE_TICKS);
    float_words(cause, words, rows_down, colour);
}

static void thunder(const Cause *cause)
{
    announce(cause, "THUNDER!", -6, 16, HUE_YELLOW);
}

static void praise_tunnel(const Cause *cause)
{
    scatter(cause, PARTICLE_SPARK, 3, PER_SECOND(20));
    if (cause->event.count > 1)
        return;
    ring(cause, 7, HUE_VIOLET);
    float_feat(cause, "TUNNEL", 2, HUE_VIOLET);
}

static void praise_cut(const Cause *cause)
{
    float_feat(cause, "CUT LOOSE", 1, COLOUR_ACCENT);
}

static void begin_finale(const Cause *cause)
{
    announce(cause, "FINALE", -5, 12, COLOUR_ACCENT);
}

/* The bricks that hold the shield up flash, to show what to aim at. */
static void show_shield(const Cause *cause)
{
    const Game *game = cause->game;
    Cause brick = *cause;
    for (int i = 0; i < game->bricks.target_count; i++) {
        brick.event.span = field_span(game, game->bricks.targets[i]);
        if (field_brick(game, game->bricks.targets[i])->kind == BRICK_SHIELD)
            flash(&brick);
    }
    float_feat(cause, "SHIELDED", 3, HUE_CYAN);
}

static void shatter_shield(const Cause *cause)
{
    ring(cause, 14, HUE_CYAN);
    scatter(cause, PARTICLE_DEBRIS, 12, PER_SECOND(26));
    float_feat(cause, "SHIELD DOWN", 3, HUE_CYAN);
}

/* Blasts break out all over a boss as it dies, and a shock wave ends them. */
static void topple(const Cause *cause)
{
    enum { BLASTS = 8 };
    const Span body = cause->event.span;
    Cause blast = *cause;
    for (int i = 0; i < BLASTS; i++, blast.delay += SECONDS(3) / 2 / BLASTS) {
        blast.event.span =
            (Span){body.column + 3 * i % BLASTS * body.width / BLASTS, body.row + i % 3 - 1, 2};
        blast.event.colour = HUE_ORANGE;
        flame(&blast);
        scatter(&blast, PARTICLE_DEBRIS, 4, PER_SECOND(18));
    }
    blast.event = cause->event;
    ring(&blast, 22, HUE_YELLOW);
    float_points(&blast, 0);
    cause->effects->last_broken = (Event){0};
}

/* Sparks fly out on all sides, and sink. Only the glow look can afford a ring of light too. */
static void firework(const Cause *cause)
{
    static const Vector WAYS[] = {{10, 0}, {-10, 0}, {5, -9}, {-5, 9},  {-5, -9}, {5, 9},
                                  {0, -7}, {0, 7},   {6, 3},  {-6, -3}, {6, -3},  {-6, 3}};
    const int count = cause->look->glow ? COUNT_OF(WAYS) : COUNT_OF(WAYS) / 2;
    for (int i = 0; i < count; i++) {
        Particle *spark = emit(cause, PARTICLE_DEBRIS, SECONDS(5) / 6 + 2 * i);
        if (!spark)
            return;
        spark->object.velocity = (Vector){PER_SECOND(WAYS[i].x), PER_SECOND(WAYS[i].y - 2)};
        spark->object.acceleration.y = GRAVITY / 6;
    }
    if (cause->look->glow)
        ring(cause, 7, cause->event.colour);
}

/* The last brick bursts with two shock waves, and fireworks follow. */
static void celebrate(const Cause *cause)
{
    const Grid *grid = &cause->game->grid;
    Cause rocket = *cause;
    rocket.event = cause->effects->last_broken;
    if (rocket.event.span.width > 0) {
        ring(&rocket, 20, shaded(rocket.event.colour, SHADE_LIGHT));
        scatter(&rocket, PARTICLE_DEBRIS, 14, PER_SECOND(30));
        rocket.delay = SECONDS(1) / 8;
        ring(&rocket, 11, rocket.event.colour);
    }
    rocket.delay = SECONDS(1) / 3;
    colour_frame(cause, COLOUR_GOOD);
    for (int i = 0; i < FIREWORKS; i++, rocket.delay += SECONDS(1) / 2) {
        const int place = 3 * i % FIREWORKS + 1;
        rocket.event.span =
            (Span){grid->width * place / (FIREWORKS + 1), grid->height * (2 + i % 3) / 10, 2};
        rocket.event.colour = rainbow(3 * i);
        firework(&rocket);
    }
}

/* The lean look keeps few particles, since each step of one is sent. */
static void mark_points(const Cause *cause)
{
    if (cause->effects->particles.pools->live < LEAN_CROWD)
        float_points(cause, 2);
}

/* Each slot has a row of its own, away from the paddle or the bricks. */
static void name_step(const Cause *cause)
{
    const Event *event = &cause->event;
    const int slot = event->count;
    const Held *held = &cause->game->ascent.build.slots[slot];
    const bool low = event->span.row > cause->game->grid.height * 3 / 4;
    const Line step = bonus_describe(perk_bonus(held->perk, held->rank));
    float_words(cause, line_format("%s %s", PERKS[held->perk].name, step.text).text,
                low ? -3 - slot : 3 + slot, event->colour);
}

static void name_loss(const Cause *cause)
{
    const bool low = cause->event.span.row > cause->game->grid.height * 3 / 4;
    float_words(cause, line_format("%s lost", PERKS[cause->event.perk].name).text, low ? -2 : 2,
                COLOUR_BAD);
}

static void mark_step(const Cause *cause)
{
    if (cause->effects->particles.pools->live < LEAN_CROWD)
        name_step(cause);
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
    [EVENT_PERK_RAISED] = {name_step, mark_step},
    [EVENT_STREAK_LOST] = {name_loss, NULL},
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
    [EVENT_BANK_SHOT] = {praise_bank_shot, NULL},
    [EVENT_PASS] = {praise_pass, NULL},
    [EVENT_THUNDER] = {thunder, NULL},
    [EVENT_TUNNEL] = {praise_tunnel, NULL},
    [EVENT_CLUSTER_CUT] = {praise_cut, NULL},
    [EVENT_FINALE_BEGAN] = {begin_finale, NULL},
    [EVENT_SHIELD_HIT] = {show_shield, NULL},
    [EVENT_SHIELD_DOWN] = {shatter_shield, NULL},
    [EVENT_BOSS_BEATEN] = {topple, NULL},
};

/* Rings spread from a level's last brick, unless it is meant to be hard to find. */
static void signal_last_brick(Effects *effects, const Game *game)
{
    if (game->bricks.target_count != 1 || game->boss || game->phase != PHASE_PLAYING ||
        game->ticks % BEACON_INTERVAL != 0 || game->timers[POWER_DARK] > 0 || game_at_rest(game))
        return;
    const BrickId last = game->bricks.targets[0];
    if (!brick_kind(field_brick(game, last))->hidden)
        ring(&(Cause){effects, game, .event.span = field_span(game, last)}, 7,
             field_brick(game, last)->colour);
}

void effects_notice(Effects *effects, const Game *game, const Look *look)
{
    trails_follow(&effects->trails, game);
    if (look->painted && !look->calm)
        signal_last_brick(effects, game);
    for (int i = 0; i < game->events.count && !look->calm; i++) {
        const Event *event = &game->events.list[i];
        Emitter *emitter = look->rich ? EMITTERS[event->kind].rich : EMITTERS[event->kind].lean;
        if (emitter)
            emitter(&(Cause){effects, game, *event, .look = look});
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
    effects->trails = (Trails){0};
    effects->last_broken = (Event){0};
    effects->awarded_at = 0;
    if (look->painted && !look->calm)
        emit(&(Cause){.effects = effects, .game = game}, PARTICLE_SHINE, SHINE_TICKS);
}

bool effects_are_moving(const Effects *effects)
{
    return effects->particles.pools->live > 0;
}

void effects_tick(Effects *effects)
{
    manager_update(&effects->particles, effects->particles.pools);
}

void effects_draw(const Effects *effects, Canvas *canvas, const Viewport *viewport,
                  const Game *game)
{
    const Scene scene = {canvas, viewport, game};
    const Rect clip = canvas_clip(canvas, viewport->field);
    if (canvas->look.rich)
        trails_draw(&effects->trails, &scene);
    canvas->clip = clip;
    particles_draw(&effects->particles, &scene);
}
