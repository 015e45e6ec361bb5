#include "app/tasks.h"
#include "base/text.h"

#include <stdlib.h>

static int task_help(const Options *options)
{
    (void)options;
    options_print_help();
    return EXIT_SUCCESS;
}

static int task_version(const Options *options)
{
    (void)options;
    puts(PACKAGE_STRING);
    return EXIT_SUCCESS;
}

static int (*const TASKS[])(const Options *options) = {
    [TASK_PLAY] = task_play,         [TASK_DEMO] = task_play, [TASK_EDIT] = task_play,
    [TASK_SIMULATE] = task_simulate, [TASK_LIST] = task_list, [TASK_SCORES] = task_scores,
    [TASK_CHECK] = task_check,       [TASK_HELP] = task_help, [TASK_VERSION] = task_version,
};

int main(int argc, char **argv)
{
    const bool utf8 = text_use_utf8();
    Options options;
    if (!options_parse(&options, argc, argv))
        return EXIT_USAGE;
    options.ascii |= !utf8;

    const int status = TASKS[options.task](&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("breakout: standard output");
        return EXIT_FAILURE;
    }
    return status;
}
