/* The loop: wait, hand input to the top screen, let it update, and draw if the link allows. */
#include "app/app.h"

#include "app/ui/question.h"
#include "run/ticker.h"
#include "term/input.h"
#include "term/signals.h"

#define LONGEST_IDLE_WARNING MILLIS(30000)

static const Screen *lowest_visible_screen(const App *app)
{
    const Screen *screen = app_top(app);
    while (screen > app->screens && screen->type->overlay)
        screen--;
    return screen;
}

static Size needed_window(const App *app)
{
    const Screen *screen = lowest_visible_screen(app);
    return screen->type->needs ? screen->type->needs(screen->state)
                               : (Size){LEAST_WIDTH, LEAST_HEIGHT};
}

static bool window_fits(const App *app)
{
    const Size needed = needed_window(app);
    return app->terminal.width >= needed.width && app->terminal.height >= needed.height;
}

static void interrupt(App *app)
{
    const Screen *top = app_top(app);
    if (top->type->interrupt)
        top->type->interrupt(top->state, app);
}

static void replace_canvas(App *app)
{
    canvas_destroy(&app->canvas);
    app->canvas = canvas_create(app->terminal.width, app->terminal.height, app_look(app));
    window_destroy(&app->window);
    app->window = window_create(&app->canvas);
    app->backdrop_stale = app->needs_frame = true;
}

static void follow_look(App *app)
{
    terminal_set_glyphs(&app->terminal, app->setup.ascii
                                            ? GLYPHS_ASCII
                                            : (GlyphChoice)app_setting(app, SETTING_GLYPHS));
    const Look look = app_look(app);
    app->needs_frame |= app->drew_key_releases != app->terminal.key_releases;
    app->drew_key_releases = app->terminal.key_releases;
    if (!looks_equal(&look, &app->canvas.look))
        replace_canvas(app);
    app->canvas.look = look; /* for what changes only the things that move */
}

static void adopt_window(App *app)
{
    Terminal *terminal = &app->terminal;
    replace_canvas(app);
    if (terminal->was_away || !window_fits(app))
        interrupt(app);
    terminal->was_away = false;
}

/* A click on a hint stands for the key that the hint names, and the right button for Esc. */
static Report with_clicks_as_keys(const App *app, Report report)
{
    const Screen *top = app_top(app);
    if (report.button == BUTTON_RIGHT && report.stroke == STROKE_PRESS &&
        !top->type->uses_right_button)
        return key_press(KEYSYM_ESCAPE);
    if (action_of(&report) != ACTION_CLICK)
        return report;
    const int clicked = hints_find(&app->hints, report.x, report.y);
    const Key key = clicked < 0 ? 0 : key_named(hints_key_name(&app->hints, clicked));
    return key ? key_press(key) : report;
}

static void handle_input(App *app, Report report)
{
    const Screen *top = app_top(app);
    report = with_clicks_as_keys(app, report);
    const Action action = action_of(&report);
    app->needs_frame |= !top->type->steered || action != ACTION_POINT;
    /* In a window too small to show a screen, its keys would act unseen. */
    if (app->visit->challenger[0] && key_is(&report, '\t'))
        app->go_to_match(app);
    else if (window_fits(app) || top->type->any_window)
        top->type->handle(top->state, app, action, &report);
    else if (action == ACTION_QUIT)
        app_ask_to_quit(app);
}

static void handle(App *app, const Report *report)
{
    const Screen *top = app_top(app);
    if (report->kind == REPORT_WINDOW_CHANGED)
        adopt_window(app);
    else if (report->kind == REPORT_FOCUS_LOST)
        interrupt(app);
    else if (report->kind != REPORT_KEY || report->stroke != STROKE_RELEASE)
        handle_input(app, *report);
    else if (top->type->release_key)
        top->type->release_key(top->state, report->position);
}

static void follow_mouse_setting(App *app)
{
    terminal_set_mouse(&app->terminal,
                       app_setting(app, SETTING_MOUSE) && !app_top(app)->type->ignores_mouse);
}

static bool has_paddle(const App *app)
{
    const Screen *top = app_top(app);
    return top->type->steered && (!top->type->has_paddle || top->type->has_paddle(top->state));
}

static Micros update_top(App *app)
{
    const Screen top = *app_top(app);
    if (!top.type->update || top.type->never_stops || !window_fits(app))
        return NEVER;
    const Micros next = top.type->update(top.state, app);
    /* A screen that has just come to the top has not had its own update yet. */
    return app->depth == 0 || app_top(app)->type != top.type ? app->now : next;
}

/* How long before the end the countdown begins. A short limit is counted down for half its time. */
static Micros idle_warning(const App *app)
{
    return min_micros(LONGEST_IDLE_WARNING, app->setup.idle_seconds * MILLIS(500));
}

/* The seconds left before an idle player is sent away, or 0 while it is too early to say. */
static int idle_countdown(const App *app)
{
    const Micros left = app->idle_at - app->now;
    return left <= idle_warning(app) ? (int)((left + MILLIS(999)) / MILLIS(1000)) : 0;
}

static Micros look_for_challenger(App *app)
{
    const bool had_one = app->visit->challenger[0];
    const Micros next = visit_look_for_challenger(app->visit, app->now);
    const bool has_one = app->visit->challenger[0];
    if (has_one && !had_one)
        window_ring_bell();
    app->needs_frame |= has_one != had_one;
    return next;
}

static Micros update(App *app)
{
    Micros next = app->idle_at;
    if (idle_countdown(app) > 0) {
        app->needs_frame = true;
        next -= (idle_countdown(app) - 1) * MILLIS(1000);
    } else {
        next -= idle_warning(app);
    }
    next = min_micros(next, look_for_challenger(app));
    for (int i = 0; i < app->depth; i++) {
        const Screen *screen = &app->screens[i]; /* an update may open or close others */
        if (screen->type->never_stops)
            next = min_micros(next, screen->type->update(screen->state, app));
    }
    return min_micros(next, update_top(app));
}

static void draw_message(Canvas *canvas, Rect row, Style style, const char *text)
{
    canvas_paint(canvas, row, COLOUR_PAGE);
    draw_title(canvas, row, style, text);
}

static void draw_most_urgent_message(App *app)
{
    const Profile *profile = app->profile;
    const int last = app->canvas.height - 1;
    const Rect row = {0, last - (app->hints.row.y == last), app->canvas.width, 1};
    const bool has_room = !app_top(app)->type->hides_warnings;
    if (idle_countdown(app) > 0) {
        const Line text = line_format("Press a key, or this %s in %d s",
                                      profile_is_permanent(profile) ? "saves and ends" : "ends",
                                      idle_countdown(app));
        draw_message(&app->canvas, row, (Style){COLOUR_BAD, FILLED}, text.text);
    } else if (app->visit->challenger[0]) {
        draw_message(&app->canvas, row, (Style){COLOUR_ACCENT, FILLED},
                     line_format("%s is here for a match: press Tab", app->visit->challenger).text);
    } else if (has_room && profile->warning_count > 0) {
        const FileError *warning = &profile->warnings[profile->warning_count - 1];
        const Line text = line_format("Warning: %.40s: %s", path_last_name(warning->file.text),
                                      warning->error.cause);
        draw_message(&app->canvas, row, INK(COLOUR_BAD), text.text);
    } else if (has_room && app->depth == 1 && app->visit->notice) {
        draw_message(&app->canvas, row, INK(COLOUR_ACCENT), app->visit->notice);
    }
}

static void draw(App *app)
{
    Canvas *canvas = &app->canvas;
    const Screen *top = app_top(app);
    const Screen *lowest = lowest_visible_screen(app);
    const bool fits = window_fits(app);
    canvas_begin_frame(canvas);
    app->hints = (Hints){0};
    if (app->backdrop_stale || !fits)
        canvas_clear_backdrop(canvas);

    if (fits)
        lowest->type->draw(lowest->state, app);
    else
        draw_too_small(canvas, needed_window(app).width, needed_window(app).height);
    app->backdrop_stale = !fits;
    if (!fits && !top->type->any_window)
        return;
    if (top != lowest) {
        app->hints = (Hints){0};
        top->type->draw(top->state, app);
    }
    draw_hints(canvas, app->hints);
    draw_most_urgent_message(app);
}

static void present(App *app)
{
    const bool affordable = app->urgent_frame || app->now >= app->budget.next_frame;
    if (!app->needs_frame || !affordable ||
        !terminal_ready_for_frame(&app->terminal, app->urgent_frame, app->now))
        return;
    draw(app);
    const int bytes = window_update(&app->window, &app->canvas);
    if (bytes > 0)
        terminal_present(&app->terminal, (bytes + BYTES_PER_CELL - 1) / BYTES_PER_CELL);
    frame_budget_spend(&app->budget, &app->canvas, bytes, app->now);
    app->needs_frame = app->window.unfinished;
    app->urgent_frame = false;
}

/* The alarm is for a terminal that has stopped reading, and so blocks the loop in a write. */
static Micros restart_idle_time(const App *app)
{
    const int idle = app->setup.idle_seconds;
    if (idle == 0)
        return NEVER;
    signals_set_idle_limit((unsigned)idle);
    return app->now + idle * MILLIS(1000);
}

void app_excuse_idleness(App *app)
{
    enum { TIMES_AS_LONG = 12 };
    if (app->now < app->last_key + (TIMES_AS_LONG - 1) * MILLIS(1000) * app->setup.idle_seconds)
        app->idle_at = restart_idle_time(app);
}

static bool is_running(const App *app)
{
    return app->depth > 0 && !app->terminal.fatal_signal;
}

bool app_loop(App *app)
{
    app->last_key = app->now = clock_now();
    app->idle_at = restart_idle_time(app);
    Micros wake_at = app->now;
    while (is_running(app) && app->now < app->idle_at) {
        terminal_wait(&app->terminal, wake_at);
        for (Report report; is_running(app) && terminal_next(&app->terminal, &report);) {
            app->now = clock_now();
            if (report.kind == REPORT_KEY || report.kind == REPORT_MOUSE) {
                app->last_key = app->now;
                app->idle_at = restart_idle_time(app);
            }
            handle(app, &report);
            if (is_running(app))
                follow_mouse_setting(app);
        }
        app->now = clock_now();
        follow_look(app);
        if (is_running(app))
            wake_at = update(app);
        if (is_running(app)) {
            terminal_set_releases(&app->terminal, has_paddle(app));
            present(app);
        }
        if (app->needs_frame) /* the link was not ready for it */
            wake_at = min_micros(wake_at, app->now + TICK_TIME);
    }
    app->terminal.unattended = clock_now() >= app->idle_at;
    return app->now >= app->idle_at;
}
