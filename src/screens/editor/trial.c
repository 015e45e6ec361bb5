/* A level being tried from the editor. Nothing of it is stored. Its state is a LocalPlayer. */
#include "screens/play/local_player.h"
#include "screens/screens.h"

static void pause_trial(void *state, App *app)
{
    const LocalPlayer *local = state;
    pause_open(app, &local->view, NULL);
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
    const Micros next = run_view_advance(&local->view, app);
    if (run_level_is_done(&local->run))
        app_pop(app);
    else if (local_player_is_unattended(local))
        pause_trial(local, app);
    return next;
}

static void draw(void *state, App *app)
{
    (void)app;
    local_player_draw(state, true, "esc editor");
}

static const ScreenType TRIAL = {
    RUN_SCREEN,
    STEERED_SCREEN,
    .enter = local_player_enter,
    .handle = handle,
    .interrupt = pause_trial,
    .update = update,
    .draw = draw,
    .close = local_player_close,
};

void trial_open(App *app, LevelSet set)
{
    LocalPlayer *local = allocate(1, sizeof *local);
    local_player_set_up(local, app);
    local_player_allow_assists(local);
    run_begin(&local->run, set, app_new_player(app, 1));
    app_push(app, &TRIAL, local);
}
