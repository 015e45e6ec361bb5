#include "view/sprites.h"

#include "game/engine/step.h"
#include "view/pixels.h"

#include <ctype.h>
#include <string.h>

static const struct {
    wchar_t opening, closing;
    Colour colour;
} NATURES[] = {
    [NATURE_GOOD] = {L'(', L')', COLOUR_GOOD},
    [NATURE_BAD] = {L'>', L'<', COLOUR_BAD},
    [NATURE_NEUTRAL] = {L'[', L']', COLOUR_ACCENT},
};

/* clang-format off */
static const struct {
    Colour colour;
    const char *rows[2 * BOSS_ROWS + 1];
} BOSSES[SPECIES_COUNT] = {
    [SPECIES_WARDEN] = {HUE_RED,    {"##  # ### #  ##",
                                     "###############",
                                     "##   #####   ##",
                                     "####  ###  ####",
                                     " ############# ",
                                     "  ## # # # ##  "}},
    [SPECIES_HIVE] =   {HUE_ORANGE, {"     #######     ",
                                     "  #############  ",
                                     " ## ## ### ## ## ",
                                     "#################",
                                     "## ## ##### ## ##",
                                     " ######   ###### "}},
    [SPECIES_EYE] =    {HUE_VIOLET, {"    #######    ",
                                     "  ###     ###  ",
                                     "###   ###   ###",
                                     "###   ###   ###",
                                     "  ###     ###  ",
                                     "    #######    "}},
};
/* clang-format on */

Colour power_colour(Power power)
{
    return NATURES[POWERS[power].nature].colour;
}

void draw_capsule_label(Canvas *canvas, int x, int y, Power power)
{
    const Style style = {power_colour(power), BOLD};
    canvas_put(canvas, x++, y, NATURES[POWERS[power].nature].opening, style);
    for (const char *letter = POWERS[power].name; *letter; letter++)
        canvas_put(canvas, x++, y, (wchar_t)toupper((unsigned char)*letter), style);
    canvas_put(canvas, x, y, NATURES[POWERS[power].nature].closing, style);
}

static void paint_capsule(const Scene *scene, const Sprite *sprite)
{
    const Rect area = viewport_rect(scene->viewport, object_span(sprite->object));
    const int label_width = (int)strlen(POWERS[sprite->power].name) + 2;
    const int x = area.x + (area.width - label_width) / 2;
    const int y = viewport_y(scene->viewport, sprite->object->position.y);
    if (viewport_shows(scene->viewport, x, y))
        draw_capsule_label(scene->canvas, x, y, sprite->power);
}

static void paint_glyph(const Scene *scene, const Sprite *sprite)
{
    const int x = viewport_x(scene->viewport, sprite->object->position.x);
    const int y = viewport_y(scene->viewport, sprite->object->position.y);
    if (viewport_shows(scene->viewport, x, y))
        canvas_put(scene->canvas, x, y, canvas_pick(scene->canvas, sprite->glyph),
                   (Style){sprite->colour, BOLD});
}

static void paint_enemy(const Scene *scene, const Sprite *sprite)
{
    Canvas *canvas = scene->canvas;
    const Rect area = viewport_rect(scene->viewport, object_span(sprite->object));
    if (sprite->species == SPECIES_DRIFTER) {
        canvas_fill(canvas, area,
                    canvas_pick(canvas, (Glyph){.ascii = 'M', .unicode = L'◆', .console = L'♦'}),
                    INK(HUE_PINK));
        canvas_fill(canvas, (Rect){area.x, area.y, 1, area.height}, L'{', INK(HUE_PINK));
        canvas_fill(canvas, (Rect){area.x + area.width - 1, area.y, 1, area.height}, L'}',
                    INK(HUE_PINK));
        return;
    }
    const int zoom = scene->viewport->zoom;
    draw_bitmap(canvas, area.x, 2 * (area.y - BOSS_ROWS / 2 * zoom), zoom,
                BOSSES[sprite->species].rows,
                sprite->faint ? HUE_SILVER : BOSSES[sprite->species].colour);
    Rect weak = viewport_rect(scene->viewport, sprite->weak_point);
    weak.y += BOSS_ROWS / 2 * zoom;
    canvas_fill(canvas, weak,
                canvas_pick(canvas, (Glyph){.ascii = '+', .unicode = L'◆', .console = L'♦'}),
                (Style){HUE_YELLOW, BOLD});
}

/* Just above the paddle's row, so that the paddle does not hide it. */
static void paint_warning(const Scene *scene, const Sprite *sprite)
{
    Span span = object_span(sprite->object);
    span.row--;
    canvas_fill(scene->canvas, viewport_rect(scene->viewport, span), L'!',
                (Style){sprite->colour, sprite->faint ? 0 : BOLD});
}

static void paint_beam(const Scene *scene, const Sprite *sprite)
{
    const Span foot = object_span(sprite->object);
    const wchar_t solid = canvas_pick(scene->canvas, (Glyph){.ascii = '|', .unicode = L'▒'});
    for (int row = BOSS_ROWS + 1; row < foot.row - 1 && sprite->faint; row += 2)
        canvas_fill(scene->canvas,
                    viewport_rect(scene->viewport, (Span){foot.column + foot.width / 2, row, 1}),
                    L':', INK(sprite->colour));
    for (int row = BOSS_ROWS + 1; row <= foot.row && !sprite->faint; row++)
        canvas_fill(scene->canvas,
                    viewport_rect(scene->viewport, (Span){foot.column, row, foot.width}), solid,
                    INK(sprite->colour));
}

static void paint_ball(const Scene *scene, const Sprite *sprite)
{
    static const Halves BALL = {
        .upper = {.ascii = 'o', .unicode = L'▀'},
        .lower = {.ascii = 'o', .unicode = L'▄'},
        .both = {.ascii = 'o', .unicode = L'█'},
    };
    const Rect field = scene->viewport->field;
    const int zoom = scene->viewport->zoom;
    const Vector centre = sprite->object->position;
    const int left = field.x + column_at((centre.x - BALL_SIZE / 2) * zoom + HALF_UNIT);
    const int top = 2 * field.y + column_at((centre.y - BALL_SIZE / 2) * zoom + HALF_UNIT);
    for (int half_row = top; half_row < top + zoom; half_row++) {
        for (int x = left; x < left + zoom; x++) {
            if (viewport_shows(scene->viewport, x, half_row / 2))
                light_pixel(scene->canvas, x, half_row, &BALL, sprite->colour);
        }
    }
}

static void paint_floor(const Scene *scene, const Sprite *sprite)
{
    const Glyph solid = {.ascii = '_', .unicode = L'▁', .console = '_'};
    const Rect field = scene->viewport->field;
    canvas_fill(scene->canvas, (Rect){field.x, field.y + field.height - 1, field.width, 1},
                sprite->faint ? L'.' : canvas_pick(scene->canvas, solid), INK(sprite->colour));
}

static void paint_paddle(const Scene *scene, const Sprite *sprite)
{
    const Glyph faint = {.ascii = '-', .unicode = L'░'};
    Rect area = viewport_rect(scene->viewport, object_span(sprite->object));
    area.height = 1;
    for (int halves = scene->viewport->zoom; halves > 0; halves -= 2, area.y++) {
        const Glyph solid = {.ascii = '=', .unicode = halves == 1 ? L'▀' : L'█'};
        canvas_fill(scene->canvas, area, canvas_pick(scene->canvas, sprite->faint ? faint : solid),
                    INK(sprite->colour));
    }
}

static void paint(const Sprite *sprite, void *scene)
{
    static void (*const PAINTERS[SPRITE_SHAPE_COUNT])(const Scene *, const Sprite *) = {
        [SPRITE_BALL] = paint_ball,       [SPRITE_PADDLE] = paint_paddle,
        [SPRITE_FLOOR] = paint_floor,     [SPRITE_CAPSULE] = paint_capsule,
        [SPRITE_ENEMY] = paint_enemy,     [SPRITE_GLYPH] = paint_glyph,
        [SPRITE_WARNING] = paint_warning, [SPRITE_BEAM] = paint_beam,
    };
    PAINTERS[sprite->shape](scene, sprite);
}

void draw_sprites(Canvas *canvas, const Viewport *viewport, const Game *game)
{
    game_draw(game, paint, &(Scene){canvas, viewport});
}
