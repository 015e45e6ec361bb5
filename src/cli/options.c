#include "cli/options.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/text.h"
#include "club/club.h"
#include "levels/decoding.h"
#include "store/settings.h"

#include <getopt.h>
#include <limits.h>
#include <string.h>
#include <time.h>

enum { KIOSK_IDLE_SECONDS = 300 };

static bool set_ascii(Options *options, const char *value)
{
    (void)value;
    options->ascii = true;
    return true;
}

static bool set_picture(Options *options, const char *value)
{
    (void)value;
    options->picture = true;
    return true;
}

static bool set_kiosk(Options *options, const char *value)
{
    (void)value;
    options->kiosk = true;
    return true;
}

static bool set_level(Options *options, const char *value)
{
    options->level_given = true;
    return slice_to_int(slice_of(value), 1, 1000000000, &options->level);
}

static bool set_seed(Options *options, const char *value)
{
    return slice_to_number(slice_of(value), UINT64_MAX, &options->seed);
}

static bool set_difficulty(Options *options, const char *value)
{
    options->difficulty_given = true;
    return difficulty_named(slice_of(value), &options->difficulty);
}

static bool set_look(Options *options, const char *value)
{
    options->look_given = true;
    options->look = setting_choice_named(SETTING_LOOK, slice_of(value));
    return options->look >= 0;
}

static bool set_fps(Options *options, const char *value)
{
    return slice_to_int(slice_of(value), 1, 1000, &options->fps);
}

static bool set_lag(Options *options, const char *value)
{
    return slice_to_int(slice_of(value), 0, 10000, &options->lag);
}

static bool set_idle(Options *options, const char *value)
{
    return slice_to_int(slice_of(value), 1, 86400, &options->idle);
}

static bool set_edit(Options *options, const char *value)
{
    options->edit = value;
    return value[0] != '\0';
}

static bool set_score_file(Options *options, const char *value)
{
    options->score_file = value;
    return value[0] != '\0';
}

static bool set_record(Options *options, const char *value)
{
    options->record = value;
    return value[0] != '\0';
}

static bool set_name(Options *options, const char *value)
{
    options->name = value;
    return slice_trim(slice_of(value)).length > 0;
}

static bool set_encoding(Options *options, const char *value)
{
    options->encoding = value;
    return encoding_is_known(value);
}

static bool set_club(Options *options, const char *value)
{
    options->club = value;
    return value[0] != '\0';
}

static bool set_room(Options *options, const char *value)
{
    options->room = value ? value : "";
    return strlen(options->room) < ROOM_NAME_SIZE;
}

static bool set_watched(Options *options, const char *value)
{
    options->watched = value ? value : "";
    return strlen(options->watched) < PLAYER_NAME_SIZE;
}

static bool set_seats(Options *options, const char *value)
{
    return slice_to_int(slice_of(value), 1, MOST_ENTRIES_LISTED, &options->seats);
}

/* An option sets a value, or chooses the command, or both. */
typedef struct Option {
    const char *name;
    const char *help;
    const char *argument;
    bool (*set)(Options *options, const char *value);
    const char *expected;
    CommandName command;
    bool optional; /* the argument is */
} Option;

static const Option OPTIONS[] = {
    {"level", "start at level N", .argument = "N", set_level, "a number from 1"},
    {"seed", "seed the game's chance, to repeat a game", .argument = "N", set_seed,
     "a whole number"},
    {"difficulty", "easy, normal or hard", .argument = "NAME", set_difficulty,
     "easy, normal or hard"},
    {"ascii", "draw with ASCII only", .set = set_ascii},
    {"look", "auto, rich, or lean for a slow link", .argument = "NAME", set_look,
     "auto, rich or lean"},
    {"fps", "draw at most N frames a second", .argument = "N", set_fps, "a number from 1 to 1000"},
    {"lag", "state the round trip, where tmux or mosh hides it", .argument = "MS", set_lag,
     "milliseconds, from 0 to 10000"},
    {"name", "the name to put in the score tables", .argument = "NAME", set_name, "some text"},
    {"picture", "take the file as a picture, whatever it looks like", .set = set_picture},
    {"encoding", "the level file's encoding, such as CP437", .argument = "NAME", set_encoding,
     "a name that 'iconv -l' lists"},
    {"record", "also write the game's recording to FILE", .argument = "FILE", set_record,
     "a file's name"},
    {"demo", "watch the autopilot until a key is pressed", .command = COMMAND_DEMO},
    {"simulate", "have the autopilot play every level, and print a table",
     .command = COMMAND_SIMULATE},
    {"edit", "open FILE in the level editor", .argument = "FILE", set_edit, "a file's name",
     .command = COMMAND_EDIT},
    {"check", "check level FILEs or recordings, and count what is in them",
     .command = COMMAND_CHECK},
    {"list", "print the packs that have a name", .command = COMMAND_LIST},
    {"scores", "print the score tables", .command = COMMAND_SCORES},
    {"score-file", "keep scores in FILE, which others may share", .argument = "FILE",
     set_score_file, "a file's name"},
    {"club", "meet others in the shared folder DIR", .argument = "DIR", set_club,
     "a folder's name"},
    {"versus", "play against others in ROOM, or in any", .argument = "ROOM", set_room,
     "a name of up to 32 bytes", .optional = true},
    {"watch", "watch NAME play, or choose someone", .argument = "NAME", set_watched,
     "a name of up to 32 bytes", .optional = true},
    {"seats", "turn the player away if N are in the club", .argument = "N", set_seats,
     "a number from 1 to 4096"},
    {"kiosk", "serve a guest, who can play and nothing else", .set = set_kiosk},
    {"idle", "end after SECONDS without a key (in a kiosk, 300)", .argument = "SECONDS", set_idle,
     "a number from 1 to 86400"},
    {"help", "print this help", .command = COMMAND_HELP},
    {"version", "print the version", .command = COMMAND_VERSION},
};

/* Scripts may use these, which were abbreviations until later options made them ambiguous. */
static const char *const SHORT_FORMS[][2] = {
    {"c", "check"},    {"e", "edit"},      {"se", "seed"},      {"v", "version"},
    {"ve", "version"}, {"ver", "version"}, {"vers", "version"},
};

void options_print_help(void)
{
    puts("Usage: breakout [OPTION]... [LEVELS]\n"
         "  or:  breakout --check FILE...\n"
         "Break bricks in the terminal. LEVELS is a pack's name, such as 'classic',\n"
         "a file, or - for standard input: a pack, an LBreakout set or any text.\n"
         "A recording is played back. Without LEVELS, the title screen opens.\n");
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        const Option *option = &OPTIONS[i];
        int used = printf("  --%s", option->name);
        if (option->argument)
            used += printf(option->optional ? "[=%s]" : "=%s", option->argument);
        printf("%*s%s\n", 22 - used, "", option->help);
    }
    puts("\nArrows, a/d, h/l or the mouse move; Space serves; p pauses; ? helps; q quits.\n"
         "See 'man breakout' for the rest.");
}

static bool apply(Options *options, const Option *option, Error *error)
{
    if (option->set && !option->set(options, optarg))
        return error_at(error, 0, "--%s takes %s, not '%s'", option->name, option->expected,
                        optarg);
    if (option->command != COMMAND_PLAY && options->command < COMMAND_HELP) {
        if (options->command != COMMAND_PLAY && option->command != options->command &&
            option->command < COMMAND_HELP)
            return error_at(error, 0, "--%s does not go with the option before it", option->name);
        options->command = option->command;
    }
    return true;
}

static bool read_options(Options *options, int argc, char **argv, Error *error)
{
    /* Past any character, and distinct, so that getopt finds an abbreviation ambiguous. */
    enum { FIRST_VALUE = UCHAR_MAX + 1 };
    struct option longs[COUNT_OF(OPTIONS) + COUNT_OF(SHORT_FORMS) + 1] = {{0}};
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        const int takes = OPTIONS[i].optional ? optional_argument : required_argument;
        longs[i] = (struct option){OPTIONS[i].name, OPTIONS[i].argument ? takes : no_argument, NULL,
                                   FIRST_VALUE + i};
    }
    for (int i = 0; i < COUNT_OF(SHORT_FORMS); i++) {
        longs[COUNT_OF(OPTIONS) + i] = longs[FIND_NAMED(OPTIONS, slice_of(SHORT_FORMS[i][1]))];
        longs[COUNT_OF(OPTIONS) + i].name = SHORT_FORMS[i][0];
    }
    for (int value; (value = getopt_long(argc, argv, "", longs, NULL)) != -1;) {
        if (value < FIRST_VALUE || !apply(options, &OPTIONS[value - FIRST_VALUE], error))
            return false;
    }
    options->operands = argv + optind;
    options->operand_count = argc - optind;
    if (options->command >= COMMAND_HELP)
        return true;
    if (options->kiosk && options->command > COMMAND_DEMO)
        return error_at(error, 0, "--kiosk is for playing only");
    if (options->record && options->command > COMMAND_DEMO)
        return error_at(error, 0, "--record is for playing and the demo only");
    const int meetings = (options->room != NULL) + (options->watched != NULL);
    if (meetings > 0 &&
        (meetings > 1 || options->command != COMMAND_PLAY || options->operand_count > 0))
        return error_at(error, 0, "--versus and --watch go with no LEVELS and no other command");
    if (options->kiosk && options->idle == 0)
        options->idle = KIOSK_IDLE_SECONDS;
    if (options->command == COMMAND_CHECK)
        return options->operand_count > 0 || error_at(error, 0, "--check needs a file");
    const int most = options->command == COMMAND_LIST || options->command == COMMAND_SCORES ? 0 : 1;
    if (options->operand_count > most)
        return error_at(error, 0, "the argument '%s' is one too many", options->operands[most]);
    return true;
}

bool options_parse(Options *options, int argc, char **argv)
{
    *options = (Options){
        .level = 1,
        .seed = (uint64_t)time(NULL) << 20 ^ (uint64_t)clock_now(),
        .difficulty = NORMAL,
    };
    Error error = {0};
    if (read_options(options, argc, argv, &error))
        return true;
    if (error.cause[0]) /* else getopt has spoken */
        error_print(&error, "breakout");
    fputs("Try 'breakout --help'.\n", stderr);
    return false;
}
