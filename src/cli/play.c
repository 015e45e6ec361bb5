/* The commands that take the terminal: playing, the demo and the editor. */
#include "cli/commands.h"
#include "levels/challenge.h"
#include "levels/library.h"
#include "screens/screens.h"
#include "term/signals.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

ReadOptions read_options_of(const Options *options)
{
    return (ReadOptions){.as_picture = options->picture, .encoding = options->encoding};
}

const char *levels_source(const Options *options)
{
    return options->operand_count > 0 ? options->operands[0] : DEFAULT_PACK;
}

int open_levels(const Options *options, ReadOptions reading, LevelSet *set)
{
    const char *source = levels_source(options);
    Error error;
    if (!library_open(set, source, reading, &error) &&
        (access(source, F_OK) == 0 || !open_published(options, source, set, &error))) {
        if (!reading.recording || !reading.recording->data)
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

static void open_meeting(App *app, bool versus, const char *name)
{
    home_open(app);
    if (versus)
        versus_open(app, name);
    else if (name[0])
        watch_open(app, 0, name);
    else
        lobby_open(app);
}

/* What a visitor typed after "ssh -t play@host". It is only ever compared, and kept as a name. */
static Slice visitors_command(void)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    return slice_of(command ? command : "");
}

static bool follow_visitors_command(App *app)
{
    Slice rest = visitors_command();
    const Slice word = slice_take_word(&rest);
    if (slice_is(word, CHALLENGE_PACK))
        play_new_game(app, library_built_in(CHALLENGE_PACK), 1);
    else if (slice_is(word, "together"))
        play_together(app, line_of(slice_trim(rest)).text, 1);
    else if (slice_is(word, "versus") || slice_is(word, "watch"))
        open_meeting(app, slice_is(word, "versus"), line_of(rest).text);
    else
        return false;
    return true;
}

static int open_editor(App *app, const Options *options)
{
    PackFile pack;
    FileError failure;
    if (!pack_file_open(&pack, options->edit,
                        options->operand_count > 0 ? options->operands[0] : NULL,
                        app_read_options(app), &failure)) {
        file_error_print(&failure);
        pack_file_close(&pack);
        return EXIT_FAILURE;
    }
    profile_warn(app->profile, &failure);
    editor_open(app, pack);
    return EXIT_SUCCESS;
}

static int open_replay(App *app, const Options *options, Bytes text)
{
    Recording recording;
    Error error;
    if (!recording_read(&recording, text, &error)) {
        error_print(&error, levels_source(options));
        return EXIT_FAILURE;
    }
    int chapter = recording.chapter_count - 1;
    while (chapter > 0 && recording.chapters[chapter].player.level_index >= options->level)
        chapter--;
    replay_open(app, recording, chapter, options->command == COMMAND_DEMO);
    return EXIT_SUCCESS;
}

/* With a recording and no level named, the race is on the recording's own level. */
static int open_race(App *app, const Options *options)
{
    const char *rival = options->rival;
    RaceChoice choice = {options->level, app_difficulty(app), .name = rival[0] ? rival : NULL};
    struct stat file;
    const bool is_file = strchr(rival, '/') || (stat(rival, &file) == 0 && S_ISREG(file.st_mode));
    Bytes recording = {0};
    LevelSet set;
    Player first;
    Error error;
    bool valid = !is_file || file_read(rival, RECORDING_MOST_MEBIBYTES, &recording, &error);
    int status = EXIT_SUCCESS;
    choice.recording = bytes_slice(recording);
    if (valid && is_file && options->operand_count == 0 && !options->level_given) {
        valid = race_levels_of(choice.recording, &set, &first, &error);
        choice.level = valid ? first.level_index + 1 : 0;
        choice.difficulty =
            valid && !options->difficulty_given ? first.difficulty : choice.difficulty;
    } else if (valid) {
        status = open_levels(options, app_read_options(app), &set);
    }
    home_open(app);
    if (status == EXIT_SUCCESS && (!valid || !race_open(app, set, choice, &error))) {
        error_print(&error, rival[0] ? rival : levels_source(options));
        status = EXIT_FAILURE;
    }
    free(recording.data);
    return status;
}

static int open_publishing(App *app, const Options *options)
{
    LevelSet set;
    Error error;
    home_open(app);
    if (library_open(&set, options->publish, app_read_options(app), &error) &&
        publishing_open(app, set, set.name, &error))
        return EXIT_SUCCESS;
    error_print(&error, options->publish);
    return EXIT_FAILURE;
}

static int refuse_to_share(const Options *options)
{
    Error error;
    error_at(&error, 0, "this cannot be played together");
    error_print(&error, levels_source(options));
    return EXIT_USAGE;
}

static int open_shared_game(App *app, const Options *options, LevelSet set)
{
    return play_set_together(app, set, options->level, options->together, options->players)
               ? EXIT_SUCCESS
               : refuse_to_share(options);
}

static int open_first_screen(App *app, const Options *options)
{
    if (options->command == COMMAND_EDIT)
        return open_editor(app, options);
    if (options->kiosk && follow_visitors_command(app))
        return EXIT_SUCCESS;
    if (options->rival || options->publish)
        return options->rival ? open_race(app, options) : open_publishing(app, options);
    if (options->room || options->watched) {
        open_meeting(app, options->room, options->room ? options->room : options->watched);
        return EXIT_SUCCESS;
    }
    const bool shared = options->together || options->players > 1;
    if (options->operand_count == 0 && options->command == COMMAND_PLAY && !options->level_given) {
        if (shared)
            play_together(app, options->together, options->players);
        else
            home_open(app);
        return EXIT_SUCCESS;
    }
    LevelSet set;
    Bytes recording = {0};
    ReadOptions reading = app_read_options(app);
    reading.recording = &recording;
    const int status = open_levels(options, reading, &set);
    if (recording.data && shared) {
        free(recording.data);
        return refuse_to_share(options);
    }
    if (recording.data)
        return open_replay(app, options, recording);
    if (status != EXIT_SUCCESS)
        return status;
    for (int i = 0; i < set.warning_count; i++) {
        FileError warning = {.error = set.warnings[i]};
        path_format(&warning.file, "%s", levels_source(options));
        profile_warn(app->profile, &warning);
    }
    if (shared)
        return open_shared_game(app, options, set);
    (options->command == COMMAND_DEMO ? demo_open : play_new_game)(app, set, options->level);
    return EXIT_SUCCESS;
}

static int play_in_terminal(App *app, const Options *options)
{
    const TerminalSetup setup = {
        .utf8 = options->utf8 && !options->ascii,
        .stdin_taken = (options->operand_count > 0 && strcmp(options->operands[0], "-") == 0) ||
                       (options->edit && strcmp(options->edit, "-") == 0),
        .confined = options->kiosk,
        .most_fps = options->fps,
        .stated_lag = MILLIS(options->lag),
    };
    Error error;
    signals_set_idle_limit((unsigned)app->setup.idle_seconds); /* the first write can block too */
    if (!terminal_open(&app->terminal, setup, &error)) {
        error_print(&error, "breakout");
        return EXIT_FAILURE;
    }
    const bool idled = app_loop(app);
    /* Store first, because giving up on a terminal that has gone can take a while. */
    app_pop_all(app);
    autosave_settle(app->profile);
    if (app->setup.copy)
        profile_warn(app->profile, &app->setup.copy->failure);
    terminal_close(&app->terminal);
    if (app->farewell.data)
        fputs(app->farewell.data, stdout);
    if (options->kiosk && options->club && !app->visit->key.text[0])
        puts("You came with no SSH key, so you were a guest. To keep your name and games,\n"
             "run 'ssh-keygen' on your own machine, accept its suggestions, and come back.");
    if (idled)
        printf("Nothing was pressed for %d seconds. Goodbye.\n", options->idle);
    for (int i = 0; i < app->profile->warning_count; i++)
        file_error_print(&app->profile->warnings[i]);
    return EXIT_SUCCESS;
}

typedef struct PrintingCommand {
    const char *name;
    int (*run)(const Options *options);
} PrintingCommand;

static const PrintingCommand PRINTING_COMMANDS[] = {
    {"scores", command_scores}, {"records", command_records}, {"today", command_today}};

/* As in "ssh play@host scores", which needs neither a terminal nor a seat. */
static int print_for_visitor(const Options *options, const PrintingCommand *command)
{
    Visit visit;
    FileError failure;
    if (!visit_look_in(&visit, (VisitSetup){options->club, .kiosk = true}, &failure)) {
        file_error_print(&failure);
        return EXIT_FAILURE;
    }
    visit_end(&visit);
    return command->run(options);
}

int command_play(const Options *options)
{
    const int printing = FIND_NAMED(PRINTING_COMMANDS, slice_trim(visitors_command()));
    if (options->kiosk && printing >= 0)
        return print_for_visitor(options, &PRINTING_COMMANDS[printing]);
    RecordingCopy copy;
    if (options->record && !recording_copy_open(&copy, options->record)) {
        file_error_print(&copy.failure);
        return EXIT_FAILURE;
    }
    const AppSetup setup = {
        .copy = options->record ? &copy : NULL,
        .seed = options->seed,
        .difficulty_given = options->difficulty_given,
        .difficulty = options->difficulty,
        .reading = read_options_of(options),
        .ascii = options->ascii,
        .look_given = options->look_given,
        .look = options->look,
        .idle_seconds = options->idle,
    };
    Visit visit;
    FileError failure;
    const VisitSetup visitor = {options->club,
                                options->score_file,
                                options->name,
                                options->kiosk,
                                {options->seats, options->key_seats}};
    if (!visit_begin(&visit, visitor, &failure)) {
        file_error_print(&failure);
        if (options->record)
            recording_copy_close(&copy);
        return EXIT_FAILURE;
    }
    autosave_settle(visit.profile);
    App *app = app_create(setup, &visit);
    int status = open_first_screen(app, options);
    if (status == EXIT_SUCCESS)
        status = play_in_terminal(app, options);
    const int fatal_signal = app->terminal.fatal_signal;
    app_destroy(app);
    visit_end(&visit);
    if (options->record)
        recording_copy_close(&copy);
    if (fatal_signal)
        signals_die_of(fatal_signal);
    return status;
}
