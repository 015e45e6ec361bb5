#include "view/sprites.h"

#include "game/ball.h"
#include "game/particle.h"
#include "game/step.h"

typedef struct Scene {
    Canvas *canvas;
    const Viewport *viewport;
} Scene;

static void draw_in_empty_cell(const Scene *scene, int x, int y, wchar_t glyph, Colour colour)
{
    if (viewport_shows(scene->viewport, x, y) && canvas_glyph_at(scene->canvas, x, y) == L' ')
        canvas_put(scene->canvas, x, y, glyph, INK(colour));
}

static void draw_particle(const void *object, void *context)
{
    const Particle *particle = object;
    const Scene *scene = context;
    const Glyphs *glyphs = scene->canvas->look.glyphs;
    const int x = viewport_x(scene->viewport, particle->object.position.x);
    const int y = viewport_y(scene->viewport, particle->object.position.y);
    if (particle->kind == PARTICLE_DEBRIS) {
        draw_in_empty_cell(scene, x, y, glyphs->chip, particle->colour);
        return;
    }
    for (int above = scene->viewport->field.y; above <= y; above++)
        draw_in_empty_cell(scene, x, above, glyphs->bolt, particle->colour);
}

void draw_effects(Canvas *canvas, const Viewport *viewport, const Game *game)
{
    pool_inspect(&game->objects.pools[KIND_PARTICLE], draw_particle, &(Scene){canvas, viewport});
}

/* `half_row` counts from the field's top. The cell's other half may be lit already. */
static void light_half(const Scene *scene, int x, int half_row)
{
    const Glyphs *glyphs = scene->canvas->look.glyphs;
    const int y = scene->viewport->field.y + half_row / 2;
    if (!viewport_shows(scene->viewport, x, y))
        return;
    const wchar_t half = half_row % 2 ? glyphs->lower_half : glyphs->upper_half;
    const wchar_t other = half_row % 2 ? glyphs->upper_half : glyphs->lower_half;
    const wchar_t there = canvas_glyph_at(scene->canvas, x, y);
    const bool both = there == other || there == glyphs->both_halves;
    /* The text colour costs no bytes to select, and stands out on any background. */
    canvas_put(scene->canvas, x, y, both ? glyphs->both_halves : half, INK(COLOUR_TEXT));
}

static void draw_ball(const void *object, void *context)
{
    const Ball *ball = object;
    const Scene *scene = context;
    const int zoom = scene->viewport->zoom;
    const Vector centre = ball->object.position;
    const int left = column_at((centre.x - BALL_SIZE / 2) * zoom + HALF_UNIT);
    const int top = column_at((centre.y - BALL_SIZE / 2) * zoom + HALF_UNIT);
    for (int half_row = top; half_row < top + zoom; half_row++) {
        for (int x = left; x < left + zoom; x++)
            light_half(scene, scene->viewport->field.x + x, half_row);
    }
}

static void draw_paddle(const Scene *scene, const Paddle *paddle)
{
    const Glyphs *glyphs = scene->canvas->look.glyphs;
    const bool ascii = scene->canvas->look.charset == CHARSET_ASCII;
    Rect area = viewport_rect(scene->viewport, paddle_span(paddle));
    area.height = 1;
    for (int halves = scene->viewport->zoom; halves > 0; halves -= 2, area.y++) {
        const wchar_t glyph = halves == 1 || ascii ? glyphs->paddle : glyphs->both_halves;
        canvas_fill(scene->canvas, area, glyph, INK(COLOUR_PADDLE));
    }
}

void draw_sprites(Canvas *canvas, const Viewport *viewport, const Game *game)
{
    Scene scene = {canvas, viewport};
    draw_paddle(&scene, &game->paddle);
    pool_inspect(&game->objects.pools[KIND_BALL], draw_ball, &scene);
}
