#include "view/effects/trails.h"

#include "game/engine/step.h"
#include "game/objects/ball.h"
#include "view/field/sprites.h"
#include "view/paint/light.h"
#include "view/ui/hud.h"

#include <string.h>

enum { SHORTEST_TRAIL = 20, TICKS_PER_COMBO = 4, TRAIL_ALPHA = 210, GLOW_ALPHA = 110 };

static void mark_ball(const void *object, void *context)
{
    const Ball *ball = object;
    TrailMark *mark = context;
    if (ball->held)
        return;
    mark->lanes[mark->count] = (uint8_t)ball->lane;
    mark->places[mark->count++] = ball->object.position;
}

void trails_follow(Trails *trails, const Game *game)
{
    memmove(trails->marks + 1, trails->marks, sizeof trails->marks - sizeof *trails->marks);
    trails->marks[0].count = 0;
    const Pool *balls = &game->objects.pools[KIND_BALL];
    if (game->phase != PHASE_PLAYING || game_at_rest(game))
        *trails = (Trails){0};
    else if (balls->live <= MOST_TRAILS)
        pool_inspect(balls, mark_ball, trails->marks);
}

/* It is pale, until a combo heats it or a power colours it. */
static Colour trail_colour(const Scene *scene, int lane)
{
    const Game *game = scene->game;
    const Look *look = &scene->canvas->look;
    if (lane_count(game) > 1)
        return LANE_COLOURS[lane];
    if (game->timers[POWER_ENERGY] > 0)
        return HUE_BLUE;
    if (game->timers[POWER_EXPLOSIVE] > 0)
        return HUE_RED;
    if (score_multiplier(game) > 1)
        return combo_colour(game);
    return look->colours == ALL_COLOURS && !look_is_light(look) ? RGB(0xFFE2BC) : COLOUR_QUIET;
}

static void draw_glows(const TrailMark *now, const Scene *scene)
{
    const Viewport *viewport = scene->viewport;
    const Fixed size = ball_diameter(viewport);
    const Fixed reach = look_afford(&scene->canvas->look, 2 * size + 4 * UNIT, OPAQUE / 4);
    /* Several balls share the light, and so the bytes. */
    for (int i = 0; i < now->count; i++)
        draw_glow(scene->canvas,
                  (Spot){viewport_point(viewport, now->places[i]),
                         .blur = reach * 4 / (3 + now->count),
                         .colour = trail_colour(scene, now->lanes[i]), .alpha = GLOW_ALPHA});
    const Rect paddle = viewport_pixels(viewport, object_span(&scene->game->paddle->object));
    draw_glow(scene->canvas,
              (Spot){viewport_point(viewport, scene->game->paddle->object.position),
                     .stretch = paddle.width * UNIT / 3, .blur = 3 * size + UNIT,
                     .colour = LANE_COLOURS[scene->game->paddle->lane], .alpha = GLOW_ALPHA / 2});
}

void trails_draw(const Trails *trails, const Scene *scene)
{
    const int balls = trails->marks[0].count;
    const int heat = score_multiplier(scene->game) - 1;
    /* With several balls about, long trails would be a tangle. */
    const int length =
        look_afford(&scene->canvas->look,
                    min_int(SHORTEST_TRAIL + TICKS_PER_COMBO * heat, TRAIL_TICKS - 1) * 2 /
                        (1 + max_int(balls, 1)),
                    balls > 1 ? OPAQUE : OPAQUE * 7 / 8);
    /* It ages at every second tick, which halves its bytes and does not show. */
    const int lag = scene->game->clock % 2;
    const Fixed size = ball_diameter(scene->viewport);
    for (int age = 1; age < length; age++) {
        const TrailMark *mark = &trails->marks[age + lag];
        for (int i = 0; i < mark->count; i++)
            draw_spot(scene->canvas, spot_disc(viewport_point(scene->viewport, mark->places[i]),
                                               size - (size - UNIT) * age / length,
                                               trail_colour(scene, mark->lanes[i]),
                                               TRAIL_ALPHA * (length - age) / length));
    }
    draw_glows(trails->marks, scene);
}
