#include "view/field/enemies.h"

#include "game/game.h"
#include "game/objects/enemy.h"
#include "view/paint/pixels.h"

enum {
    TICKS_PER_POSE = SECONDS(1) / 3,
    FLASH_TICKS = 5,
    LEAN_STRIDE = 4, /* the columns that an enemy moves at once in the lean look */
    SPARING_STRIDE = 5,
};

typedef enum Pose { POSE_FIRST, POSE_SECOND, POSE_ATTACKING, POSE_COUNT } Pose;

typedef struct Figure {
    Colour phases[BOSS_PHASES];      /* the colour of '#' in its poses */
    const char *text[BOSS_ROWS + 1]; /* for the lean look, and where there are no half blocks */
    const char *poses[POSE_COUNT][2 * BOSS_ROWS + 1];
} Figure;

/* clang-format off */
static const Figure FIGURES[SPECIES_COUNT] = {
    [SPECIES_DRIFTER] = {{HUE_PINK}, {"/M\\"},
        {{"v    v", "vv##vv", " y##y ", "  --  "},
         {"      ", " v##v ", "vy##yv", "v -- v"},
         {"v    v", "vv##vv", " y##y ", "  --  "}}},
    [SPECIES_WARDEN] = {{HUE_BLUE, HUE_VIOLET, HUE_RED},
        {"^  ^_^_^_^_^  ^",
         "|__[*]___[*]__|",
         " \\_IIIIIIIII_/ "},
        {{"w     +#-     w",
          "sw  swsssss  wS",
          " sssssssssssSS ",
          "+#sskoykyokSS#-",
          "#-ssskkkkkSSS--",
          "   sSsSsSsSS   "},
         {"w     #+#     w",
          "sw  swsssss  wS",
          " sssssssssssSS ",
          "  sskoykyokSS  ",
          "+#ssskkkkkSSS#-",
          "#- sSsSsSsSS --"},
         {"w     +++     w",
          "+#  swsssss  #-",
          "#-ssskssskSSS--",
          " sssrrrkrrrSSS ",
          "  sskkkkkkkSS  ",
          "   sSsSsSsSS   "}}},
    [SPECIES_HIVE] = {{HUE_ORANGE, HUE_PINK, HUE_RED},
        {" \\\\_/-\\_/-\\_/_// ",
         "(_/(*)_/-\\_(*)\\_)",
         " \\_/\\_VVVVV_/\\_/ "},
        {{"cc   yyyyyyY   cc",
          " cc+########--cc ",
          " yyykkyyyyykkyYY ",
          "+###kw#####wk##--",
          "yyyyyyykkkyyyyyYY",
          " ------kkk------ "},
         {"     yyyyyyY     ",
          "ccc+########--ccc",
          "cyyykkyyyyykkyYYc",
          "+###kw#####wk##--",
          "yyyyyyykkkyyyyyYY",
          " ------kkk------ "},
         {"cc   yyyyyyY   cc",
          " cc+########--cc ",
          " yyykkyyyyykkyYY ",
          "+###rrk###krr##--",
          "yyyyyykkkkkyyyyYY",
          " -----kkrkk----- "}}},
    [SPECIES_EYE] = {{HUE_VIOLET, HUE_PINK, HUE_RED},
        {"   _-\"\"\"\"\"-_   ",
         "<(           )>",
         "   \"-_____-\"   "},
        {{"    -#####-    ",
          "  -#wwwwwww#-  ",
          "-##wwwwwwwww##-",
          "-##wwwwwwwww##-",
          "  -#wwwwwww#-  ",
          "    -#####-    "},
         {"    #-###-#    ",
          "  -#wwwwwww#-  ",
          "#-#wwwwwwwww#-#",
          "#-#wwwwwwwww#-#",
          "  -#wwwwwww#-  ",
          "    #-###-#    "},
         {"    RrrrrrR    ",
          "  RrwwwwwwwrR  ",
          "RrrwwwwwwwwwrrR",
          "RrrwwwwwwwwwrrR",
          "  RrwwwwwwwrR  ",
          "    RrrrrrR    "}}},
};

static const char *const IRIS[] = {" ### ",
                                   "#kkk#",
                                   "#kkk#",
                                   " ### ", NULL};
/* clang-format on */

static bool is_animated(const Look *look)
{
    return look->rich && look->charset == CHARSET_UNICODE;
}

/* Stretched over the area. Spaces at the ends of a row are left out. */
static void draw_text_figure(Canvas *canvas, Rect area, const char *const *rows, Style style)
{
    const Size size = bitmap_size(rows);
    for (int y = 0; y < area.height; y++) {
        const char *row = rows[(2 * y + 1) * size.height / (2 * area.height)];
        const Slice drawn = slice_trim(slice_of(row));
        for (int x = 0; x < area.width; x++) {
            const char *symbol = row + (2 * x + 1) * size.width / (2 * area.width);
            if (symbol >= drawn.bytes && symbol < drawn.bytes + drawn.length)
                canvas_put(canvas, area.x + x, area.y + y, (unsigned char)*symbol, style);
        }
    }
}

static Style text_figure_style(const Look *look, Colour colour)
{
    return (Style){look_moving_colour(look, colour),
                   look->charset == CHARSET_ASCII || look->sparing ? PLAIN_TEXT : FILLED};
}

/* Three cells are too few for pixels, so at that size it is a face between two wings. */
static void draw_drifter(Canvas *canvas, Rect pixels, Pose pose)
{
    const Figure *figure = &FIGURES[SPECIES_DRIFTER];
    const int x = pixels.x + pixels.width / 2;
    const int y = (pixels.y + pixels.height / 2) / 2;
    if (!is_animated(&canvas->look)) {
        draw_text_figure(canvas, (Rect){x - 1, y, 3, 1}, figure->text,
                         INK(canvas->look.rich ? figure->phases[0] : COLOUR_TEXT));
    } else if (pixels.height > 2) {
        const int width = max_int(pixels.width, bitmap_size(figure->poses[pose]).width);
        draw_bitmap_in(canvas, (Rect){x - width / 2, pixels.y, width, max_int(pixels.height, 4)},
                       figure->poses[pose], figure->phases[0]);
    } else {
        canvas_put(canvas, x - 1, y, pose == POSE_FIRST ? L'▚' : L'▞', INK(HUE_VIOLET));
        canvas_put(canvas, x, y, L'Ö', (Style){figure->phases[0], FILLED | BOLD});
        canvas_put(canvas, x + 1, y, pose == POSE_FIRST ? L'▞' : L'▚', INK(HUE_VIOLET));
    }
}

/* The Eye has its pupil at the column `pupil`. */
static void draw_boss(Canvas *canvas, Rect pixels, const Sprite *sprite, Pose pose, int pupil)
{
    const Figure *figure = &FIGURES[sprite->species];
    const Colour colour = figure->phases[sprite->phase];
    if (!is_animated(&canvas->look)) {
        const Rect cells = {pixels.x, (pixels.y + 1) / 2, pixels.width, (pixels.height + 1) / 2};
        draw_text_figure(canvas, cells, figure->text, text_figure_style(&canvas->look, colour));
        if (sprite->species == SPECIES_EYE)
            canvas_text(canvas, cells.x + (pupil - cells.x) / LEAN_STRIDE * LEAN_STRIDE,
                        cells.y + cells.height / 2, text_figure_style(&canvas->look, colour),
                        "(@)");
        return;
    }
    draw_bitmap_in(canvas, pixels, figure->poses[pose], sprite->faint ? HUE_SILVER : colour);
    if (sprite->species != SPECIES_EYE)
        return;
    const int width = pixels.width / 3;
    const int margin = pixels.height / 6;
    draw_bitmap_in(canvas,
                   (Rect){clamp(pupil - width / 2, pixels.x + width / 2,
                                pixels.x + pixels.width - width - width / 2),
                          pixels.y + margin, width, pixels.height - 2 * margin},
                   IRIS, pose == POSE_ATTACKING ? HUE_ORANGE : HUE_CYAN);
}

void draw_portrait(Canvas *canvas, int x, int y, Species species)
{
    const Rect pixels = {x, 2 * y, SPECIES[species].columns, 2 * SPECIES[species].rows};
    if (species == SPECIES_DRIFTER)
        draw_drifter(canvas, pixels, POSE_FIRST);
    else
        draw_boss(canvas, pixels, &(Sprite){.species = species}, POSE_FIRST, x + pixels.width / 2);
}

/* `edge` is its pixels along the boss's underside. Arrows point at them from below. */
static void draw_weak_point(Canvas *canvas, Rect edge, Pose pose)
{
    const bool bright = pose == POSE_SECOND && !canvas->look.calm;
    const Colour colour = shaded(COLOUR_GOOD, bright ? SHADE_LIGHT : SHADE_PLAIN);
    const Rect below = {edge.x, (edge.y + edge.height + 1) / 2, edge.width, 1};
    if (is_animated(&canvas->look))
        fill_pixels(canvas, edge, colour);
    canvas_fill(canvas, below, L'^', canvas->look.rich ? (Style){colour, BOLD} : INK(COLOUR_TEXT));
}

/* The columns from `x` to the nearest at which something that moves in strides is drawn. */
static int to_stride(const Scene *scene, int x, int stride)
{
    const int from_wall = x - scene->viewport->field.x;
    return (from_wall + stride / 2) / stride * stride - from_wall;
}

void paint_enemy(const Scene *scene, const Sprite *sprite)
{
    Canvas *canvas = scene->canvas;
    const Game *game = scene->game;
    const Object *object = sprite->object;
    const Vector size = {2 * object->shape.half_size.x, 2 * object->shape.half_size.y};
    Rect pixels = viewport_box(scene->viewport, object->position, size);
    const Pose beat = (Pose)(game->ticks / TICKS_PER_POSE % 2);
    if (sprite->species == SPECIES_DRIFTER) {
        pixels.x += canvas->look.rich ? 0 : to_stride(scene, pixels.x, LEAN_STRIDE);
        draw_drifter(canvas, pixels, beat);
        return;
    }
    const int since_hit = game->rules.stun_time - game->boss->stunned;
    const bool reels = sprite->faint && is_animated(&canvas->look) && !canvas->look.calm &&
                       game->phase == PHASE_PLAYING;
    int shift = reels && since_hit < 3 * FLASH_TICKS ? since_hit / 3 % 2 * 2 - 1 : 0;
    if (!canvas->look.rich)
        shift = to_stride(scene, pixels.x, canvas->look.sparing ? SPARING_STRIDE : LEAN_STRIDE);
    pixels.x += shift;

    const Rect weak = viewport_pixels(scene->viewport, sprite->weak_point);
    draw_boss(canvas, pixels, sprite, sprite->attacking ? POSE_ATTACKING : beat,
              weak.x + shift + weak.width / 2);
    if (reels && since_hit < FLASH_TICKS)
        draw_silhouette(canvas, pixels, FIGURES[sprite->species].poses[beat], HUE_SILVER);
    const int thickness = scene->viewport->zoom;
    draw_weak_point(
        canvas, (Rect){weak.x + shift, pixels.y + pixels.height - thickness, weak.width, thickness},
        beat);
}

/* Just above the paddle's row, so that the paddle does not hide it. */
void paint_warning(const Scene *scene, const Sprite *sprite)
{
    Span span = object_span(sprite->object);
    span.row--;
    const Rect area = viewport_rect(scene->viewport, span);
    const bool painted = scene->canvas->look.painted;
    const Style style = scene->canvas->look.rich
                            ? (Style){sprite->colour, sprite->faint ? PLAIN_TEXT : BOLD}
                            : INK(COLOUR_TEXT);
    for (int x = area.x; x < area.x + area.width; x++)
        canvas_put_on(scene->canvas, x, area.y + area.height - 1, L'!', style,
                      painted && !sprite->faint ? shaded(sprite->colour, SHADE_FAINT)
                                                : COLOUR_CLEAR);
}

/* The lean look draws a beam as a dashed line down its middle. */
void paint_beam(const Scene *scene, const Sprite *sprite)
{
    Canvas *canvas = scene->canvas;
    const Rect foot = viewport_rect(scene->viewport, object_span(sprite->object));
    const int top = viewport_y(scene->viewport, (BOSS_ROWS + 1) * ROW_HEIGHT);
    const int middle = foot.x + foot.width / 2;
    if (!canvas->look.rich || sprite->faint) {
        const int step = canvas->look.rich ? 2 : 4;
        for (int y = foot.y - step; y >= top; y -= step)
            canvas_put(canvas, middle, y, sprite->faint ? L':' : L'|',
                       INK(canvas->look.rich ? sprite->colour : COLOUR_TEXT));
        if (!sprite->faint)
            canvas_fill(canvas, foot, L'*', INK(COLOUR_TEXT));
    } else if (canvas->look.painted && canvas->look.charset == CHARSET_UNICODE) {
        const int height = 2 * (foot.y + foot.height - top);
        fill_pixels(canvas, (Rect){foot.x, 2 * top, foot.width, height},
                    shaded(sprite->colour, SHADE_FAINT));
        fill_pixels(canvas, (Rect){foot.x + 1, 2 * top, foot.width - 2, height},
                    shaded(sprite->colour, SHADE_FADED));
        fill_pixels(canvas, (Rect){middle, 2 * top, 1, height}, sprite->colour);
    } else {
        canvas_fill(canvas, (Rect){foot.x, top, foot.width, foot.y + foot.height - top},
                    canvas_pick(canvas, (Glyph){.ascii = '|', .unicode = L'▒'}),
                    INK(sprite->colour));
    }
}
