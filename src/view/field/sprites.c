#include "view/field/sprites.h"

#include "game/engine/step.h"
#include "game/objects/ball.h"
#include "view/field/capsules.h"
#include "view/field/enemies.h"
#include "view/paint/light.h"
#include "view/paint/pixels.h"

#include <stdlib.h>

enum { GIVE_TICKS = 9, SETTLING_TICKS = 6 };
enum { SMALLEST_ROUND_BALL = 4, LEAN_ROWS_AT_ONCE = 3, TEAMMATE_STRIDE = 3 };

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

/* A shot leaves a streak, and in the glow look lights its way. */
static void paint_streak(const Scene *scene, Rect cells, Colour colour)
{
    const Fixed size = cells.width * UNIT;
    const Vector centre = {cells.x * UNIT + size / 2, (2 * cells.y + cells.height) * UNIT};
    draw_glow(scene->canvas,
              (Spot){centre, .blur = 3 * size, .colour = colour, .alpha = OPAQUE / 3});
    for (int y = 0; y < 2 * cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++)
            blend_pixel(scene->canvas, x, 2 * (cells.y + cells.height) + y, colour,
                        look_afford(&scene->canvas->look, OPAQUE / (2 + y), OPAQUE) &
                            -(OPAQUE / 8));
    }
}

/* It grows with the field by being drawn in each cell that its own has become. */
static void paint_glyph(const Scene *scene, const Sprite *sprite)
{
    Canvas *canvas = scene->canvas;
    const Look *look = &canvas->look;
    const Vector at = sprite->object->position;
    Rect area = viewport_pixels(scene->viewport, (Span){column_at(at.x), 0, 1});
    area.y = viewport_y(scene->viewport, at.y);
    area.height = scene->viewport->zoom;
    if (!look->rich || look->frugal)
        area.y -= (area.y - scene->viewport->field.y) % (LEAN_ROWS_AT_ONCE << look->sparing);
    if (look_has_pixels(look) && sprite->object->velocity.y < 0)
        paint_streak(scene, area, sprite->colour);
    if (look->rich)
        canvas_fill(canvas, area, canvas_pick(canvas, sprite->glyph),
                    (Style){sprite->colour, BOLD});
    else
        canvas_fill(canvas, area, sprite->glyph.ascii, INK(COLOUR_TEXT));
}

/*
 * In a shrunken field, rounding could put a ball that is above the paddle into it. Where a cell
 * shows only one of them, the ball stays out of the paddle's whole cell.
 */
static Rect ball_box(const Viewport *viewport, Vector centre, bool whole_cells)
{
    const Fixed paddle_top = (viewport->level.height - 1) * ROW_HEIGHT;
    Rect box = viewport_box(viewport, centre, (Vector){BALL_SIZE, BALL_SIZE});
    const int limit = viewport_half_row(viewport, paddle_top);
    if (centre.y < paddle_top)
        box.y = min_int(box.y, (whole_cells ? limit & ~1 : limit) - box.height);
    return box;
}

Rect ball_pixels(const Viewport *viewport, Vector centre)
{
    return ball_box(viewport, centre, false);
}

/* A large ball is drawn a little larger still, which leaves room for it to be round. */
Fixed ball_diameter(const Viewport *viewport)
{
    const Fixed size = viewport_length(viewport, BALL_SIZE);
    return size > UNIT ? size + HALF_UNIT : UNIT;
}

/* The paddle hits on whole columns. It is drawn between them as it moves, and then settles. */
static Fixed paddle_offset(const Game *game, const Paddle *paddle)
{
    const int unsettled =
        game_at_rest(game) ? 0 : max_int(SETTLING_TICKS - paddle->ticks_at_rest, 0);
    return scaled(paddle->exact_x - paddle->object.position.x, unsettled, SETTLING_TICKS);
}

static bool is_crowded(const Scene *scene)
{
    return scene->game->objects.pools[KIND_BALL].live > 1;
}

/* The pixel under its centre is solid, and the others that it overlaps are partly tinted. */
static void paint_gliding_ball(const Scene *scene, const Ball *ball, Colour tint)
{
    Canvas *canvas = scene->canvas;
    const Viewport *viewport = scene->viewport;
    Vector position = ball->object.position;
    position.x += ball->held ? paddle_offset(scene->game, scene->game->paddles[ball->lane]) : 0;
    const Rect box = ball_pixels(viewport, position);
    Vector centre = viewport_point(viewport, position);
    if (ball->held)
        centre.y = box.y * UNIT + box.height * HALF_UNIT;
    if (ball->held && game_at_rest(scene->game))
        centre.x = box.x * UNIT + box.width * HALF_UNIT;
    const int core_x = box.x + box.width / 2;
    const int core_y = box.y + box.height / 2;
    Colour colour = look_mix(&canvas->look, tint, COLOUR_BALL, OPAQUE * 5 / 8);
    const Cell *under = canvas_cell_at(canvas, core_x, core_y >> 1);
    if (under) {
        /* Light and debris are too slight to count as what is behind it. */
        const bool on_thing = under->pixels[0] != COLOUR_CLEAR && under->pixels[1] != COLOUR_CLEAR;
        const Cell *behind = on_thing ? under : &canvas->backdrop[under - canvas->picture];
        colour = look_legible(&canvas->look, colour, cell_half(behind, core_y & 1), BALL_CONTRAST);
    }
    const Spot disc = spot_disc(centre, ball_diameter(viewport), colour, OPAQUE);
    /* Small balls do without it while there are several, and too few bytes for them all. */
    const bool plain = box.width == 1 && canvas->look.frugal && is_crowded(scene);
    const Rect reach = plain ? (Rect){0} : spot_pixels(&disc);
    for (int y = reach.y; y < reach.y + reach.height; y++) {
        for (int x = reach.x; x < reach.x + reach.width; x++) {
            const int alpha = spot_alpha(&disc, x, y);
            blend_pixel(canvas, x, y, alpha < OPAQUE * 3 / 4 ? tint : colour,
                        look_round_alpha(&canvas->look, alpha & -(OPAQUE / 8)));
        }
    }
    light_pixel(canvas, core_x, core_y, &BALL, colour);
}

/* The lean look spends bytes on a ball's colour only to show whose it is. */
static bool shows_tints(const Scene *scene)
{
    const Look *look = &scene->canvas->look;
    return look->rich || (lane_count(scene->game) > 1 && !look->sparing);
}

static void paint_ball(const Scene *scene, const Sprite *sprite)
{
    const Look *look = &scene->canvas->look;
    const bool tinted = shows_tints(scene) && sprite->colour != COLOUR_TEXT;
    if (look_has_pixels(look)) {
        paint_gliding_ball(scene, (const Ball *)sprite->object,
                           tinted ? sprite->colour : COLOUR_BALL);
        return;
    }
    /* With few colours, a tint would be too faint on a light background. */
    const Colour colour = tinted && !look_is_light(look)
                              ? shaded(sprite->colour, look->rich ? SHADE_LIGHT : SHADE_BASIC)
                              : COLOUR_BALL;
    /* Balls that move by whole cells cost half as much, which counts if bytes are short. */
    const bool by_cells =
        !look->rich && (look->frugal || is_crowded(scene) || lane_count(scene->game) > 1);
    const Rect box = ball_box(scene->viewport, sprite->object->position,
                              by_cells || look->charset != CHARSET_UNICODE);
    if (box.width == 1 && (by_cells || look->charset == CHARSET_ASCII)) {
        /* In a crowd, a ball far from the paddle moves two columns at once if bytes are short. */
        const bool far = box.y / 2 < viewport_banner_row(scene->viewport);
        const bool strides = by_cells && look->frugal && is_crowded(scene) && far;
        canvas_put(scene->canvas, box.x - (strides ? (box.x - scene->viewport->field.x) % 2 : 0),
                   box.y >> 1,
                   look->frugal && is_crowded(scene)
                       ? L'o'
                       : canvas_pick(scene->canvas, (Glyph){.ascii = 'o', .unicode = L'●'}),
                   INK(colour));
        return;
    }
    const bool round = box.width >= SMALLEST_ROUND_BALL;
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
                sprite->faint ? L'.' : canvas_pick(scene->canvas, solid),
                INK(look_moving_colour(&scene->canvas->look, sprite->colour)));
}

/* How much of the last return's blow the paddle still shows, as an alpha. */
static int paddle_give(const Scene *scene)
{
    const Game *game = scene->game;
    const Look *look = &scene->canvas->look;
    const int since = game->ticks - game->last_return;
    const bool struck = game->last_return > 0 && game->phase == PHASE_PLAYING && since < GIVE_TICKS;
    return struck && !look->calm && !look->frugal ? OPAQUE - OPAQUE * (since / 3 * 3) / GIVE_TICKS
                                                  : 0;
}

/* Its tips tell of the laser and of stickiness. */
static Colour paddle_colour(const Scene *scene, Colour colour, bool tip)
{
    const int *timers = scene->game->timers;
    if (!scene->canvas->look.rich)
        return shaded(colour, SHADE_BASIC);
    if (tip && timers[POWER_LASER] > 0)
        return HUE_RED;
    return tip && timers[POWER_STICKY] > 0 ? HUE_GREEN : colour;
}

/* One column of the paddle, of which `eighths` are covered. It sags by an alpha of a pixel. */
static void paint_paddle_column(Canvas *canvas, Rect column, Colour colour, int eighths, int sag)
{
    const int cover = look_round_alpha(&canvas->look, eighths * OPAQUE / 8);
    for (int y = 0; y < column.height; y++) {
        const bool underside = y > 0 && y == column.height - 1;
        blend_pixel(canvas, column.x, column.y + y,
                    underside ? look_mix(&canvas->look, colour, RGB_BLACK, OPAQUE / 4) : colour,
                    y == 0 ? cover * (OPAQUE - sag / 2) / OPAQUE : cover);
    }
    blend_pixel(canvas, column.x, column.y + column.height, colour, cover * sag / OPAQUE);
}

/* Its ends move in eighths of a cell, and it bends and brightens as it returns a ball. */
static void paint_gliding_paddle(const Scene *scene, const Sprite *sprite, Rect area)
{
    Canvas *canvas = scene->canvas;
    const Paddle *paddle = (const Paddle *)sprite->object;
    const Fixed shift = viewport_length(scene->viewport, paddle_offset(scene->game, paddle));
    const int left = 8 * area.x + 8 * shift / UNIT;
    const int right = left + 8 * area.width;
    const int give = paddle == scene->game->paddle ? paddle_give(scene) : 0;
    for (int x = left >> 3; 8 * x < right; x++) {
        const int from_end = min_int(8 * x + 4 - left, right - 8 * x - 4);
        const int bend = give * clamp(3 * from_end, 0, 8 * area.width) / (8 * area.width);
        const Colour colour = paddle_colour(scene, sprite->colour, from_end < 8 * area.height + 4);
        paint_paddle_column(
            canvas, (Rect){x, area.y, 1, area.height},
            look_mix(&canvas->look, colour, RGB_WHITE, look_round_alpha(&canvas->look, bend / 3)),
            min_int(from_end + 4, 8), look_round_alpha(&canvas->look, 5 * bend / 8));
    }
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
    if (canvas->look.sparing &&
        sprite->colour == LANE_COLOURS[((const Paddle *)sprite->object)->lane]) {
        canvas_fill(canvas, (Rect){area.x, area.y / 2, area.width, 1}, L'=', INK(COLOUR_TEXT));
        return;
    }
    const int thickness = (area.height + 1) / 2;
    if (look_has_pixels(&canvas->look)) {
        paint_gliding_paddle(scene, sprite, (Rect){area.x, area.y, area.width, thickness});
        return;
    }
    /* A row of '=' alone would be lost in scenery. */
    if (canvas->look.painted && canvas->look.charset == CHARSET_ASCII)
        canvas_paint(canvas, cells_of((Rect){area.x, area.y, area.width, thickness}), COLOUR_PANEL);
    for (int y = 0; y < thickness; y++) {
        for (int x = 0; x < area.width; x++) {
            const bool tip = x < thickness || x >= area.width - thickness;
            light_pixel(canvas, area.x + x, area.y + y, &PADDLE,
                        paddle_colour(scene, sprite->colour, tip));
        }
    }
}

static void paint(const Sprite *sprite, void *context)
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
    const Scene *scene = context;
    scene->canvas->urgent = sprite->shape == SPRITE_BALL || sprite->shape == SPRITE_PADDLE ||
                            sprite->shape == SPRITE_WARNING;
    PAINTERS[sprite->shape](scene, sprite);
    scene->canvas->urgent = false;
}

typedef struct SharedScene {
    Scene scene;
    const bool *own_lanes;
} SharedScene;

/* In the lean look, a teammate's paddle moves in strides, which take far fewer bytes. */
static void paint_shared(const Sprite *sprite, void *context)
{
    SharedScene *shared = context;
    Sprite shown = *sprite;
    Paddle paddle;
    if (sprite->shape == SPRITE_PADDLE && shared->own_lanes && !shared->scene.canvas->look.rich) {
        paddle = *(const Paddle *)sprite->object;
        Fixed *x = &paddle.object.position.x;
        if (!shared->own_lanes[paddle.lane])
            *x = paddle_within_lane(&paddle, *x + (1 - column_at(*x) % TEAMMATE_STRIDE) * UNIT);
        shown.object = &paddle.object;
    }
    paint(&shown, &shared->scene);
}

void draw_sprites(Canvas *canvas, const Viewport *viewport, const Game *game, const bool *own_lanes)
{
    const Rect clip = canvas_clip(canvas, viewport->field);
    game_draw(game, paint_shared, &(SharedScene){{canvas, viewport, game}, own_lanes});
    canvas->clip = clip;
}
