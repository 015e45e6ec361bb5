#include "view/effects/particles.h"

#include "game/engine/step.h"
#include "view/field/sprites.h"
#include "view/paint/light.h"
#include "view/paint/pixels.h"

#include <string.h>
#include <wctype.h>

enum { MAX_PARTICLES = 160, SHINE_WIDTH = 5 };

/* Particles keep off the bricks, and out of the paddle's row. */
static bool is_open(const Scene *scene, int x, int y)
{
    const Viewport *viewport = scene->viewport;
    const Cell *cell = canvas_cell_at(scene->canvas, x, y);
    return cell && !cell->solid && viewport_shows(viewport, x, y) &&
           y < viewport_y(viewport, (viewport->level.height - 1) * ROW_HEIGHT);
}

static bool has_pixels(const Scene *scene)
{
    return look_has_pixels(&scene->canvas->look);
}

static void put_if_open(const Scene *scene, int x, int y, wchar_t glyph, Colour colour)
{
    if (is_open(scene, x, y))
        canvas_put(scene->canvas, x, y, glyph, (Style){colour, DECORATIVE});
}

static void blend_open_pixels(const Scene *scene, Rect pixels, Colour colour, int alpha)
{
    for (int y = pixels.y; y < pixels.y + pixels.height; y++) {
        for (int x = pixels.x; x < pixels.x + pixels.width; x++) {
            if (is_open(scene, x, y >> 1))
                blend_pixel(scene->canvas, x, y, colour, alpha);
        }
    }
}

/* Which of `count` equal stages of its life it has reached. */
static int stage_of(const Particle *particle, int count)
{
    return particle->age * count / particle->lifetime;
}

/* An alpha that falls from OPAQUE in so many steps. Each step has to be sent, so they are few. */
static int fading(const Particle *particle, int steps)
{
    return OPAQUE - OPAQUE * stage_of(particle, steps) / steps;
}

/* A white chip would be taken for the ball. */
static Colour own_colour(const Particle *particle)
{
    return particle->colour == HUE_WHITE ? COLOUR_QUIET : particle->colour;
}

static Vector centre_of(const Scene *scene, const Particle *particle)
{
    return viewport_point(scene->viewport, particle->object.position);
}

/* A quarter of a cell, which is smaller than any ball. */
static void draw_spark(const Scene *scene, const Particle *particle)
{
    static const wchar_t QUARTERS[2][2] = {{L'▘', L'▝'}, {L'▖', L'▗'}};
    static const Glyph STAGES[] = {{'*', '*', 0}, {'+', '+', 0}, {'.', L'·', 0}};
    const Vector at = centre_of(scene, particle);
    const int x = column_at(at.x);
    const int y = column_at(at.y);
    if (has_pixels(scene))
        put_if_open(scene, x, y >> 1, QUARTERS[y & 1][(at.x & HALF_UNIT) != 0],
                    look_mix(&scene->canvas->look, pixel_colour(scene->canvas, x, y),
                             own_colour(particle), fading(particle, 4)));
    else
        put_if_open(scene, x, y >> 1,
                    canvas_pick(scene->canvas, STAGES[stage_of(particle, COUNT_OF(STAGES))]),
                    own_colour(particle));
}

/* It tumbles, showing its face and its shadowed side by turns, and wears down to a spark. */
static void draw_debris(const Scene *scene, const Particle *particle)
{
    const Vector at = centre_of(scene, particle);
    const int size = scene->viewport->zoom * (3 - stage_of(particle, 3)) / 3;
    if (!has_pixels(scene)) {
        put_if_open(scene, column_at(at.x), row_at(at.y), canvas_pick(scene->canvas, DOT_GLYPH),
                    own_colour(particle));
    } else if (size == 0) {
        draw_spark(scene, particle);
    } else {
        const bool turned = (particle->age + particle->lifetime) / 6 % 2;
        const int thin = (size + 1) / 2;
        blend_open_pixels(
            scene,
            (Rect){column_at(at.x), column_at(at.y), turned ? thin : size, turned ? size : thin},
            own_colour(particle), fading(particle, 3) * (turned ? 3 : 4) / 4);
    }
}

/* They are left out where a brick would hide a part of them, or other words are in the way. */
static void draw_words(const Scene *scene, const Particle *particle)
{
    Canvas *canvas = scene->canvas;
    const Rect field = scene->viewport->field;
    const int length = (int)strlen(particle->words);
    const int x = clamp(viewport_x(scene->viewport, particle->object.position.x) - length / 2,
                        field.x, field.x + field.width - length);
    const int y = viewport_y(scene->viewport, particle->object.position.y);
    for (int i = -1; i <= length; i++) {
        if (iswalnum((wint_t)canvas_glyph_at(canvas, x + i, y)) ||
            (i >= 0 && i < length && !is_open(scene, x + i, y)))
            return;
    }
    /* One colour behind them all is calm to read on, and is sent only once. */
    const Colour behind = pixel_colour(canvas, x + length / 2, 2 * y);
    const int cover = canvas->look.colours == ALL_COLOURS ? OPAQUE * 5 / 8 : OPAQUE;
    canvas_paint(canvas, (Rect){x, y, length, 1},
                 look_mix(&canvas->look, behind, COLOUR_PANEL, cover));
    canvas_text(canvas, x, y,
                canvas->look.rich ? (Style){particle->colour, BOLD} : INK(COLOUR_TEXT),
                particle->words);
}

static Rect pixels_of(const Scene *scene, const Particle *particle)
{
    Rect pixels = viewport_pixels(scene->viewport, object_span(&particle->object));
    pixels.y = viewport_half_row(scene->viewport, particle->object.position.y - UNIT);
    return pixels;
}

/* A brick that stands is lit up. One that has gone leaves an afterglow. */
static void draw_flash(const Scene *scene, const Particle *particle)
{
    Canvas *canvas = scene->canvas;
    const Rect pixels = pixels_of(scene, particle);
    const Colour light = shaded(particle->colour, SHADE_LIGHT);
    if (has_pixels(scene) && is_open(scene, pixels.x, pixels.y >> 1))
        blend_open_pixels(scene, pixels, light, fading(particle, 3) * 7 / 8);
    else if (has_pixels(scene))
        canvas_tint(canvas, cells_of(pixels), RGB_WHITE, fading(particle, 2) / 2);
    else if (stage_of(particle, 2) == 0)
        canvas_fill(canvas, cells_of(pixels),
                    canvas_pick(canvas, (Glyph){.ascii = '*', .unicode = L'▒'}),
                    (Style){particle->colour, DECORATIVE});
}

static void draw_slab(const Scene *scene, const Particle *particle)
{
    Rect pixels = pixels_of(scene, particle);
    pixels.width -= pixels.width > 2;
    if (has_pixels(scene))
        blend_open_pixels(scene, pixels, own_colour(particle), fading(particle, 5));
    for (int x = pixels.x; x < pixels.x + pixels.width && !has_pixels(scene); x++)
        put_if_open(scene, x, pixels.y >> 1, L':', own_colour(particle));
}

static void draw_halo(const Scene *scene, const Particle *particle)
{
    const Fixed half = viewport_length(scene->viewport, particle->object.shape.half_size.x);
    draw_glow(scene->canvas, (Spot){centre_of(scene, particle), .stretch = half / 2,
                                    .blur = viewport_length(scene->viewport, 6 * UNIT),
                                    .colour = particle->colour, .alpha = fading(particle, 3) / 2});
}

/* It spreads fast at first, and then slows. */
static Fixed spread(const Scene *scene, const Particle *particle, Fixed radius)
{
    const int left = particle->lifetime - particle->age - 1;
    return viewport_length(scene->viewport,
                           radius - scaled(radius, (int64_t)left * left,
                                           (int64_t)particle->lifetime * particle->lifetime));
}

/* A ball of flame that cools, and burns out from the middle. */
static void draw_fire(const Scene *scene, const Particle *particle)
{
    static const Colour HEAT[] = {HUE_YELLOW, HUE_ORANGE, HUE_ORANGE, HUE_RED};
    const int stage = stage_of(particle, COUNT_OF(HEAT));
    Particle held = *particle; /* so that it changes only from stage to stage */
    held.age = (stage + 1) * particle->lifetime / COUNT_OF(HEAT) - 1;
    draw_spot(
        scene->canvas,
        (Spot){centre_of(scene, particle),
               .stretch = viewport_length(scene->viewport, particle->object.shape.half_size.x) / 2,
               .radius = spread(scene, &held, 3 * UNIT), .blur = 2 * UNIT, .hollow = stage > 1,
               .colour = HEAT[stage], .alpha = fading(particle, COUNT_OF(HEAT)) * 7 / 8});
}

static void draw_ring(const Scene *scene, const Particle *particle)
{
    Particle held = *particle; /* a ring changes many cells, so it moves at every fourth tick */
    held.age |= 3;
    held.age = min_int(held.age, held.lifetime - 1);
    draw_spot(scene->canvas,
              (Spot){centre_of(scene, particle),
                     .radius = spread(scene, &held, particle->object.shape.radius),
                     .blur = ball_diameter(scene->viewport) / 2 + 3 * UNIT / 4, .hollow = true,
                     .colour = particle->colour, .alpha = fading(&held, held.lifetime) * 7 / 8});
}

static void draw_bolt(const Scene *scene, const Particle *particle)
{
    static const int ZIGZAG[] = {0, 1, 2, 1, -1, 0, -2, -1};
    const Vector struck = centre_of(scene, particle);
    const int x = column_at(struck.x);
    const int zoom = scene->viewport->zoom;
    for (int y = 2 * scene->viewport->field.y; y <= column_at(struck.y); y++) {
        const int aside = ZIGZAG[(column_at(struck.y) - y) / zoom % COUNT_OF(ZIGZAG)];
        if (has_pixels(scene))
            blend_pixel(scene->canvas, x + aside * zoom / 2, y, particle->colour,
                        fading(particle, 3));
        else
            put_if_open(scene, x, y >> 1, y / 2 % 2 ? L'/' : L'\\', particle->colour);
    }
}

static void draw_shine(const Scene *scene, const Particle *particle)
{
    const Rect field = scene->viewport->field;
    const int width = SHINE_WIDTH * scene->viewport->zoom;
    const int front = stage_of(particle, field.width + 2 * field.height + width);
    for (int y = field.y; y < field.y + field.height; y++) {
        const int right = field.x + front - 2 * (y - field.y);
        for (int x = max_int(right - width, field.x); x < right; x++) {
            const Cell *there = canvas_cell_at(scene->canvas, x, y);
            if (there && there->solid && there->glyph != L'▌')
                canvas_tint(scene->canvas, (Rect){x, y, 1, 1}, RGB_WHITE, OPAQUE * 3 / 8);
        }
    }
}

static void draw_alarm(const Scene *scene, const Particle *particle)
{
    Canvas *canvas = scene->canvas;
    const Rect field = scene->viewport->field;
    for (int x = field.x - 1; x <= field.x + field.width; x += field.width + 1) {
        const Rect side = {x, field.y, 1, field.height};
        if (has_pixels(scene))
            canvas_tint(canvas, side, particle->colour, fading(particle, 3) * 3 / 4);
        else
            canvas_fill(canvas, side, canvas_pick(canvas, (Glyph){.ascii = '|', .unicode = L'┃'}),
                        INK(particle->colour));
    }
}

/* Soft light is drawn in a pass before the rest, which then lies on it. */
typedef enum Pass { PASS_LIGHT, PASS_MATTER, PASS_WORDS, PASS_POINTS, PASS_COUNT } Pass;

typedef struct Painting {
    const Scene *scene;
    Pass pass;
} Painting;

static void draw(const void *object, void *context)
{
    static void (*const PAINTERS[][PASS_COUNT])(const Scene *, const Particle *) = {
        [PARTICLE_DEBRIS][PASS_MATTER] = draw_debris, [PARTICLE_SPARK][PASS_MATTER] = draw_spark,
        [PARTICLE_WORDS][PASS_WORDS] = draw_words,    [PARTICLE_POINTS][PASS_POINTS] = draw_words,
        [PARTICLE_FLASH] = {draw_halo, draw_flash},   [PARTICLE_SLAB][PASS_MATTER] = draw_slab,
        [PARTICLE_FIRE][PASS_LIGHT] = draw_fire,      [PARTICLE_RING][PASS_LIGHT] = draw_ring,
        [PARTICLE_BOLT] = {draw_halo, draw_bolt},     [PARTICLE_SHINE][PASS_MATTER] = draw_shine,
        [PARTICLE_ALARM][PASS_WORDS] = draw_alarm,
    };
    const Particle *particle = object;
    const Painting *painting = context;
    if (particle->age >= 0 && PAINTERS[particle->kind][painting->pass])
        PAINTERS[particle->kind][painting->pass](painting->scene, particle);
}

void particles_draw(const Manager *particles, const Scene *scene)
{
    for (Painting painting = {scene, PASS_LIGHT}; painting.pass < PASS_COUNT; painting.pass++) {
        const bool inside = painting.pass != PASS_WORDS;
        const Rect clip =
            canvas_clip(scene->canvas, inside ? scene->viewport->field : scene->viewport->area);
        manager_draw(particles, &painting);
        scene->canvas->clip = clip;
    }
}

static void update(void *object, void *pool)
{
    Particle *particle = object;
    if (particle->age >= 0)
        object_move(&particle->object);
    if (++particle->age >= particle->lifetime)
        pool_release(pool, particle);
}

const KindInfo PARTICLE_KIND = {sizeof(Particle), MAX_PARTICLES, update, NULL, draw};
