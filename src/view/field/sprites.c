#include "view/field/sprites.h"

#include "game/engine/step.h"
#include "view/field/capsules.h"
#include "view/field/enemies.h"
#include "view/paint/pixels.h"

enum { GLOW_TICKS = 8, SMALLEST_ROUND_BALL = 4, LEAN_ROWS_AT_ONCE = 3, LEAN_CROWD_OF_BALLS = 2 };

static const Halves BALL = {
    .upper = {.ascii = 'o', .unicode = L'▀', .console = L'●'},
    .lower = {.ascii = 'o', .unicode = L'▄', .console = L'●'},
    .both = {.ascii = 'o', .unicode = L'█'},
};

static const Halves PADDLE = {
    .upper = {.ascii = '=', .unicode = L'▀', .console = L'█'},
    .lower = {.ascii = '=', .unicode = L'▄', .console = L'█'},
    .both = {.ascii = '=', .unicode = L'█'},
};

/* It grows with the field by being drawn in each cell that its own has become. */
static void paint_glyph(const Scene *scene, const Sprite *sprite)
{
    const Vector at = sprite->object->position;
    Rect area = viewport_pixels(scene->viewport, (Span){column_at(at.x), 0, 1});
    area.y = viewport_y(scene->viewport, at.y);
    area.height = scene->viewport->zoom;
    if (!scene->canvas->look.rich)
        area.y -= (area.y - scene->viewport->field.y) %
                  (LEAN_ROWS_AT_ONCE << scene->canvas->look.sparing);
    if (scene->canvas->look.rich)
        canvas_fill(scene->canvas, area, canvas_pick(scene->canvas, sprite->glyph),
                    (Style){sprite->colour, BOLD});
    else
        canvas_fill(scene->canvas, area, sprite->glyph.ascii, INK(COLOUR_TEXT));
}

/* In a shrunken field, rounding could put a ball that is above the paddle into it. */
Rect ball_pixels(const Viewport *viewport, Vector centre)
{
    const Fixed paddle_top = (viewport->level.height - 1) * ROW_HEIGHT;
    Rect box = viewport_box(viewport, centre, (Vector){BALL_SIZE, BALL_SIZE});
    if (centre.y < paddle_top)
        box.y = min_int(box.y, viewport_half_row(viewport, paddle_top) - box.height);
    return box;
}

static void paint_ball(const Scene *scene, const Sprite *sprite)
{
    const Rect box = ball_pixels(scene->viewport, sprite->object->position);
    /* Balls that move by whole cells cost half as much, which counts when there are several or the
     * link is full. */
    const Look *look = &scene->canvas->look;
    const bool crowded = scene->game->objects.pools[KIND_BALL].live >= LEAN_CROWD_OF_BALLS;
    if (box.width == 1 && (look->sparing || (!look->rich && crowded))) {
        canvas_put(scene->canvas, box.x, box.y >> 1,
                   canvas_pick(scene->canvas, (Glyph){.ascii = 'o', .unicode = L'●'}),
                   INK(COLOUR_BALL));
        return;
    }
    const bool round = box.width >= SMALLEST_ROUND_BALL;
    const bool tinted = scene->canvas->look.rich && sprite->colour != COLOUR_TEXT;
    const Colour colour = tinted ? shaded(sprite->colour, SHADE_LIGHT) : COLOUR_BALL;
    for (int y = 0; y < box.height; y++) {
        const int corner = round && (y == 0 || y == box.height - 1);
        for (int x = corner; x < box.width - corner; x++)
            light_pixel(scene->canvas, box.x + x, box.y + y, &BALL, colour);
    }
}

static void paint_safety_net(const Scene *scene, const Sprite *sprite)
{
    const Glyph solid = {.ascii = '_', .unicode = L'▁', .console = '_'};
    const Rect field = scene->viewport->field;
    canvas_fill(scene->canvas, (Rect){field.x, field.y + field.height - 1, field.width, 1},
                sprite->faint ? L'.' : canvas_pick(scene->canvas, solid), INK(sprite->colour));
}

/* Its tips tell of the laser and of stickiness, and it lights up as it returns a ball. */
static Colour paddle_colour(const Scene *scene, Colour colour, bool tip, bool underside)
{
    const Game *game = scene->game;
    const Look *look = &scene->canvas->look;
    if (!look->rich)
        return shaded(colour, SHADE_BASIC);
    if (tip && game->timers[POWER_LASER] > 0)
        return HUE_RED;
    if (tip && game->timers[POWER_STICKY] > 0)
        return HUE_GREEN;
    const bool glows = !look->calm && game->last_return > 0 && game->phase == PHASE_PLAYING &&
                       game->ticks - game->last_return < GLOW_TICKS;
    if (underside)
        return glows ? colour : shaded(colour, tip ? SHADE_PLAIN : SHADE_DARK);
    return tip || glows ? shaded(colour, SHADE_LIGHT) : colour;
}

static void paint_paddle(const Scene *scene, const Sprite *sprite)
{
    Canvas *canvas = scene->canvas;
    const Rect area = viewport_pixels(scene->viewport, object_span(sprite->object));
    if (sprite->faint) {
        canvas_fill(canvas, (Rect){area.x, area.y / 2, area.width, 1},
                    canvas_pick(canvas, (Glyph){.ascii = '-', .unicode = L'░'}),
                    INK(sprite->colour));
        return;
    }
    if (canvas->look.sparing && sprite->colour == COLOUR_PADDLE) {
        canvas_fill(canvas, (Rect){area.x, area.y / 2, area.width, 1}, L'=', INK(COLOUR_TEXT));
        return;
    }
    const int thickness = (area.height + 1) / 2;
    for (int y = 0; y < thickness; y++) {
        for (int x = 0; x < area.width; x++) {
            const bool tip = x < thickness || x >= area.width - thickness;
            light_pixel(canvas, area.x + x, area.y + y, &PADDLE,
                        paddle_colour(scene, sprite->colour, tip, y > 0 && y == thickness - 1));
        }
    }
}

static void paint(const Sprite *sprite, void *scene)
{
    static void (*const PAINTERS[SPRITE_SHAPE_COUNT])(const Scene *, const Sprite *) = {
        [SPRITE_BALL] = paint_ball,
        [SPRITE_PADDLE] = paint_paddle,
        [SPRITE_SAFETY_NET] = paint_safety_net,
        [SPRITE_CAPSULE] = paint_capsule,
        [SPRITE_ENEMY] = paint_enemy,
        [SPRITE_GLYPH] = paint_glyph,
        [SPRITE_MISSILE] = paint_missile,
        [SPRITE_WARNING] = paint_warning,
        [SPRITE_BEAM] = paint_beam,
    };
    PAINTERS[sprite->shape](scene, sprite);
}

void draw_sprites(Canvas *canvas, const Viewport *viewport, const Game *game)
{
    const Rect clip = canvas_clip(canvas, viewport->field);
    game_draw(game, paint, &(Scene){canvas, viewport, game});
    canvas->clip = clip;
}
