/* A level being tried from the editor. Nothing of it is stored. Its state is a LocalPlayer. */
#include "screens/play/local_player.h"
#include "screens/screens.h"

static void leave_from_pause(App *app)
{
    app_pop(app);
    app_pop(app);
}

static void pause_trial(void *state, App *app)
{
    const LocalPlayer *local = state;
    pause_open(app, &local->view, leave_from_pause, "editor");
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    action = local_player_handle(state, report);
    if (action == ACTION_BACK || action == ACTION_QUIT)
        app_pop(app);
    else if (action == ACTION_PAUSE)
        pause_trial(state, app);
    else
        app_handle_common(app, action);
}

static Micros update(void *state, App *app)
{
    LocalPlayer *local = state;
    while (run_view_tick(&local->view, app))
        continue;
    const Micros next = run_view_animate(&local->view, app);
    if (run_level_is_done(&local->run))
        app_pop(app);
    else if (local_player_is_unattended(local))
        pause_trial(local, app);
    return next;
}

static void draw(void *state, App *app)
{
    local_player_draw(state, app_top(app)->state == state, "esc editor");
}

static void on_close(void *state, App *app)
{
    (void)app;
    local_player_destroy(state);
}

static const ScreenType TRIAL = {
    .hides_warnings = true,
    .enter = local_player_enter,
    .handle = handle,
    .release_key = local_player_release_key,
    .interrupt = pause_trial,
    .update = update,
    .needs = local_player_needs,
    .draw = draw,
    .close = on_close,
};

void trial_open(App *app, LevelSet set)
{
    LocalPlayer *local = allocate(1, sizeof *local);
    local_player_set_up(local, app);
    local_player_allow_assists(local);
    run_begin(&local->run, set, app_new_player(app, 1));
    app_push(app, &TRIAL, local);
}
