#include "screens/play/run_view.h"

#include "run/result.h"
#include "view/field/aim_guide.h"
#include "view/field/scenery.h"
#include "view/field/sprites.h"
#include "view/field/versus_marks.h"
#include "view/paint/window.h"
#include "view/ui/build_panel.h"
#include "view/ui/hud.h"

enum { MOST_ZOOM = 8 };

RunView run_view_create(Run *run)
{
    return (RunView){.run = run, .effects = effects_create(), .world_asked = -1};
}

void run_view_destroy(RunView *view)
{
    effects_destroy(&view->effects);
}

/* Once the pacer has given up on replies, it draws again, and the link counts as alive. */
bool link_is_stalled(const App *app)
{
    const Pacer *pacer = &app->terminal.pacer;
    return pacer_state(pacer, app->now) == LINK_STALLED && !pacer_may_draw(pacer, true, app->now);
}

static void follow_level(RunView *view, App *app)
{
    if (view->level_seen == view->run->levels_entered)
        return;
    view->level_seen = view->run->levels_entered;
    const Game *game = view->run->game;
    const int asked = world_asked_for(&game->level);
    view->new_world = asked >= 0 && asked != view->world_asked;
    view->world_asked = asked;
    view->knows_best = false;
    view->attack_until = 0;
    view->notice = (Notice){0};
    effects_begin_level(&view->effects, game, &app->canvas.look);
    app->backdrop_stale = app->needs_frame = true;
}

static void notice_attacks(RunView *view)
{
    const Game *game = view->run->game;
    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.list[i];
        if (event->rows > 0) {
            view->attack = *event;
            view->attack_until = game->ticks + SECONDS(1);
        }
    }
}

bool run_view_tick(RunView *view, App *app)
{
    Run *run = view->run;
    follow_level(view, app);
    if (link_is_stalled(app) || pacer_state(&app->terminal.pacer, app->now) == LINK_BUSY) {
        ticker_stop(&run->ticker);
        return false;
    }
    if (!run_tick_if_due(run, app->now))
        return false;
    run_view_notice(view, app);
    return true;
}

void run_view_notice(RunView *view, App *app)
{
    const Run *run = view->run;
    follow_level(view, app);
    const Events *events = &run->game->events;
    field_notice(&view->field, events);
    effects_notice(&view->effects, run->game, &app->canvas.look);
    notice_attacks(view);
    notice_follow(&view->notice, run->game, view->steered ? app->capsule_explained : NULL);
    if (events->happened[EVENT_LIFE_LOST] && app_setting(app, SETTING_BELL))
        window_ring_bell();
    app->needs_frame = true;
}

Micros run_view_animate(RunView *view, App *app)
{
    follow_level(view, app);
    while (effects_are_moving(&view->effects) && ticker_take(&view->effects_ticker, app->now)) {
        effects_tick(&view->effects);
        app->needs_frame = true;
    }
    if (!effects_are_moving(&view->effects))
        ticker_stop(&view->effects_ticker);

    /* While the game ticks, the effects wait for its frames, and cause none of their own. */
    const Run *run = view->run;
    if (run->ticker.running)
        return ticker_deadline(&run->ticker);
    return run_has_input(run) ? app->now + TICK_TIME : ticker_deadline(&view->effects_ticker);
}

Micros run_view_advance(RunView *view, App *app)
{
    while (run_view_tick(view, app))
        continue;
    return run_view_animate(view, app);
}

void run_view_resume(RunView *view)
{
    ticker_stop(&view->run->ticker);
    ticker_stop(&view->effects_ticker);
}

Size run_view_size(const void *view)
{
    const Grid *grid = &((const RunView *)view)->run->game->grid;
    return (Size){max_int((grid->width + 1) / 2 + FRAME_COLUMNS, LEAST_WIDTH),
                  max_int((grid->height + 1) / 2 + FRAME_ROWS, LEAST_HEIGHT)};
}

Viewport run_view_viewport(const RunView *view, const App *app)
{
    const Grid *grid = &view->run->game->grid;
    const Rect area = view->area.width > 0 ? view->area : canvas_area(&app->canvas);
    const int zoom = app_setting(app, SETTING_ZOOM) ? MOST_ZOOM : 1;
    return view->run->game->ascent.on ? viewport_beside_build(area, grid->width, grid->height, zoom)
                                      : viewport_within(area, grid->width, grid->height, zoom);
}

static void look_up_best(RunView *view, App *app)
{
    Scores scores = scores_load(app->profile, false);
    const Scores table = scores_table(&scores, &view->run->category);
    view->best = table.count > 0 && !view->run->game->ascent.on ? table.list[0].points : 0;
    view->knows_best = true;
    scores_destroy(&scores);
}

static Line caption_of(const RunView *view, const App *app, Captions captions)
{
    if (captions.title)
        return line_format("%s", captions.title);
    if (captions.steering && app->visit->watchers > 0)
        return line_format("%s, %d watching", run_caption(view->run).text, app->visit->watchers);
    return run_caption(view->run);
}

static void draw_own_aim_guides(const RunView *view, const Scene *scene)
{
    for (int lane = 0; lane < lane_count(scene->game); lane++) {
        if (!view->labels || view->labels->own[lane])
            draw_aim_guide(scene, scene->game->paddles[lane]);
    }
}

void run_view_draw(RunView *view, App *app, Captions captions)
{
    Canvas *canvas = &app->canvas;
    const Look *look = &canvas->look;
    const Game *game = view->run->game;
    const Viewport viewport = run_view_viewport(view, app);
    view->steered = captions.steering;
    if (view->steered && !view->knows_best && !view->card)
        look_up_best(view, app);
    const Rect clip = canvas_clip(canvas, viewport.area);
    /* In ASCII the ball is a small letter, so no other may be. */
    canvas->capitals = canvas->look.charset == CHARSET_ASCII;
    canvas->rationed =
        look->sparing && game->phase == PHASE_PLAYING && !app_top(app)->type->overlay;
    view->field.all_changed |= app->backdrop_stale;
    field_draw(&view->field, canvas, &viewport, game);
    if (!pacer_congested(&app->terminal.pacer, app->now))
        effects_draw(&view->effects, canvas, &viewport, game);
    const Scene scene = {canvas, &viewport, game};
    const bool medals = !view->card && run_earns_medals(view->run);
    if (game->ascent.on)
        draw_wanted_bricks(&scene);
    if (captions.aiming && app_setting(app, SETTING_AIM_GUIDE))
        draw_own_aim_guides(view, &scene);
    if (captions.banner)
        draw_banner(&scene, (Banner){view->new_world || view->card ? &view->field.world : NULL,
                                     medals, captions.resuming, view->card});
    const Line caption = caption_of(view, app, captions);
    const Colour colour = look->painted ? ink_colour(look, view->field.world.caption) : COLOUR_TEXT;
    const bool serving = captions.steering && captions.hints[0] && game->phase == PHASE_SERVING;
    /* No time passes while the ball waits, so a notice would hide the way on for good. */
    Notice latest = view->notice;
    if (serving)
        latest.words = line_format("%s; space serves", view->notice.words.text);
    const Notice *notice = latest.ticks_left > 0 && captions.hints[0] ? &latest : captions.lesson;
    const bool names_below = view->labels && lane_count(game) > 1;
    draw_hud(canvas, &viewport, game,
             &(Hud){caption.text, colour, captions.hints, view->best, medals, serving, notice,
                    view->race, captions.player, names_below});
    if (lane_count(game) > 1) {
        const LaneLabels labels = view->labels ? *view->labels : lane_labels_of(game);
        draw_lanes(&scene, &labels);
    }
    if (versus_is_on(game))
        draw_versus_marks(canvas, &viewport, game,
                          game->ticks < view->attack_until ? &view->attack : NULL);
    draw_sprites(canvas, &viewport, game, view->labels ? view->labels->own : NULL);
    canvas->clip = clip;
}
