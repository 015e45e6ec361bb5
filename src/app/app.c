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
    window_destroy(&app->window);
    free(app->screens);
    free(app->farewell.data);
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

static int colours_of(const App *app, bool link_decides)
{
    static const int CHOSEN[] = {
        [DEPTH_24_BIT] = ALL_COLOURS, [DEPTH_256] = 256, [DEPTH_8] = 8, [DEPTH_NONE] = 0};
    const int depth = app_setting(app, SETTING_DEPTH);
    if (depth != DEPTH_AUTO)
        return min_int(CHOSEN[depth], app->terminal.most_colours);
    const bool narrow = link_decides && app->look_choice.palette_only;
    return narrow ? min_int(app->terminal.colours, 256) : app->terminal.colours;
}

Look app_look(App *app)
{
    const Terminal *terminal = &app->terminal;
    const LookChoice *choice = &app->look_choice;
    look_choice_follow(&app->look_choice, &terminal->pacer);
    const int chosen = app->setup.look_given ? app->setup.look : app_setting(app, SETTING_LOOK);
    const Charset with_blocks = terminal->console_font ? CHARSET_CONSOLE : CHARSET_UNICODE;
    Look look = look_for(colours_of(app, chosen == LOOK_AUTO),
                         terminal->blocks ? with_blocks : CHARSET_ASCII, theme_of(app));
    look.calm = app_setting(app, SETTING_EFFECTS) == EFFECTS_REDUCED;
    look.frugal = app->budget.frugal;
    if (chosen == LOOK_LEAN || (chosen == LOOK_AUTO && !choice->rich)) {
        look.sparing = choice->sparing;
        look.frugal |= look.sparing;
        return look;
    }
    /* A host pays for its visitors' bytes, and 256 colours turn a glow into rings. */
    const bool may_glow = choice->glow && !terminal->setup.confined && look.colours == ALL_COLOURS;
    look.glow = chosen == LOOK_GLOW || (chosen == LOOK_AUTO && may_glow);
    look.thrift = app->budget.thrift;
    return look_enriched(look);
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
    /* A key that was pressed before the terminal turned releases on may never be released. */
    const bool steered = app->depth > 0 && app_top(app)->type->steered;
    const bool releases = steered ? app->terminal.releases_on : app->terminal.key_releases;
    return releases && control == CONTROL_BEST ? METHOD_RELEASE : METHOD_PLAIN;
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
