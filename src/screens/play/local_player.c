#include "screens/play/local_player.h"

#include "run/race.h"

#define PADDLE_AT_REST MILLIS(80)

enum {
    TICKS_TO_FIND_BALL = SECONDS(3) / 4,
    LONGEST_ALONE = SECONDS(55), /* a safety net or a swarm could otherwise play on for nobody */
};

/*
 * Without key releases, one player's key ends the other's repeats. Gliding needs no repeats, so it
 * is the same whatever the other player does.
 */
Method local_player_method(const LocalPlayer *local)
{
    const Method method = app_steering_method(local->app);
    return method == METHOD_PLAIN && local->shares_keys ? METHOD_GLIDE : method;
}

/* The method changes with the setting, and when the terminal says that it reports releases. */
static void follow_method(LocalPlayer *local)
{
    const Method method = local_player_method(local);
    if (method != local->steering.method)
        local->steering = (Steering){.method = method};
}

static bool has_input(const void *context, const Run *run)
{
    const LocalPlayer *local = context;
    const bool clock_runs = local->timed && run->played;
    return local->input_pending || clock_runs || game_finished(run->game) ||
           !game_at_rest(run->game);
}

static Input take_input(void *context, Run *run)
{
    LocalPlayer *local = context;
    App *app = local->app;
    const Pacer *pacer = &app->terminal.pacer;
    follow_method(local);
    lessons_follow(&local->lessons, run->game, &local->steering);
    Input input = steering_input(&local->steering);
    input.serve = local->serve;
    input.slowed = run->ticker.percent > 0 && run->ticker.percent < 100;
    input.hold = local->hold_ticks > 0;
    input.unseen = pacer_state(pacer, app->now) != LINK_FLOWING;
    local->unseen_ticks = input.unseen ? local->unseen_ticks + 1 : 0;
    input.unseen &= !local->ranked || local->unseen_ticks <= LONGEST_RACE_UNSEEN;
    const Micros late = local->ranked ? pacer_measured_catch(pacer) : pacer_late_catch(pacer);
    input.late_catch = (int)((late + TICK_TIME - 1) / TICK_TIME);

    /* The paddle's first move does not wait for a frame's turn. */
    if (local->input_pending && app->now > local->last_steered + PADDLE_AT_REST)
        app->urgent_frame = true;
    if (local->input_pending)
        local->last_steered = app->now;
    local->ticks_alone = local->input_pending ? 0 : local->ticks_alone + 1;
    local->input_pending = local->serve = false;
    local->hold_ticks = max_int(local->hold_ticks - 1, 0);
    return input;
}

void local_player_set_up(LocalPlayer *local, App *app)
{
    *local = (LocalPlayer){.app = app, .run.source = {has_input, take_input, .context = local}};
    local->view = run_view_create(&local->run);
}

void local_player_allow_assists(LocalPlayer *local)
{
    local->run.ticker.percent = app_speed(local->app);
    local->run.assist = app_assist(local->app);
}

void local_player_resume(LocalPlayer *local)
{
    steering_stop(&local->steering);
    run_view_resume(&local->view);
    local->input_pending = local->serve = false;
    local->ticks_alone = 0;
    local->hold_ticks = local->run.game->phase == PHASE_PLAYING ? TICKS_TO_FIND_BALL : 0;
}

Action local_player_handle(LocalPlayer *local, const Report *report)
{
    App *app = local->app;
    Steering *steering = &local->steering;
    const Action action = action_in_play(report, &app->profile->settings);
    const Direction direction = (Direction)action_across(action);
    const Viewport viewport = run_view_viewport(&local->view, app);
    follow_method(local);
    if (direction != STILL)
        steering_press(steering, report->position, direction, app->now);
    else if (action == ACTION_NUDGE_LEFT || action == ACTION_NUDGE_RIGHT)
        steering_nudge(steering, action == ACTION_NUDGE_LEFT ? LEFTWARDS : RIGHTWARDS);
    else if (action == ACTION_DOWN && steering->method != METHOD_RELEASE)
        steering_stop(steering);
    else if (action_points(action))
        steering_point(steering, viewport_column(&viewport, report->x));
    else if (!action_confirms(action))
        return action;
    local->serve |= action_confirms(action);
    local->input_pending = true;
    ticker_hurry(&local->run.ticker);
    return ACTION_NONE;
}

bool local_player_is_unattended(const LocalPlayer *local)
{
    return local->ticks_alone > LONGEST_ALONE ||
           (link_is_stalled(local->app) && run_has_input(&local->run));
}

void local_player_draw(LocalPlayer *local, bool banner, const char *last_hint)
{
    App *app = local->app;
    const Game *game = local->run.game;
    const Look *look = &app->canvas.look;
    const Line hints = line_format(
        "%s%s%s %s|p pause|? help|%s", game->phase == PHASE_SERVING ? "space serves|" : "",
        app->visit->watchers > 0 ? "v refuse watchers|" : "", look->left_right,
        local_player_method(local) == METHOD_GLIDE ? "glide|down stop" : "move", last_hint);
    const Notice lesson = lessons_notice(&local->lessons, game, look);
    /* Under another screen, the keys do other things. */
    const bool on_top = app_top(app)->state == local;
    const Captions captions = {on_top ? hints.text : "",
                               on_top && banner,
                               .resuming = local->hold_ticks > 0,
                               .steering = true,
                               .aiming = true,
                               .lesson = on_top && lesson.words.text[0] ? &lesson : NULL};
    run_view_draw(&local->view, app, captions);
}

void local_player_enter(void *state, App *app)
{
    (void)app;
    local_player_resume(state);
}

void local_player_release_key(void *state, Key position)
{
    LocalPlayer *local = state;
    steering_release(&local->steering, position);
}

void local_player_close(void *state, App *app)
{
    (void)app;
    LocalPlayer *local = state;
    run_view_destroy(&local->view);
    run_end(&local->run);
}
