#include "app/screens.h"
#include "app/tasks.h"
#include "levels/library.h"
#include "term/signals.h"

#include <stdlib.h>
#include <string.h>

static int begin_run(App *app, const char *source)
{
    const Options *options = app->options;
    LevelSet set;
    Problem problem;
    if (!library_open(&set, source, &problem)) {
        problem_print(&problem, source);
        return EXIT_FAILURE;
    }
    if (options->level > set.level_count && !set.repeats) {
        problem_at(&problem, 0, "there is no level %d; the last is %d", options->level,
                   set.level_count);
        problem_print(&problem, source);
        level_set_destroy(&set);
        return EXIT_USAGE;
    }
    run_begin(&app->run, set,
              standing_fresh(options->seed, options->difficulty, options->level - 1));
    return EXIT_SUCCESS;
}

static int play_in_terminal(App *app, const char *source)
{
    const Options *options = app->options;
    const TerminalSetup setup = {
        .utf8 = !options->ascii,
        .stdin_taken = source && strcmp(source, "-") == 0,
        .most_fps = options->fps,
        .stated_lag = MILLIS(options->lag),
    };
    Problem problem;
    if (!terminal_open(&app->terminal, setup, &problem)) {
        problem_print(&problem, "breakout");
        return EXIT_FAILURE;
    }
    terminal_set_mouse(&app->terminal, options->task != TASK_DEMO);
    app_show(app, source ? &PLAY_SCREEN : &TITLE_SCREEN);
    app_loop(app);
    terminal_close(&app->terminal);
    return EXIT_SUCCESS;
}

int task_play(const Options *options)
{
    App app = {.options = options};
    const char *source = options->operand_count > 0 ? options->operands[0] : NULL;
    if (!source && (options->task == TASK_DEMO || options->level > 1))
        source = DEFAULT_PACK;

    int status = source ? begin_run(&app, source) : EXIT_SUCCESS;
    if (status == EXIT_SUCCESS)
        status = play_in_terminal(&app, source);
    run_end(&app.run);
    if (app.terminal.fatal_signal)
        signals_die_of(app.terminal.fatal_signal);
    return status;
}
