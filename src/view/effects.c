#include "view/effects.h"

#include "game/particle.h"
#include "view/bricks.h"

#include <stdio.h>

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
    fill_empty_cells(scene, cell_of(scene, particle), canvas_pick(scene->canvas, L"'··"),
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
    const wchar_t glyph = canvas_pick(scene->canvas, young ? L"***" : L":░░");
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

void draw_effects(Canvas *canvas, const Viewport *viewport, const Game *game)
{
    pool_inspect(&game->objects.pools[KIND_PARTICLE], draw_particle,
                 &(Scene){canvas, viewport, game});
}
