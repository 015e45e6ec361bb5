#include "view/sprites.h"

#include "game/capsule.h"
#include "game/enemy.h"
#include "game/step.h"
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
        canvas_put(canvas, x++, y, toupper((unsigned char)*letter), style);
    canvas_put(canvas, x, y, NATURES[POWERS[power].nature].closing, style);
}

static void draw_capsule(const void *object, void *context)
{
    const Capsule *capsule = object;
    const Scene *scene = context;
    const Span span = object_span(&capsule->object);
    const Rect area = viewport_rect(scene->viewport, span);
    const int x = area.x + (area.width - span.width) / 2;
    const int y = viewport_y(scene->viewport, capsule->object.position.y);
    if (viewport_shows(scene->viewport, x, y))
        draw_capsule_label(scene->canvas, x, y, capsule->power);
}

static void draw_point(const Scene *scene, const Object *object, const Glyph glyph, Colour colour)
{
    const int x = viewport_x(scene->viewport, object->position.x);
    const int y = viewport_y(scene->viewport, object->position.y);
    if (viewport_shows(scene->viewport, x, y))
        canvas_put(scene->canvas, x, y, canvas_pick(scene->canvas, glyph), (Style){colour, BOLD});
}

static void draw_shot(const void *object, void *context)
{
    draw_point(context, object, L"|││", COLOUR_PADDLE);
}

static void draw_bullet(const void *object, void *context)
{
    draw_point(context, object, L"V▼▼", COLOUR_BAD);
}

static void draw_enemy(const void *object, void *context)
{
    const Enemy *enemy = object;
    const Scene *scene = context;
    Canvas *canvas = scene->canvas;
    const Rect area = viewport_rect(scene->viewport, object_span(&enemy->object));
    if (enemy->species == SPECIES_DRIFTER) {
        canvas_fill(canvas, area, canvas_pick(canvas, L"M♦◆"), INK(HUE_PINK));
        canvas_fill(canvas, (Rect){area.x, area.y, 1, area.height}, L'{', INK(HUE_PINK));
        canvas_fill(canvas, (Rect){area.x + area.width - 1, area.y, 1, area.height}, L'}',
                    INK(HUE_PINK));
        return;
    }
    const int zoom = scene->viewport->zoom;
    draw_bitmap(canvas, area.x, 2 * (area.y - BOSS_ROWS / 2 * zoom), zoom,
                BOSSES[enemy->species].rows,
                enemy->dazed > 0 ? HUE_SILVER : BOSSES[enemy->species].colour);
}

static Colour ball_colour(const Game *game)
{
    if (game->timers[POWER_ENERGY] > 0)
        return HUE_CYAN;
    /* The text colour costs no bytes to select, and stands out on any background. */
    return game->timers[POWER_EXPLOSIVE] > 0 ? HUE_ORANGE : COLOUR_TEXT;
}

static void draw_ball(const void *object, void *context)
{
    static const Halves BALL = {L"o▀▀", L"o▄▄", L"o██"};
    const Ball *ball = object;
    const Scene *scene = context;
    const Rect field = scene->viewport->field;
    const int zoom = scene->viewport->zoom;
    const Vector centre = ball->object.position;
    const int left = field.x + column_at((centre.x - BALL_SIZE / 2) * zoom + HALF_UNIT);
    const int top = 2 * field.y + column_at((centre.y - BALL_SIZE / 2) * zoom + HALF_UNIT);
    for (int half_row = top; half_row < top + zoom; half_row++) {
        for (int x = left; x < left + zoom; x++) {
            if (viewport_shows(scene->viewport, x, half_row / 2))
                light_pixel(scene->canvas, x, half_row, BALL, ball_colour(scene->game));
        }
    }
}

static void draw_floor(const Scene *scene)
{
    const Rect field = scene->viewport->field;
    const int left = scene->game->timers[POWER_FLOOR];
    if (left > 0)
        canvas_fill(scene->canvas, (Rect){field.x, field.y + field.height - 1, field.width, 1},
                    canvas_pick(scene->canvas, left > SECONDS(1) ? L"__▁" : L"..."),
                    INK(COLOUR_GOOD));
}

static void draw_paddle(const Scene *scene)
{
    const Game *game = scene->game;
    const bool faded = game_paddle_faded(game);
    Rect area = viewport_rect(scene->viewport, object_span(&game->paddle.object));
    area.height = 1;
    for (int halves = scene->viewport->zoom; halves > 0; halves -= 2, area.y++) {
        const wchar_t *solid = halves == 1 ? L"=▀▀" : L"=██";
        canvas_fill(scene->canvas, area, canvas_pick(scene->canvas, faded ? L"-░░" : solid),
                    INK(faded || game->timers[POWER_FREEZE] > 0 ? COLOUR_QUIET : COLOUR_PADDLE));
    }
}

void draw_sprites(Canvas *canvas, const Viewport *viewport, const Game *game)
{
    static const struct {
        Kind kind;
        Inspector *draw;
    } FROM_THE_BACK[] = {
        {KIND_ENEMY, draw_enemy},   {KIND_SHOT, draw_shot}, {KIND_CAPSULE, draw_capsule},
        {KIND_BULLET, draw_bullet}, {KIND_BALL, draw_ball},
    };
    Scene scene = {canvas, viewport, game};
    draw_floor(&scene);
    draw_paddle(&scene);
    for (int i = 0; i < COUNT_OF(FROM_THE_BACK); i++)
        pool_inspect(&game->objects.pools[FROM_THE_BACK[i].kind], FROM_THE_BACK[i].draw, &scene);
}
