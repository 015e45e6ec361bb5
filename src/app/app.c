#include "app/app.h"

#include "term/input.h"
#include "view/field/viewport.h"
#include "view/ui/widgets.h"

#include <stdlib.h>

App *app_create(AppSetup setup, Visit *visit)
{
    App *app = allocate(1, sizeof *app);
    app->setup = setup;
    app->visit = visit;
    app->profile = visit->profile;
    return app;
}

void app_destroy(App *app)
{
    app_pop_all(app);
    canvas_destroy(&app->canvas);
    free(app->screens);
    free(app);
}

const Screen *app_top(const App *app)
{
    return &app->screens[app->depth - 1];
}

static void enter_top(App *app)
{
    app->needs_frame = true;
    app->hints = (Hints){0};
    if (app->depth > 0 && app_top(app)->type->enter)
        app_top(app)->type->enter(app_top(app)->state, app);
}

void app_push(App *app, const ScreenType *type, void *state)
{
    if (app->depth > 0 && app_top(app)->type->cover)
        app_top(app)->type->cover(app_top(app)->state, app);
    app->screens = make_room(app->screens, app->depth, sizeof *app->screens);
    app->screens[app->depth++] = (Screen){type, state};
    app->backdrop_stale |= !type->overlay;
    enter_top(app);
}

static void close_top(App *app)
{
    const Screen screen = app->screens[--app->depth];
    app->backdrop_stale |= !screen.type->overlay;
    if (screen.type->close)
        screen.type->close(screen.state, app);
    free(screen.state);
}

void app_pop(App *app)
{
    close_top(app);
    enter_top(app);
}

void app_pop_to(App *app, int depth)
{
    while (app->depth > depth)
        app_pop(app);
}

void app_pop_all(App *app)
{
    while (app->depth > 0)
        close_top(app);
}

int app_setting(const App *app, Setting setting)
{
    return app->profile->settings.values[setting];
}

void app_change_setting(App *app, Setting setting, int value)
{
    profile_set(app->profile, setting, value);
    visit_announce(app->visit);
    app->setup.ascii &= setting != SETTING_GLYPHS;
    app->setup.look_given &= setting != SETTING_LOOK;
}

static Theme theme_of(const App *app)
{
    const int chosen = app_setting(app, SETTING_THEME);
    const bool light =
        chosen == COLOURS_LIGHT || (chosen != COLOURS_DARK && app->terminal.light_background);
    if (chosen == COLOURS_COLOURBLIND)
        return light ? THEME_COLOURBLIND_LIGHT : THEME_COLOURBLIND;
    return light ? THEME_LIGHT : THEME_DARK;
}

Look app_look(App *app)
{
    const Terminal *terminal = &app->terminal;
    const Charset with_blocks = terminal->console_font ? CHARSET_CONSOLE : CHARSET_UNICODE;
    Look look =
        look_for(terminal->colours, terminal->blocks ? with_blocks : CHARSET_ASCII, theme_of(app));
    look.calm = app_setting(app, SETTING_EFFECTS) == EFFECTS_REDUCED;
    const int chosen = app->setup.look_given ? app->setup.look : app_setting(app, SETTING_LOOK);
    look_choice_follow(&app->look_choice, &terminal->pacer);
    if (chosen == LOOK_RICH || (chosen == LOOK_AUTO && app->look_choice.rich))
        return look_enriched(look);
    look.sparing = app->look_choice.sparing;
    return look;
}

ReadOptions app_read_options(const App *app)
{
    ReadOptions reading = app->setup.reading;
    terminal_window_size(&reading.width, &reading.height);
    reading.width = max_int(reading.width, PAGE_WIDTH);
    reading.height -= FRAME_ROWS + 1; /* and the row of hints */
    return reading;
}

Difficulty app_difficulty(const App *app)
{
    return app->setup.difficulty_given ? app->setup.difficulty
                                       : (Difficulty)app_setting(app, SETTING_DIFFICULTY);
}

int app_speed(const App *app)
{
    return SLOWEST_SPEED + SPEED_STEP * app_setting(app, SETTING_SPEED);
}

Method app_steering_method(const App *app)
{
    const int control = app_setting(app, SETTING_CONTROL);
    if (control == CONTROL_GLIDE)
        return METHOD_GLIDE;
    return app->terminal.key_releases && control == CONTROL_BEST ? METHOD_RELEASE : METHOD_PLAIN;
}

Assist app_assist(const App *app)
{
    if (app_setting(app, SETTING_PRACTICE))
        return ASSIST_PRACTICE;
    return app_speed(app) < 100 ? ASSIST_SLOW : ASSIST_NONE;
}

Player app_new_player(App *app, int level)
{
    return player_new(app->setup.seed++, app_difficulty(app), level - 1);
}

bool app_ignore_if_repeated(App *app, const Report *report)
{
    if (report->auto_repeat)
        terminal_retry_key(&app->terminal);
    return report->auto_repeat;
}
