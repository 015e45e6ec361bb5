/* The loop: wait, take input, run the ticks that are due, draw if the link allows. */
#include "app/screens.h"

#include "term/signals.h"
#include "view/window.h"

static int lowest_visible_layer(const App *app)
{
    int depth = app->depth - 1;
    while (depth > 0 && app->layers[depth].screen->overlay)
        depth--;
    return depth;
}

static Rect needed_window(const App *app)
{
    const Screen *screen = app->layers[lowest_visible_layer(app)].screen;
    const Rect standard = {0, 0, PAGE_WIDTH, PAGE_HEIGHT};
    return screen->needs ? screen->needs(app) : standard;
}

static bool window_fits(const App *app)
{
    const Rect needed = needed_window(app);
    return app->terminal.width >= needed.width && app->terminal.height >= needed.height;
}

static void interrupt(App *app)
{
    steering_stop(&app->steering);
    if (app_top(app)->interrupt)
        app_top(app)->interrupt(app);
}

static void adopt_window(App *app)
{
    Terminal *terminal = &app->terminal;

    canvas_destroy(&app->canvas);
    app->canvas = canvas_create(terminal->width, terminal->height, app_look(app));
    window_clear();
    app->backdrop_stale = app->needs_frame = true;
    if (terminal->was_away || !window_fits(app))
        interrupt(app);
    terminal->was_away = false;
}

static void follow_settings(App *app)
{
    const int control = app->settings.values[SETTING_CONTROL];
    const bool releases = app->terminal.key_releases && control == CONTROL_BEST;
    const Method unless_gliding = releases ? METHOD_RELEASE : METHOD_PLAIN;
    const Method method = control == CONTROL_GLIDE ? METHOD_GLIDE : unless_gliding;
    terminal_set_mouse(&app->terminal,
                       app->settings.values[SETTING_MOUSE] && app->options->task != TASK_DEMO);
    if (method != app->steering.method)
        app->steering = (Steering){.method = method};
}

static void handle(App *app, const Report *report)
{
    if (report->kind == REPORT_WINDOW_CHANGED) {
        adopt_window(app);
    } else if (report->kind == REPORT_FOCUS_LOST) {
        interrupt(app);
    } else if (report->kind == REPORT_KEY && report->stroke == STROKE_RELEASE) {
        steering_release(&app->steering, report->position);
    } else {
        /* In a window too small to show a screen, its keys would act unseen. */
        const Action action = action_of(report);
        if (window_fits(app) || action == ACTION_QUIT || app_top(app) == &QUIT_SCREEN)
            app_top(app)->handle(app, action, report);
        app->needs_frame = true;
    }
}

static bool wants_ticks(const App *app)
{
    return app->depth > 0 && app_top(app)->wants_ticks && app_top(app)->wants_ticks(app) &&
           window_fits(app);
}

static void run_ticks(App *app)
{
    const LinkState link = pacer_state(&app->terminal.pacer, app->now);
    /* A stall counts while a ball is at stake, and only until the pacer gives up on replies. */
    const bool stalled =
        link == LINK_STALLED && !pacer_may_draw(&app->terminal.pacer, true, app->now);
    if (stalled && wants_ticks(app))
        interrupt(app);
    const bool held = stalled || link == LINK_BUSY;
    while (!held && wants_ticks(app) && ticker_take(&app->ticker, app->now)) {
        app_top(app)->tick(app);
        app->needs_frame = true;
    }
    if (held || !wants_ticks(app))
        ticker_stop(&app->ticker);
}

static void draw_trouble(App *app)
{
    const FileError *failure = &app->troubles[app->trouble_count - 1];
    Canvas *canvas = &app->canvas;
    char text[2 * LINE_SIZE];
    snprintf(text, sizeof text, " Warning: %.40s: %s ", path_last_name(failure->file.text),
             failure->error.cause);
    draw_centred(canvas, (Rect){0, 0, canvas->width, 1}, canvas->height - 1, INK(COLOUR_BAD), text);
}

static void draw(App *app)
{
    Canvas *canvas = &app->canvas;
    canvas_begin_frame(canvas);
    const bool fits = window_fits(app);
    const bool fresh = app->backdrop_stale || !fits;
    if (fresh)
        canvas_clear_backdrop(canvas);
    app->backdrop_stale = !fits;

    if (!fits) {
        draw_too_small(canvas, needed_window(app).width, needed_window(app).height);
        if (app_top(app) == &QUIT_SCREEN)
            QUIT_SCREEN.draw(app, fresh);
        return;
    }
    app->layers[lowest_visible_layer(app)].screen->draw(app, fresh);
    if (app_top(app)->overlay)
        app_top(app)->draw(app, fresh);
    if (app->trouble_count > 0 && app_top(app) != &PLAY_SCREEN)
        draw_trouble(app);
}

static void present(App *app)
{
    if (!app->needs_frame || !terminal_ready_for_frame(&app->terminal, app->urgent_frame, app->now))
        return;
    draw(app);
    const int cells = window_update(&app->canvas);
    if (cells > 0)
        terminal_present(&app->terminal, cells);
    app->needs_frame = app->urgent_frame = false;
}

static Micros next_deadline(const App *app)
{
    if (app->ticker.running)
        return ticker_deadline(&app->ticker);
    return app->needs_frame || wants_ticks(app) ? app->now + TICK_TIME : NEVER;
}

/* The alarm is for a guest who has also stopped reading, and so holds the loop in a write. */
static Micros restart_idle_time(const App *app)
{
    enum { SECONDS_TO_LEAVE = 5 };
    const int idle = app->options->idle;
    if (idle == 0)
        return NEVER;
    signals_end_after((unsigned)idle + SECONDS_TO_LEAVE);
    return app->now + idle * MILLIS(1000);
}

bool app_loop(App *app)
{
    app->now = clock_now();
    Micros idle_at = restart_idle_time(app);
    while (app->depth > 0 && !app->terminal.fatal_signal && app->now < idle_at) {
        terminal_wait(&app->terminal, min_micros(next_deadline(app), idle_at));
        Report report;
        while (app->depth > 0 && terminal_next(&app->terminal, &report)) {
            app->now = clock_now();
            if (report.kind == REPORT_KEY || report.kind == REPORT_MOUSE)
                idle_at = restart_idle_time(app);
            follow_settings(app);
            handle(app, &report);
        }
        app->now = clock_now();
        follow_settings(app);
        run_ticks(app);
        if (app->depth > 0 && !app->terminal.fatal_signal)
            present(app);
    }
    return app->now >= idle_at;
}
