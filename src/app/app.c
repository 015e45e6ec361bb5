#include "app/app.h"

#include "app/keeping.h"
#include "app/screens.h"

#include <stdlib.h>

App *app_create(const Options *options)
{
    App *app = allocate(1, sizeof *app);
    app->options = options;
    recall_settings(app);
    return app;
}

void app_destroy(App *app)
{
    run_end(&app->run);
    scores_destroy(&app->scores);
    save_list_destroy(&app->saves);
    browser_close(&app->browser);
    pack_file_close(&app->editing.pack);
    canvas_destroy(&app->canvas);
    free(app);
}

const Screen *app_top(const App *app)
{
    return app->layers[app->depth - 1].screen;
}

Menu *app_menu(App *app, const Screen *screen)
{
    int depth = app->depth - 1;
    while (depth > 0 && app->layers[depth].screen != screen)
        depth--;
    return &app->layers[depth].menu;
}

static void enter_top(App *app)
{
    app->needs_frame = true;
    steering_stop(&app->steering);
    if (app->depth > 0 && app_top(app)->enter)
        app_top(app)->enter(app);
}

void app_push(App *app, const Screen *screen)
{
    if (app->depth == MAX_LAYERS)
        return;
    app->layers[app->depth++] = (Layer){.screen = screen};
    app->backdrop_stale |= !screen->overlay;
    app->capturing = false;
    if (screen->open)
        screen->open(app);
    enter_top(app);
}

void app_pop(App *app)
{
    app->backdrop_stale |= !app_top(app)->overlay;
    app->depth--;
    enter_top(app);
}

void app_show(App *app, const Screen *screen)
{
    app->depth = 0;
    if (screen)
        app_push(app, screen);
}

Look app_look(const App *app)
{
    const Charset with_blocks = app->terminal.console_font ? CHARSET_CONSOLE : CHARSET_UNICODE;
    return look_for(app->terminal.colours, app->terminal.blocks ? with_blocks : CHARSET_ASCII,
                    app->settings.values[SETTING_THEME]);
}

ReadOptions app_reading(const App *app)
{
    ReadOptions reading = {.as_picture = app->options->picture};
    terminal_window_size(&reading.width, &reading.height);
    reading.width -= FRAME_COLUMNS;
    reading.height -= FRAME_ROWS + 1; /* and the row of hints */
    return reading;
}

void app_begin_run(App *app, LevelSet set, int level)
{
    const Options *options = app->options;
    const Difficulty difficulty = options->difficulty_given
                                      ? options->difficulty
                                      : (Difficulty)app->settings.values[SETTING_DIFFICULTY];
    const uint64_t seed = app->run.game ? app->run.game->player.seed + 1 : options->seed;
    keep_last_of_run(app);
    run_begin(&app->run, set, player_new(seed, difficulty, level - 1));
    play_begin(app);
}

void app_resume_saved(App *app, const char *file)
{
    Save save;
    FileError failure;
    if (!save_folder_load(file, &save, &failure)) {
        keep_trouble(app, &failure);
        return;
    }
    run_resume(&app->run, save, file);
    play_begin(app);
}

void app_go_home(App *app)
{
    keep_run(app);
    app->run_is_shelved = true;
    app_show(app, app->options->task == TASK_EDIT ? &EDITOR_SCREEN : &TITLE_SCREEN);
}

void app_change_setting(App *app, Setting setting, int value)
{
    app->settings.values[setting] = value;
    keep_settings(app);
    steering_stop(&app->steering);
    if (setting == SETTING_THEME)
        terminal_measure(&app->terminal); /* every cell must be sent again */
}

void app_handle_common(App *app, Action action)
{
    if (action == ACTION_HELP) {
        app_push(app, &HELP_SCREEN);
    } else if (action == ACTION_QUIT) {
        app_push(app, &QUIT_SCREEN);
    } else if (action == ACTION_MOUSE) {
        app_change_setting(app, SETTING_MOUSE, !app->settings.values[SETTING_MOUSE]);
    } else if (action == ACTION_GLIDE) {
        const bool gliding = app->settings.values[SETTING_CONTROL] == CONTROL_GLIDE;
        app_change_setting(app, SETTING_CONTROL, gliding ? CONTROL_BEST : CONTROL_GLIDE);
    }
}
