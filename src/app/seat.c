#include "app/seat.h"

#define PADDLE_AT_REST MILLIS(80)

enum {
    TICKS_TO_FIND_BALL = SECONDS(3) / 4,
    LONGEST_ALONE = SECONDS(55), /* a floor or a swarm could otherwise play on for nobody */
};

Method steering_method(const App *app)
{
    const int control = app_setting(app, SETTING_CONTROL);
    if (control == CONTROL_GLIDE)
        return METHOD_GLIDE;
    return app->terminal.key_releases && control == CONTROL_BEST ? METHOD_RELEASE : METHOD_PLAIN;
}

/* The method changes with the setting, and when the terminal says that it reports releases. */
static void follow_method(Seat *seat)
{
    const Method method = steering_method(seat->app);
    if (method != seat->steering.method)
        seat->steering = (Steering){.method = method};
}

static bool has_input(const void *context, const Run *run)
{
    const Seat *seat = context;
    return seat->input_pending || game_finished(run->game) || !game_at_rest(run->game);
}

static Input take_input(void *context, Run *run)
{
    Seat *seat = context;
    App *app = seat->app;
    const Pacer *pacer = &app->terminal.pacer;
    follow_method(seat);
    Input input = steering_input(&seat->steering, app->now);
    input.serve = seat->serve;
    input.slowed = run->ticker.percent > 0 && run->ticker.percent < 100;
    input.hold = seat->hold_ticks > 0;
    input.unseen = pacer_state(pacer, app->now) != LINK_FLOWING;
    input.late_catch = (int)((pacer_late_catch(pacer) + TICK_TIME - 1) / TICK_TIME);

    /* The paddle's first move does not wait for a frame's turn. */
    if (seat->input_pending && app->now > seat->last_steered + PADDLE_AT_REST)
        app->urgent_frame = true;
    if (seat->input_pending)
        seat->last_steered = app->now;
    seat->ticks_alone = seat->input_pending ? 0 : seat->ticks_alone + 1;
    seat->input_pending = seat->serve = false;
    seat->hold_ticks = max_int(seat->hold_ticks - 1, 0);
    return input;
}

void seat_set_up(Seat *seat, App *app)
{
    *seat = (Seat){.app = app, .run.source = {has_input, take_input, seat}};
    seat->view = run_view_create(&seat->run);
}

void seat_allow_assists(Seat *seat)
{
    seat->run.ticker.percent = app_speed(seat->app);
    seat->run.assist = app_assist(seat->app);
}

void seat_destroy(Seat *seat)
{
    run_view_destroy(&seat->view);
    run_end(&seat->run);
}

void seat_resume(Seat *seat)
{
    steering_stop(&seat->steering);
    run_view_resume(&seat->view);
    seat->input_pending = seat->serve = false;
    seat->ticks_alone = 0;
    seat->hold_ticks = seat->run.game->phase == PHASE_PLAYING ? TICKS_TO_FIND_BALL : 0;
}

Action seat_handle(Seat *seat, const Report *report)
{
    App *app = seat->app;
    Steering *steering = &seat->steering;
    const Action action = action_in_play(report, &app->profile->settings);
    const Direction direction = (Direction)action_across(action);
    const Viewport viewport = run_view_viewport(&seat->view, app);
    follow_method(seat);
    if (direction != STILL)
        steering_press(steering, report->position, direction, app->now);
    else if (action == ACTION_DOWN && steering->method != METHOD_RELEASE)
        steering_stop(steering);
    else if (action == ACTION_POINT || action == ACTION_CLICK)
        steering_point(steering, viewport_column(&viewport, report->x));
    else if (!action_confirms(action))
        return action;
    seat->serve |= action_confirms(action);
    seat->input_pending = true;
    ticker_hurry(&seat->run.ticker);
    return ACTION_NONE;
}

bool seat_is_unattended(const Seat *seat)
{
    return seat->ticks_alone > LONGEST_ALONE ||
           (link_is_stalled(seat->app) && run_has_input(&seat->run));
}

void seat_draw(Seat *seat, bool on_top, const char *last_hint)
{
    App *app = seat->app;
    char hints[LINE_SIZE];
    snprintf(hints, sizeof hints, "%s %s|p pause|? help|%s%s", app->canvas.look.left_right,
             steering_method(app) == METHOD_GLIDE ? "glide|down stop" : "move",
             app->visit->watchers > 0 ? "v refuse watchers|" : "", last_hint);
    const Captions captions = {hints, .banner = on_top, .resuming = seat->hold_ticks > 0,
                               .steering = true};
    run_view_draw(&seat->view, app, captions);
}

void seat_enter(void *state, App *app)
{
    (void)app;
    seat_resume(state);
}

void seat_release_key(void *state, Key position)
{
    Seat *seat = state;
    steering_release(&seat->steering, position);
}

Size seat_needs(const void *state)
{
    const Seat *seat = state;
    return run_view_size(&seat->view);
}
