#include "view/field/lane_marks.h"

#include "game/game.h"
#include "game/objects/forecast.h"
#include "view/ui/widgets.h"

enum { TINTED_ROWS = 4, TINT_PER_ROW = OPAQUE / 20, MOST_MARKS = 4 };

LaneLabels lane_labels_of(const Game *game)
{
    LaneLabels labels = {.in_field = true};
    for (int lane = 0; lane < lane_count(game); lane++)
        labels.of[lane] = game->paddles[lane]->input.played_by == BY_COMPUTER
                              ? line_format("computer")
                              : line_format("player %d", lane + 1);
    return labels;
}

static void mark_landing(const void *object, void *context)
{
    const Ball *ball = object;
    const Scene *scene = context;
    const Game *game = scene->game;
    const Fixed y = game->paddle->object.position.y - ROW_HEIGHT;
    if (ball->held || ball->object.velocity.y < 0 || ball->object.position.y >= y - UNIT)
        return;
    /* It keeps to every second column, so that it does not tremble while the ball curves. */
    const Fixed x = forecast_landing(game, &ball->object).x;
    const Paddle *paddle = lane_at(game, x);
    const Fixed shown = clamp(x / (2 * UNIT) * 2 * UNIT + UNIT, paddle->left, paddle->right - 1);
    Canvas *canvas = scene->canvas;
    canvas_put(canvas, viewport_x(scene->viewport, shown), viewport_y(scene->viewport, y),
               canvas_pick(canvas, (Glyph){.ascii = 'v', .unicode = L'▾', .console = 'v'}),
               INK(look_moving_colour(&canvas->look, LANE_COLOURS[paddle->lane])));
}

/* With no free row under the field, the names are in it, and only while the lanes are new. */
static void draw_label(const Scene *scene, Rect lane, Style style, const char *label, bool in_field)
{
    const Rect area = scene->viewport->area;
    const Game *game = scene->game;
    if (!in_field && lane.y + 1 < area.y + area.height)
        draw_centred(scene->canvas, lane, lane.y + 1, style, label);
    else if (game->phase == PHASE_SERVING || game->timers[POWER_SAFETY_NET] > 0)
        draw_centred(scene->canvas, lane, viewport_banner_row(scene->viewport), style, label);
}

void draw_lanes(const Scene *scene, const LaneLabels *labels)
{
    const Game *game = scene->game;
    const Viewport *viewport = scene->viewport;
    Canvas *canvas = scene->canvas;
    const Rect field = viewport->field;
    const bool tinted = look_has_rgb(&canvas->look);
    const int rows = TINTED_ROWS * viewport->zoom;
    for (int lane = 0; lane < lane_count(game); lane++) {
        const Paddle *paddle = game->paddles[lane];
        const int left = viewport_x(viewport, paddle->left);
        const int right = lane + 1 < lane_count(game) ? viewport_x(viewport, paddle->right)
                                                      : field.x + field.width;
        const Rect bottom = {left, field.y + field.height - 1, right - left, 1};
        for (int up = 0; tinted && up < rows; up++)
            canvas_tint(canvas, (Rect){left, bottom.y - up, bottom.width, 1}, LANE_COLOURS[lane],
                        TINT_PER_ROW * (rows - up) / viewport->zoom);
        if (!tinted && lane > 0)
            canvas_fill(canvas, (Rect){left, bottom.y - 1, 1, 2},
                        canvas_pick(canvas, (Glyph){.ascii = ':', .unicode = L'▏', .console = ':'}),
                        INK(COLOUR_QUIET));
        draw_label(scene, bottom,
                   (Style){LANE_COLOURS[lane], labels->own[lane] ? BOLD : PLAIN_TEXT},
                   labels->of[lane].text, labels->in_field);
    }
    if (game->objects.pools[KIND_BALL].live <= MOST_MARKS)
        pool_inspect(&game->objects.pools[KIND_BALL], mark_landing,
                     &(Scene){canvas, viewport, game});
}
