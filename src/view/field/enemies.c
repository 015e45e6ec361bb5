#include "view/field/enemies.h"

#include "base/embedded.h"
#include "game/game.h"
#include "game/objects/enemy.h"
#include "view/artwork/mosaic.h"
#include "view/paint/pixels.h"

#include <stdlib.h>

enum {
    TICKS_PER_BEAT = SECONDS(1) / 3,
    LEAN_STRIDE = 4, /* the columns that an enemy moves at once in the lean look */
    LONG_STRIDE = 6, /* likewise, for a fast boss or on a full link */
    RICH_STRIDE_TICKS = SECONDS(2) / 5, /* at least, since each sends the whole boss again */
};

/*
 * What stands in for a figure in the lean look, and without colours or block glyphs. A '*' is an
 * eye. Rows repeat every two or four columns where they can, so that a stride changes few cells.
 */
typedef struct TextFigure {
    Colour phases[BOSS_PHASES];
    const char *rows[6];
} TextFigure;

/* clang-format off */
static const TextFigure TEXT_FIGURES[SPECIES_COUNT] = {
    [SPECIES_DRIFTER] = {{HUE_PINK}, {"/M\\"}},
    [SPECIES_WARDEN] = {{HUE_BLUE, HUE_VIOLET, HUE_RED},
        {" \\__^_^_^_^_^_^__/ ",
         "   |           |   ",
         "   |[*]     [*]|   ",
         "(%%|           |%%)",
         "(%%\\_IIIIIIIII_/%%)"}},
    [SPECIES_HIVE] = {{HUE_ORANGE, HUE_PINK, HUE_RED},
        {"\\\\\\__----W----__///",
         " (---------------) ",
         "(----(*)---(*)----)",
         "(-----------------)",
         "(______VVVVV______)"}},
    [SPECIES_EYE] = {{HUE_VIOLET, HUE_PINK, HUE_RED},
        {"   _-\"\"\"\"\"\"\"\"\"-_   ",
         " /               \\ ",
         "<                 >",
         " \\               / ",
         "   \"-_________-\"   "}},
};
/* clang-format on */

static bool has_figures(const Look *look)
{
    return look->rich && look->charset == CHARSET_UNICODE && look->colours > 0;
}

/* `pose` has its cues. The figure is cut off beyond the pixels of `bounds`. */
static void draw_figure(Canvas *canvas, const char *name, Rect body, Rect bounds, Staging pose)
{
    const EmbeddedFile *file = &FIGURE_FILES[find_named(FIGURE_FILES, FIGURE_FILE_COUNT,
                                                        sizeof *FIGURE_FILES, slice_of(name))];
    pose.artwork = (Slice){(const char *)file->text, file->length};
    pose.units = (Size){FIGURE_WIDTH, FIGURE_HEIGHT};
    pose.pixels = body;
    pose.cells = cells_of(bounds);
    draw_mosaic(canvas, &pose, LAYER_FIGURE);
}

/* By so many percent of its size on each side. */
static Rect grown(Rect body, int percent)
{
    const Size by = {body.width * percent / 100, body.height * percent / 100};
    return (Rect){body.x - by.width, body.y - by.height, body.width + 2 * by.width,
                  body.height + 2 * by.height};
}

/* Each pose is painted and sent afresh, so a smooth change is shown in only a few steps. */
static int in_steps(int percent, int steps)
{
    return (percent * steps + 99) / 100 * 100 / steps;
}

/* Stretched over the area. Spaces at the ends of a row are left out. */
static void draw_text_figure(Canvas *canvas, Rect area, const char *const *rows, wchar_t eye,
                             Style style)
{
    const Size size = bitmap_size(rows);
    for (int y = 0; y < area.height; y++) {
        const char *row = rows[(2 * y + 1) * size.height / (2 * area.height)];
        const Slice drawn = slice_trim(slice_of(row));
        for (int x = 0; x < area.width; x++) {
            const char *symbol = row + (2 * x + 1) * size.width / (2 * area.width);
            if (symbol >= drawn.bytes && symbol < drawn.bytes + drawn.length)
                canvas_put_on(canvas, area.x + x, area.y + y,
                              *symbol == '*' ? eye : (unsigned char)*symbol, style, COLOUR_CLEAR);
        }
    }
}

/* Three cells are too few for a figure, so at that size it is a face between two wings. */
static void draw_drifter(Canvas *canvas, Rect pixels, bool wings_down, bool bee)
{
    const TextFigure *figure = &TEXT_FIGURES[SPECIES_DRIFTER];
    const int x = pixels.x + pixels.width / 2;
    const int y = (pixels.y + pixels.height / 2) / 2;
    if (!canvas->look.rich || canvas->look.charset != CHARSET_UNICODE) {
        draw_text_figure(canvas, (Rect){x - 1, y, 3, 1}, figure->rows, 0,
                         INK(canvas->look.rich ? figure->phases[0] : COLOUR_TEXT));
    } else if (pixels.height > 2 && has_figures(&canvas->look)) {
        pixels.y -= pixels.y & 1;
        draw_figure(canvas, "drifter", pixels, grown(pixels, 50),
                    (Staging){.cues = {[CUE_STEP] = 100 * wings_down, [CUE_LATE] = 100 * bee}});
    } else {
        const Style wing = INK(bee ? HUE_SILVER : HUE_VIOLET);
        canvas_put(canvas, x - 1, y, wings_down ? L'▞' : L'▚', wing);
        canvas_put(canvas, x, y, L'Ö',
                   (Style){bee ? HUE_YELLOW : figure->phases[0], FILLED | BOLD});
        canvas_put(canvas, x + 1, y, wings_down ? L'▚' : L'▞', wing);
    }
}

static bool winces(const Sprite *sprite)
{
    enum { LEAST_FLINCH = 30 };
    return sprite->flinch > LEAST_FLINCH || sprite->death > 0;
}

/* A beam is not thrown, so its boss stays wound up until it strikes. */
static int windup_of(const Sprite *sprite)
{
    const bool aiming = SPECIES[sprite->species].weapon == WEAPON_BEAM && sprite->attacking;
    return aiming && sprite->windup == 0 ? 100 : sprite->windup;
}

/* As it dies, it shrinks away upwards. */
static void draw_text_boss(Canvas *canvas, Rect pixels, const Sprite *sprite, int weak_x)
{
    const TextFigure *figure = &TEXT_FIGURES[sprite->species];
    const Style style = INK(look_moving_colour(&canvas->look, figure->phases[sprite->phase]));
    Rect cells = {pixels.x, (pixels.y + 1) / 2, pixels.width, (pixels.height + 1) / 2};
    cells.height -= cells.height * sprite->death / 100;
    const wchar_t eye = winces(sprite) ? L'X' : windup_of(sprite) ? L'!' : L"*@#"[sprite->phase];
    draw_text_figure(canvas, cells, figure->rows, eye, style);
    if (sprite->species == SPECIES_EYE)
        draw_text_figure(canvas,
                         (Rect){cells.x + (weak_x - cells.x) / LEAN_STRIDE * LEAN_STRIDE,
                                cells.y + cells.height / 2, 3, 1},
                         (const char *const[]){"(*)", NULL}, eye, style);
}

static void draw_boss(Canvas *canvas, Rect pixels, const Sprite *sprite, int weak_x, bool step)
{
    enum { WINDUP_STEPS = 2, DEATH_STEPS = 8 };
    if (!has_figures(&canvas->look)) {
        draw_text_boss(canvas, pixels, sprite, weak_x);
        return;
    }
    const Staging pose = {
        .cues = {[CUE_LATE] = 100 * sprite->phase / (BOSS_PHASES - 1),
                 [CUE_WINDUP] = in_steps(windup_of(sprite), WINDUP_STEPS),
                 [CUE_HURT] = 100 * winces(sprite),
                 [CUE_WEAK] =
                     100 * FIGURE_WIDTH * (weak_x - pixels.x - pixels.width / 2) / pixels.width,
                 [CUE_STEP] = 100 * step,
                 [CUE_SHIELD] = 100 * sprite->shielded,
                 [CUE_DEATH] = in_steps(sprite->death, DEATH_STEPS)}};
    if (sprite->death && !canvas->look.calm)
        draw_figure(canvas, "blast", pixels, grown(pixels, 100), pose);
    draw_figure(canvas, SPECIES[sprite->species].name, pixels,
                grown(pixels, sprite->death ? 100 : 30), pose);
}

void draw_beaten_boss(Canvas *canvas, Rect pixels, Species species)
{
    const Sprite sprite = {.species = species, .phase = BOSS_PHASES - 1, .flinch = 100};
    draw_boss(canvas, pixels, &sprite, pixels.x + pixels.width / 2, false);
}

void draw_portrait(Canvas *canvas, Rect cells, Species species)
{
    const Rect pixels = {cells.x, 2 * cells.y, cells.width, 2 * cells.height};
    if (species == SPECIES_DRIFTER)
        draw_drifter(canvas, pixels, false, false);
    else
        draw_boss(canvas, pixels, &(Sprite){.species = species}, pixels.x + pixels.width / 2,
                  false);
}

wchar_t aim_arrow(const Look *look)
{
    return has_figures(look) ? L'▲' : L'^';
}

static void put_behind_bricks(Canvas *canvas, int x, int y, wchar_t glyph, Colour colour)
{
    const Cell *there = canvas_cell_at(canvas, x, y);
    if (there && !there->solid)
        canvas_put(canvas, x, y, glyph, INK(canvas->look.rich ? colour : COLOUR_TEXT));
}

static void draw_arrows(Canvas *canvas, Rect cells, Colour colour)
{
    for (int x = cells.x; x < cells.x + cells.width; x++)
        put_behind_bricks(canvas, x, cells.y, aim_arrow(&canvas->look), colour);
}

/* The shield, and arrows at the bricks that hold it up, since those are what to aim at now. */
static void draw_shield(const Scene *scene, Rect body)
{
    const Bricks *bricks = &scene->game->bricks;
    for (int i = 0; i < bricks->target_count; i++) {
        const BrickId id = bricks->targets[i];
        if (field_brick(scene->game, id)->kind != BRICK_SHIELD)
            continue;
        const Rect brick = cells_of(viewport_pixels(scene->viewport, field_span(scene->game, id)));
        draw_arrows(
            scene->canvas,
            (Rect){brick.x + brick.width / 3, brick.y + brick.height, (brick.width + 2) / 3, 1},
            HUE_CYAN);
    }
    if (has_figures(&scene->canvas->look))
        draw_figure(scene->canvas, "shield", body, grown(body, 30), (Staging){0});
    else
        canvas_fill(scene->canvas, (Rect){body.x, (body.y + body.height + 1) / 2, body.width, 1},
                    L'~', INK(COLOUR_TEXT));
}

/* The columns from `x` to the nearest at which something that moves in strides is drawn. */
static int to_stride(const Scene *scene, int x, int stride)
{
    const int from_wall = x - scene->viewport->field.x;
    return (from_wall + stride / 2) / stride * stride - from_wall;
}

static int boss_stride(const Scene *scene)
{
    const Look *look = &scene->canvas->look;
    const Fixed speed = abs(enemy_stride(scene->game, scene->game->boss));
    if (!look->rich)
        return look->frugal || speed > PER_SECOND(LEAN_STRIDE) ? LONG_STRIDE : LEAN_STRIDE;
    const int ticks = RICH_STRIDE_TICKS * (look->frugal ? 2 : 1);
    return scene->viewport->zoom * min_int(1 + max_int(speed * ticks - 1, 0) / UNIT, LEAN_STRIDE);
}

static Rect boss_body(const Scene *scene)
{
    Rect body = viewport_body(scene->viewport, &scene->game->boss->object);
    body.x += to_stride(scene, body.x, boss_stride(scene));
    return body;
}

void paint_enemy(const Scene *scene, const Sprite *sprite)
{
    Canvas *canvas = scene->canvas;
    const Game *game = scene->game;
    if (sprite->species == SPECIES_DRIFTER) {
        Rect body = viewport_body(scene->viewport, sprite->object);
        body.x +=
            to_stride(scene, body.x, canvas->look.rich ? 1 + canvas->look.frugal : LEAN_STRIDE);
        draw_drifter(canvas, body, game->ticks / TICKS_PER_BEAT % 2 && !canvas->look.frugal,
                     game->level.boss == SPECIES_HIVE);
        return;
    }
    /* The weak point keeps its place on the body, however the two are rounded. */
    const Span span = object_span(sprite->object);
    const Rect body = boss_body(scene);
    const Rect weak = {body.x + (sprite->weak_point.column - span.column) * body.width / span.width,
                       (body.y + body.height + 1) / 2,
                       max_int(sprite->weak_point.width * body.width / span.width, 1), 1};
    /* Its limbs move only as it does, which costs no more bytes. */
    draw_boss(canvas, body, sprite, weak.x + weak.width / 2, body.x / boss_stride(scene) % 2);
    if (sprite->shielded && !sprite->death)
        draw_shield(scene, body);
    else if (!sprite->death)
        draw_arrows(canvas, weak, COLOUR_GOOD);
}

/* To save bytes, it is narrower than the place that it will strike, and falls in strides. */
void paint_missile(const Scene *scene, const Sprite *sprite)
{
    Canvas *canvas = scene->canvas;
    const Look *look = &canvas->look;
    const Viewport *viewport = scene->viewport;
    const int zoom = viewport->zoom;
    const int stride = look->rich ? 2 + look->frugal : 3 << look->frugal;
    int x = viewport_x(viewport, sprite->object->position.x);
    x += to_stride(scene, x, look->rich && !look->frugal ? 1 : 2);
    int y = viewport_y(viewport, sprite->object->position.y);
    y -= (y - viewport->field.y) % stride;
    const bool stone = SPECIES[sprite->species].weapon == WEAPON_STONE;
    const Rect body = stone ? (Rect){x - 2 * zoom, 2 * y, 4 * zoom, 4 * zoom}
                            : (Rect){x - zoom, 2 * y, 3 * zoom, 2 * zoom};
    if (has_figures(look))
        draw_figure(canvas, stone ? "stone" : "sting", body, body, (Staging){0});
    else
        canvas_fill(canvas, (Rect){x - zoom, y, 3 * zoom, zoom}, sprite->glyph.ascii,
                    INK(look->rich ? sprite->colour : COLOUR_TEXT));
}

/* Just above the paddle's row, so that the paddle does not hide it. */
void paint_warning(const Scene *scene, const Sprite *sprite)
{
    Span span = object_span(sprite->object);
    span.row--;
    const Rect area = viewport_rect(scene->viewport, span);
    const Style style = scene->canvas->look.rich
                            ? (Style){sprite->colour, sprite->faint ? BOLD : BOLD | FILLED}
                            : INK(COLOUR_TEXT);
    canvas_fill(scene->canvas, (Rect){area.x, area.y + area.height - 1, area.width, 1}, L'!',
                style);
}

/* It runs from the boss to its target. Until it strikes, and in text, it is a dotted line. */
void paint_beam(const Scene *scene, const Sprite *sprite)
{
    Canvas *canvas = scene->canvas;
    const Look *look = &canvas->look;
    const Rect foot = viewport_rect(scene->viewport, object_span(sprite->object));
    const Rect boss = scene->game->boss ? cells_of(boss_body(scene)) : foot;
    const int top = min_int(boss.y + boss.height, foot.y - 1);
    const int middle = foot.x + foot.width / 2;
    const int lean = look->rich ? boss.x + boss.width / 2 - middle : 0;
    if (has_figures(look) && !sprite->faint) {
        const Rect body = {foot.x, 2 * top, foot.width, 2 * (foot.y + foot.height - top)};
        draw_figure(canvas, "beam", body,
                    (Rect){body.x + min_int(lean, 0), body.y, body.width + abs(lean), body.height},
                    (Staging){.cues = {[CUE_WEAK] = 100 * FIGURE_WIDTH * lean / body.width}});
        return;
    }
    const int step = !look->rich ? 4 : sprite->faint ? 2 : 1;
    for (int y = foot.y - step; y >= top; y -= step)
        put_behind_bricks(canvas, middle + lean * (foot.y - y) / (foot.y - top), y,
                          sprite->faint ? L':' : L'|', sprite->colour);
    if (!sprite->faint)
        canvas_fill(canvas, foot, L'*', INK(look->rich ? sprite->colour : COLOUR_TEXT));
}
