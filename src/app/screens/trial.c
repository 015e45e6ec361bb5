/* A level being tried from the editor. Nothing of it is stored. Its state is a Seat. */
#include "app/screens.h"
#include "app/seat.h"

static void leave_from_pause(App *app)
{
    app_pop(app);
    app_pop(app);
}

static void pause_trial(void *state, App *app)
{
    const Seat *seat = state;
    pause_open(app, &seat->view, leave_from_pause, "editor");
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    action = seat_handle(state, report);
    if (action == ACTION_BACK || action == ACTION_QUIT)
        app_pop(app);
    else if (action == ACTION_PAUSE)
        pause_trial(state, app);
    else
        app_handle_common(app, action);
}

static Micros update(void *state, App *app)
{
    Seat *seat = state;
    while (run_view_tick(&seat->view, app))
        continue;
    const Micros next = run_view_animate(&seat->view, app);
    if (run_level_is_done(&seat->run))
        app_pop(app);
    else if (seat_is_unattended(seat))
        pause_trial(seat, app);
    return next;
}

static void draw(void *state, App *app)
{
    seat_draw(state, app_top(app)->state == state, "esc editor");
}

static void on_close(void *state, App *app)
{
    (void)app;
    seat_destroy(state);
}

static const ScreenType TRIAL = {
    .hides_warnings = true,
    .enter = seat_enter,
    .handle = handle,
    .release_key = seat_release_key,
    .interrupt = pause_trial,
    .update = update,
    .needs = seat_needs,
    .draw = draw,
    .close = on_close,
};

void trial_open(App *app, LevelSet set)
{
    Seat *seat = allocate(1, sizeof *seat);
    seat_set_up(seat, app);
    seat_allow_assists(seat);
    run_begin(&seat->run, set, app_new_player(app, 1));
    app_push(app, &TRIAL, seat);
}
