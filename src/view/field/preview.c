#include "view/field/preview.h"

#include "view/field/bricks.h"
#include "view/field/sprites.h"
#include "view/paint/pixels.h"

static const Halves SMALL_BALL = {
    .upper = {.ascii = '*', .unicode = L'▀', .console = '*'},
    .lower = {.ascii = '*', .unicode = L'▄', .console = '*'},
    .both = {.ascii = '*', .unicode = L'█', .console = '*'},
};

static const Halves SMALL_PADDLE = {
    .upper = {.ascii = '~', .unicode = L'▀', .console = L'─'},
    .lower = {.ascii = '~', .unicode = L'▄', .console = L'─'},
    .both = {.ascii = '~', .unicode = L'█', .console = L'─'},
};

static void draw_small_brick(Canvas *canvas, const Viewport *viewport, Span span,
                             const Brick *brick)
{
    const Shade shade = brick_counts(brick) ? SHADE_PLAIN : SHADE_FADED;
    if (!brick_kind(brick)->hidden)
        fill_pixels(canvas, viewport_pixels(viewport, span),
                    canvas->look.painted ? shaded(brick_colour(brick), shade)
                                         : brick_colour(brick));
}

void draw_preview(Canvas *canvas, Rect area, const Level *level)
{
    if (level->brick_count == 0)
        return;
    const Viewport viewport =
        viewport_stretched(area, level->width, level->height - CLEAR_ROWS + 1);
    for (int i = 0; i < level->brick_count; i++)
        draw_small_brick(canvas, &viewport, level->bricks[i].span, &level->bricks[i].brick);
}

typedef struct Miniature {
    Canvas *canvas;
    Viewport viewport;
    Colour paddle;
} Miniature;

static void paint_small(const Sprite *sprite, void *context)
{
    const Miniature *miniature = context;
    const Object *object = sprite->object;
    if (sprite->shape == SPRITE_BALL) {
        const Rect box = ball_pixels(&miniature->viewport, object->position);
        light_pixel(miniature->canvas, box.x, box.y, &SMALL_BALL, COLOUR_TEXT);
    } else if (sprite->shape == SPRITE_PADDLE) {
        const Rect box = viewport_body(&miniature->viewport, object);
        for (int x = box.x; x < box.x + box.width; x++)
            light_pixel(miniature->canvas, x, box.y, &SMALL_PADDLE, miniature->paddle);
    } else if (sprite->shape == SPRITE_ENEMY) {
        fill_pixels(miniature->canvas, viewport_body(&miniature->viewport, object), COLOUR_BAD);
    }
}

void draw_miniature(Canvas *canvas, Rect area, const Game *game, Colour paddle)
{
    const Grid *grid = &game->grid;
    Miniature miniature = {canvas, viewport_stretched(area, grid->width, grid->height), paddle};
    const Rect clip = canvas_clip(canvas, area);
    for (int row = 0; row < grid->height; row++) {
        for (int column = 0; column < grid->width; column++) {
            const BrickId id = grid_id(grid, column, row);
            if (grid_holds(grid, id))
                draw_small_brick(canvas, &miniature.viewport, field_span(game, id),
                                 field_brick(game, id));
        }
    }
    game_draw(game, paint_small, &miniature);
    canvas->clip = clip;
}
