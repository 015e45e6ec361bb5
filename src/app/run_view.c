#include "app/run_view.h"

#include "view/banner.h"
#include "view/hud.h"
#include "view/sprites.h"
#include "view/window.h"

enum {
    MOST_ZOOM = 8,
    NARROWEST_WINDOW = 72, /* that the help fits in */
};

RunView run_view_create(Run *run)
{
    return (RunView){.run = run, .effects = effects_create()};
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
    effects_clear(&view->effects);
    app->backdrop_stale = app->needs_frame = true;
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
    const Events *events = &run->game->events;
    field_notice(&view->field, events);
    effects_notice(&view->effects, events);
    if (events->happened[EVENT_LIFE_LOST] && app_setting(app, SETTING_BELL))
        window_ring_bell();
    app->needs_frame = true;
    return true;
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

void run_view_resume(RunView *view)
{
    ticker_stop(&view->run->ticker);
    ticker_stop(&view->effects_ticker);
}

Size window_for_field(int width, int height)
{
    /* A field wider than the standard one may fill the window, without the sides of the frame. */
    const int columns = max_int(width, min_int(width + FRAME_COLUMNS, PAGE_WIDTH));
    return (Size){max_int(columns, NARROWEST_WINDOW), max_int(height + FRAME_ROWS, PAGE_HEIGHT)};
}

Size run_view_size(const RunView *view)
{
    const Grid *grid = &view->run->game->grid;
    return window_for_field(grid->width, grid->height);
}

Viewport run_view_viewport(const RunView *view, const App *app)
{
    const Grid *grid = &view->run->game->grid;
    return viewport_fit(&app->canvas, grid->width, grid->height,
                        app_setting(app, SETTING_ZOOM) ? MOST_ZOOM : 1);
}

void run_view_draw(RunView *view, App *app, Captions captions)
{
    Canvas *canvas = &app->canvas;
    const Game *game = view->run->game;
    const Viewport viewport = run_view_viewport(view, app);
    /* In ASCII the ball is a small letter, so no other may be. */
    canvas->capitals = canvas->look.charset == CHARSET_ASCII;
    view->field.all_changed |= app->backdrop_stale;
    field_draw(&view->field, canvas, &viewport, game);
    if (app_setting(app, SETTING_EFFECTS) == EFFECTS_FULL &&
        !pacer_congested(&app->terminal.pacer, app->now))
        effects_draw(&view->effects, canvas, &viewport);
    char caption[LINE_SIZE];
    run_caption(view->run, caption, sizeof caption);
    draw_hud(canvas, &viewport, game, caption, captions.hints);
    if (captions.banner)
        draw_banner(canvas, &viewport, game, captions.resuming, captions.steering);
    draw_sprites(canvas, &viewport, game);
}
