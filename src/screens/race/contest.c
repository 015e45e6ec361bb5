#include "screens/race/contest.h"

#include "screens/screens.h"

enum { TICKS_BEFORE_RESULT = SECONDS(1) };

void contest_set_up(Contest *contest, App *app, LevelSet set)
{
    local_player_set_up(&contest->local, app);
    contest->local.ranked = true;
    contest->local.run.set = set;
    contest->local.view.card = &contest->card;
}

void contest_begin(Contest *contest, Player start)
{
    LocalPlayer *local = &contest->local;
    visit_end_broadcast(local->app->visit);
    local_player_allow_assists(local);
    run_begin(&local->run, local->run.set, start);
    local_player_resume(local);
    contest->pace = (Pace){0};
}

void contest_enter(void *state, App *app)
{
    local_player_allow_assists(state);
    local_player_enter(state, app);
}

void contest_pause(void *state, App *app)
{
    Contest *contest = state;
    visit_pause_broadcast(app->visit, &contest->local.run);
    pause_open(app, &contest->local.view, NULL);
}

bool contest_handle(Contest *contest, const Report *report)
{
    App *app = contest->local.app;
    const Action action = local_player_handle(&contest->local, report);
    if (action == ACTION_BACK && !contest->local.run.played && app->depth > 1)
        app_pop(app);
    else if (action == ACTION_PAUSE || action == ACTION_BACK)
        contest_pause(contest, app);
    else
        app_handle_common(app, action);
    return action_in_play(report, &app->profile->settings) != ACTION_NONE;
}

bool contest_level_is_done(const Contest *contest)
{
    return contest->local.run.ticks_since_end >= TICKS_BEFORE_RESULT;
}

bool contest_tick(Contest *contest)
{
    LocalPlayer *local = &contest->local;
    if (contest_level_is_done(contest) || !run_view_tick(&local->view, local->app))
        return false;
    if (local->run.ticks_since_end <= 1)
        pace_follow(&contest->pace, local->run.game);
    return true;
}

Micros contest_follow(Contest *contest)
{
    LocalPlayer *local = &contest->local;
    App *app = local->app;
    if (app_top(app)->state == contest && local_player_is_unattended(local))
        contest_pause(contest, app);
    const Micros next = visit_broadcast(app->visit, &local->run, app->now);
    app->needs_frame |= visit_count_watchers(app->visit, app->now);
    return min_micros(next, run_view_animate(&local->view, app));
}

void contest_close(void *state, App *app)
{
    visit_end_broadcast(app->visit);
    local_player_close(state, app);
}
