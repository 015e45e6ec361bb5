#include "view/field/particles.h"

#include "game/engine/step.h"
#include "view/paint/pixels.h"

#include <string.h>

enum { MAX_PARTICLES = 160, SHINE_WIDTH = 5 };

static bool is_open(const Scene *scene, int x, int y)
{
    const Viewport *viewport = scene->viewport;
    const Cell *cell = canvas_cell_at(scene->canvas, x, y);
    return cell && !cell->solid && viewport_shows(viewport, x, y) &&
           y < viewport_y(viewport, (viewport->level.height - 1) * ROW_HEIGHT);
}

static bool has_pixels(const Scene *scene)
{
    return scene->canvas->look.painted && scene->canvas->look.charset == CHARSET_UNICODE;
}

static void put_if_open(const Scene *scene, int x, int y, wchar_t glyph, Style style)
{
    if (is_open(scene, x, y))
        canvas_put(scene->canvas, x, y, glyph, style);
}

/* Without shades, a pixel would look like a ball, so a dot stands in for it. */
void light_open_pixels(const Scene *scene, Rect pixels, Colour colour)
{
    if (!has_pixels(scene)) {
        put_if_open(scene, pixels.x, pixels.y >> 1, canvas_pick(scene->canvas, DOT_GLYPH),
                    INK(unshaded(colour)));
        return;
    }
    for (int y = pixels.y; y < pixels.y + pixels.height; y++) {
        for (int x = pixels.x; x < pixels.x + pixels.width; x++) {
            if (is_open(scene, x, y >> 1))
                light_pixel(scene->canvas, x, y, &BITMAP_HALVES, colour);
        }
    }
}

/* Which of `count` equal stages of its life it has reached. */
static int stage_of(const Particle *particle, int count)
{
    return particle->age * count / particle->lifetime;
}

static Colour fading(const Particle *particle)
{
    static const Shade STAGES[] = {SHADE_PLAIN, SHADE_PLAIN, SHADE_FADED, SHADE_FAINT};
    /* A white chip would be taken for the ball. */
    const Shade shade = STAGES[stage_of(particle, COUNT_OF(STAGES))];
    return shaded(particle->colour == HUE_WHITE ? COLOUR_QUIET : particle->colour, shade);
}

/* It is smaller than the ball: at a scale of 1, a quarter of a cell. */
static void draw_debris(const Scene *scene, const Particle *particle)
{
    static const wchar_t QUARTERS[2][2] = {{L'▘', L'▝'}, {L'▖', L'▗'}};
    const Vector at = particle->object.position;
    const Rect ball = viewport_box(scene->viewport, at, (Vector){BALL_SIZE, BALL_SIZE});
    const int size = (ball.width + 1) / 2;
    if (ball.width == 1 && has_pixels(scene))
        put_if_open(scene, ball.x, ball.y >> 1, QUARTERS[ball.y & 1][(at.x & HALF_UNIT) != 0],
                    INK(fading(particle)));
    else
        light_open_pixels(scene, (Rect){ball.x, ball.y, size, size}, fading(particle));
}

static void draw_spark(const Scene *scene, const Particle *particle)
{
    static const Glyph STAGES[] = {{'*', '*', 0}, {'+', '+', 0}, {'.', L'·', 0}};
    const Vector at = particle->object.position;
    put_if_open(scene, viewport_x(scene->viewport, at.x), viewport_y(scene->viewport, at.y),
                canvas_pick(scene->canvas, STAGES[stage_of(particle, COUNT_OF(STAGES))]),
                INK(fading(particle)));
}

/* They are left out where a brick would hide a part of them. */
static void draw_words(const Scene *scene, const Particle *particle)
{
    const Rect field = scene->viewport->field;
    const int length = (int)strlen(particle->words);
    const int x = clamp(viewport_x(scene->viewport, particle->object.position.x) - length / 2,
                        field.x, field.x + field.width - length);
    const int y = viewport_y(scene->viewport, particle->object.position.y);
    for (int i = 0; i < length; i++) {
        if (!is_open(scene, x + i, y))
            return;
    }
    const Look *look = &scene->canvas->look;
    canvas_text(scene->canvas, x, y,
                look->rich ? (Style){fading(particle), BOLD} : INK(COLOUR_TEXT), particle->words);
}

static void draw_flash(const Scene *scene, const Particle *particle)
{
    const Rect pixels = viewport_pixels(scene->viewport, object_span(&particle->object));
    if (has_pixels(scene))
        fill_pixels(scene->canvas, pixels, shaded(particle->colour, SHADE_LIGHT));
    else
        canvas_fill(scene->canvas, cells_of(pixels),
                    canvas_pick(scene->canvas, (Glyph){.ascii = '*', .unicode = L'▒'}),
                    INK(particle->colour));
}

/* A ring that spreads from the particle's own size, and cools. */
static void draw_fire(const Scene *scene, const Particle *particle)
{
    const Colour heat[] = {HUE_YELLOW, HUE_ORANGE, shaded(HUE_RED, SHADE_FADED),
                           shaded(HUE_RED, SHADE_FAINT)};
    const Object *object = &particle->object;
    const Fixed spread = scaled(8 * UNIT, particle->age + 2, particle->lifetime);
    const Rect box = viewport_box(scene->viewport, object->position,
                                  (Vector){object->shape.half_size.x + 3 * spread / 2, spread});
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            const int across = 100 * (2 * x + 1 - box.width) / box.width;
            const int down = 100 * (2 * y + 1 - box.height) / box.height;
            const int inwards = (100 * 100 - across * across - down * down) / (50 * 50);
            const int cooled = stage_of(particle, COUNT_OF(heat)) + inwards;
            if (across * across + down * down <= 100 * 100 && cooled < COUNT_OF(heat))
                light_open_pixels(scene, (Rect){box.x + x, box.y + y, 1, 1}, heat[cooled]);
        }
    }
}

static void draw_bolt(const Scene *scene, const Particle *particle)
{
    const Vector struck = particle->object.position;
    const int x = viewport_x(scene->viewport, struck.x);
    for (int y = scene->viewport->field.y; y <= viewport_y(scene->viewport, struck.y); y++)
        put_if_open(scene, x, y, y % 2 ? L'/' : L'\\', (Style){particle->colour, BOLD});
}

static Colour lightened(Colour colour, const Cell *cell)
{
    const bool is_ground = colour == cell->ground[0] || colour == cell->ground[1];
    if (is_ground)
        return colour;
    return colour == unshaded(colour) ? shaded(colour, SHADE_LIGHT) : unshaded(colour);
}

static void draw_shine(const Scene *scene, const Particle *particle)
{
    const Rect field = scene->viewport->field;
    const int width = SHINE_WIDTH * scene->viewport->zoom;
    const int front = stage_of(particle, field.width + 2 * field.height + width);
    scene->canvas->solid = true;
    for (int y = field.y; y < field.y + field.height; y++) {
        const int right = field.x + front - 2 * (y - field.y);
        for (int x = max_int(right - width, field.x); x < right; x++) {
            const Cell *there = canvas_cell_at(scene->canvas, x, y);
            if (!there || !there->solid || there->glyph == 0)
                continue;
            Cell cell = *there;
            cell.style.colour = lightened(cell.style.colour, there);
            cell.paper = lightened(cell.paper, there);
            canvas_put_cell(scene->canvas, x, y, cell);
        }
    }
    scene->canvas->solid = false;
}

static void draw_alarm(const Scene *scene, const Particle *particle)
{
    const Rect field = scene->viewport->field;
    const wchar_t glyph = canvas_pick(scene->canvas, (Glyph){.ascii = '|', .unicode = L'┃'});
    for (int x = field.x - 1; x <= field.x + field.width; x += field.width + 1)
        canvas_fill(scene->canvas, (Rect){x, field.y, 1, field.height}, glyph,
                    INK(fading(particle)));
}

static void draw(const void *object, void *context)
{
    static void (*const PAINTERS[PARTICLE_KIND_COUNT])(const Scene *, const Particle *) = {
        [PARTICLE_DEBRIS] = draw_debris, [PARTICLE_SPARK] = draw_spark,
        [PARTICLE_WORDS] = draw_words,   [PARTICLE_FLASH] = draw_flash,
        [PARTICLE_FIRE] = draw_fire,     [PARTICLE_BOLT] = draw_bolt,
        [PARTICLE_SHINE] = draw_shine,   [PARTICLE_ALARM] = draw_alarm,
    };
    const Particle *particle = object;
    if (particle->age >= 0)
        PAINTERS[particle->kind](context, particle);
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
