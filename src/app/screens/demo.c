/* The autopilot plays, over and over, until a key is pressed. */
#include "app/screens.h"

typedef struct Demo {
    Autopilot pilot;
    Run run;
    RunView view;
} Demo;

static void handle(void *state, App *app, Action action, const Report *report)
{
    (void)state;
    (void)action;
    if (report->kind == REPORT_KEY)
        app_pop(app);
}

static Micros update(void *state, App *app)
{
    Demo *demo = state;
    Run *run = &demo->run;
    while (run_view_tick(&demo->view, app)) {
        if (!run_level_is_done(run))
            continue;
        if (run_is_over(run))
            run_again(run, app->setup.seed++);
        else
            run_next_level(run);
        demo->pilot = (Autopilot){0};
    }
    return run_view_animate(&demo->view, app);
}

static Size needs(const void *state)
{
    const Demo *demo = state;
    return run_view_size(&demo->view);
}

static void draw(void *state, App *app)
{
    Demo *demo = state;
    run_view_draw(&demo->view, app, (Captions){"DEMO press any key", .banner = true});
}

static void on_close(void *state, App *app)
{
    (void)app;
    Demo *demo = state;
    run_view_destroy(&demo->view);
    run_end(&demo->run);
}

static const ScreenType DEMO = {
    .hides_warnings = true,
    .ignores_mouse = true,
    .handle = handle,
    .update = update,
    .needs = needs,
    .draw = draw,
    .close = on_close,
};

void demo_open(App *app, LevelSet set, int level)
{
    Demo *demo = allocate(1, sizeof *demo);
    demo->run.source = autopilot_source(&demo->pilot);
    demo->run.copy = app->setup.copy;
    demo->view = run_view_create(&demo->run);
    run_begin(&demo->run, set, app_new_player(app, level));
    app_push(app, &DEMO, demo);
}
