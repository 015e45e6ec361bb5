/* The tasks that take the terminal: playing, the demo and the editor. */
#include "app/keeping.h"
#include "app/screens.h"
#include "app/tasks.h"
#include "levels/library.h"
#include "term/signals.h"

#include <stdlib.h>
#include <string.h>

int open_levels(const Options *options, ReadOptions reading, LevelSet *set)
{
    const char *source = options->operand_count > 0 ? options->operands[0] : DEFAULT_PACK;
    Error error;
    if (!library_open(set, source, reading, &error)) {
        error_print(&error, source);
        return EXIT_FAILURE;
    }
    if (options->level <= set->level_count || set->repeats)
        return EXIT_SUCCESS;
    error_at(&error, 0, "there is no level %d; the last is %d", options->level, set->level_count);
    error_print(&error, source);
    level_set_destroy(set);
    return EXIT_USAGE;
}

static int begin_run(App *app)
{
    LevelSet set;
    const int status = open_levels(app->options, app_reading(app), &set);
    if (status == EXIT_SUCCESS)
        app_begin_run(app, set, app->options->level);
    return status;
}

static int begin_editing(App *app)
{
    const Options *options = app->options;
    FileError failure;
    if (pack_file_open(&app->editing.pack, options->edit,
                       options->operand_count > 0 ? options->operands[0] : NULL, app_reading(app),
                       &failure)) {
        editor_begin(app);
        return EXIT_SUCCESS;
    }
    file_error_print(&failure);
    return EXIT_FAILURE;
}

static int begin(App *app)
{
    const Options *options = app->options;
    if (options->task == TASK_EDIT)
        return begin_editing(app);
    if (options->operand_count > 0 || options->task == TASK_DEMO || options->level > 1)
        return begin_run(app);
    app_show(app, &TITLE_SCREEN);
    return EXIT_SUCCESS;
}

static int play_in_terminal(App *app)
{
    const Options *options = app->options;
    const TerminalSetup setup = {
        .utf8 = !options->ascii,
        .stdin_taken = (options->operand_count > 0 && strcmp(options->operands[0], "-") == 0) ||
                       (options->edit && strcmp(options->edit, "-") == 0),
        .confined = options->kiosk,
        .most_fps = options->fps,
        .stated_lag = MILLIS(options->lag),
    };
    Error error;
    if (!terminal_open(&app->terminal, setup, &error)) {
        error_print(&error, "breakout");
        return EXIT_FAILURE;
    }
    const bool idled = app_loop(app);
    keep_all(app); /* first, because a terminal that has gone can take a while to give up on */
    terminal_close(&app->terminal);
    if (idled)
        printf("Nothing was pressed for %d seconds. Goodbye.\n", options->idle);
    for (int i = 0; i < app->trouble_count; i++)
        file_error_print(&app->troubles[i]);
    return EXIT_SUCCESS;
}

int task_play(const Options *options)
{
    App *app = app_create(options);
    int status = begin(app);
    if (status == EXIT_SUCCESS)
        status = play_in_terminal(app);
    const int fatal_signal = app->terminal.fatal_signal;
    app_destroy(app);
    if (fatal_signal)
        signals_die_of(fatal_signal);
    return status;
}
