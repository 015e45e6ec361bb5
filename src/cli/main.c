#include "base/text.h"
#include "cli/commands.h"

#include <signal.h>
#include <stdlib.h>

static int command_help(const Options *options)
{
    (void)options;
    options_print_help();
    return EXIT_SUCCESS;
}

static int command_version(const Options *options)
{
    (void)options;
    puts(PACKAGE_STRING
         "\n"
         "Copyright (c) 2026 The breakout authors\n"
         "Licence: MIT. You are free to change and share it. It comes with no warranty.");
    return EXIT_SUCCESS;
}

static int (*const COMMANDS[])(const Options *options) = {
    [COMMAND_PLAY] = command_play,         [COMMAND_DEMO] = command_play,
    [COMMAND_EDIT] = command_play,         [COMMAND_SIMULATE] = command_simulate,
    [COMMAND_LIST] = command_list,         [COMMAND_SCORES] = command_scores,
    [COMMAND_CHECK] = command_check,       [COMMAND_HELP] = command_help,
    [COMMAND_VERSION] = command_version,   [COMMAND_PUBLISH] = command_play,
    [COMMAND_WITHDRAW] = command_withdraw, [COMMAND_RECORDS] = command_records,
    [COMMAND_REPORT] = command_report,     [COMMAND_BAR] = command_bar,
};

int main(int argc, char **argv)
{
    /* A write past the limit on a file's size then fails, and is reported as a full disk is. */
    signal(SIGXFSZ, SIG_IGN);
    const bool utf8 = text_use_utf8();
    Options options;
    if (!options_parse(&options, argc, argv))
        return EXIT_USAGE;
    options.utf8 = utf8;

    const int status = COMMANDS[options.command](&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("breakout: standard output");
        return EXIT_FAILURE;
    }
    return status;
}
