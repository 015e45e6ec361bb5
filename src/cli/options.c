#include "cli/options.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/text.h"
#include "bots/script.h"
#include "club/club.h"
#include "levels/decoding.h"
#include "store/settings.h"

#include <getopt.h>
#include <limits.h>
#include <string.h>
#include <time.h>

enum { KIOSK_IDLE_SECONDS = 300 };

static bool read_seed(Options *options, const char *value)
{
    return slice_to_number(slice_of(value), UINT64_MAX, &options->seed);
}

static bool read_difficulty(Options *options, const char *value)
{
    const int found = FIND_NAMED(DIFFICULTIES, slice_of(value));
    options->difficulty = (Difficulty)max_int(found, 0);
    return found >= 0;
}

static bool read_script(Options *options, const char *value)
{
    options->script = FIND_NAMED(SCRIPT_NAMES, slice_of(value));
    return options->script >= 0;
}

static bool read_look(Options *options, const char *value)
{
    options->look = setting_choice_named(SETTING_LOOK, slice_of(value));
    return options->look >= 0;
}

static bool read_name(Options *options, const char *value)
{
    options->name = value;
    return slice_trim(slice_of(value)).length > 0;
}

static bool read_encoding(Options *options, const char *value)
{
    options->encoding = value;
    return encoding_is_known(value);
}

/* An option sets members of Options, or chooses the command, or both. */
typedef struct Option {
    const char *name;
    const char *help;
    const char *argument;
    const char *expected; /* for the message about a wrong argument */
    bool optional;        /* the argument may be left out */
    CommandName command;
    const char *heading; /* in the help, for the group of options that this one begins */

    /* Members, as given by AT(). Each is 0 if the option has no such member. */
    size_t flag;   /* a bool, which says that the option was given */
    size_t number; /* an int, from `least` to `most` */
    size_t text;   /* a string, of at most `most` bytes unless that is 0 */
    int least, most;
    bool (*read)(Options *options, const char *value); /* for any other argument */
} Option;

#define AT(member) offsetof(Options, member)
_Static_assert(AT(command) == 0, "no member that an option names may be at offset 0");

static const Option OPTIONS[] = {
    {"level", "start at level N", "N", "a number from 1", .flag = AT(level_given),
     .number = AT(level), .least = 1, .most = 1000000000, .heading = "Starting a game"},
    {"difficulty", "easy, normal or hard", "NAME", "easy, normal or hard",
     .flag = AT(difficulty_given), .read = read_difficulty},
    {"seed", "seed the random numbers, to repeat a game", "N", "a whole number", .read = read_seed},
    {"name", "the name to put in the score tables", "NAME", "some text", .read = read_name},
    {"record", "also write the game's recording to FILE", "FILE", "a file's name",
     .text = AT(record)},
    {"race", "race a level against a player, a script or a file", "RIVAL", "a name",
     .optional = true, .text = AT(rival)},
    {"demo", "watch the autopilot until a key is pressed", .command = COMMAND_DEMO},

    {"look", "auto, glow, rich, or lean for a slow link", "NAME", "auto, glow, rich or lean",
     .flag = AT(look_given), .read = read_look, .heading = "The terminal and the link"},
    {"ascii", "draw with ASCII only", .flag = AT(ascii)},
    {"fps", "draw at most N frames a second", "N", "a number from 1 to 1000", .number = AT(fps),
     .least = 1, .most = 1000},
    {"lag", "the link's round trip, if tmux or mosh hides it", "MS",
     "milliseconds, from 0 to 10000", .number = AT(lag), .most = 10000},

    {"picture", "read the file as a picture, whatever it looks like", .flag = AT(picture),
     .heading = "Level files"},
    {"encoding", "the level file's encoding, such as CP437", "NAME", "a name that 'iconv -l' lists",
     .read = read_encoding},
    {"edit", "open FILE in the level editor", "FILE", "a file's name", .text = AT(edit),
     .command = COMMAND_EDIT},
    {"check", "check level FILEs or recordings for errors", .command = COMMAND_CHECK},
    {"publish", "publish the pack in FILE once you have cleared it", "FILE", "a file's name",
     .text = AT(publish), .command = COMMAND_PUBLISH},
    {"withdraw", "remove a published pack from the club", "NAME", "a pack's name",
     .text = AT(withdraw), .command = COMMAND_WITHDRAW},

    {"club", "meet others in the shared folder DIR", "DIR", "a folder's name", .text = AT(club),
     .heading = "Playing with others"},
    {"together", "share one field with others in ROOM, or in any", "ROOM",
     "a name of up to 32 bytes", .optional = true, .text = AT(together),
     .most = ROOM_NAME_SIZE - 1},
    {"players", "with 2, two people play at this terminal", "N", "1 or 2", .number = AT(players),
     .least = 1, .most = 2},
    {"versus", "play against others in ROOM, or in any", "ROOM", "a name of up to 32 bytes",
     .optional = true, .text = AT(room), .most = ROOM_NAME_SIZE - 1},
    {"watch", "watch NAME play, or choose someone", "NAME", "a name of up to 32 bytes",
     .optional = true, .text = AT(watched), .most = PLAYER_NAME_SIZE - 1},
    {"score-file", "keep scores in FILE, which others may share", "FILE", "a file's name",
     .text = AT(score_file)},

    {"kiosk", "run for an SSH visitor, who can only play", .flag = AT(kiosk),
     .heading = "Hosting a club"},
    {"seats", "turn the player away if N others are in the club", "N", "a number from 1 to 4096",
     .number = AT(seats), .least = 1, .most = MOST_ENTRIES_LISTED},
    {"key-seats", "let one SSH key hold at most N seats (usually 3)", "N",
     "a number from 1 to 4096", .number = AT(key_seats), .least = 1, .most = MOST_ENTRIES_LISTED},
    {"idle", "exit after SECONDS without a key (in a kiosk, 300)", "SECONDS",
     "a number from 1 to 86400", .number = AT(idle), .least = 1, .most = 86400},
    {"report", "with --club: print who is here, and what is wrong", .command = COMMAND_REPORT},
    {"bar", "with --club: bar the SSH key that owns NAME", "NAME", "a name of up to 32 bytes",
     .text = AT(barred), .most = PLAYER_NAME_SIZE - 1, .command = COMMAND_BAR},

    {"list", "print the packs that can be played by name", .command = COMMAND_LIST,
     .heading = "Printing"},
    {"scores", "print the score tables", .command = COMMAND_SCORES},
    {"records", "print each player's best time on each level", .command = COMMAND_RECORDS},
    {"simulate", "have the autopilot play every level, and print a table",
     .command = COMMAND_SIMULATE},
    {"script", "with --simulate: play one real game with this script", "NAME",
     "follower, amateur or autopilot", .flag = AT(script_given), .read = read_script},
    {"help", "print this help", .command = COMMAND_HELP},
    {"version", "print the version", .command = COMMAND_VERSION},
};

/* Scripts may use these, which were abbreviations until later options made them ambiguous. */
static const char *const SHORT_FORMS[][2] = {
    {"c", "check"},      {"e", "edit"},      {"se", "seed"},      {"v", "version"},
    {"ve", "version"},   {"ver", "version"}, {"vers", "version"}, {"p", "picture"},
    {"r", "record"},     {"re", "record"},   {"rec", "record"},   {"reco", "record"},
    {"recor", "record"}, {"w", "watch"},     {"k", "kiosk"},
};

void options_print_help(void)
{
    puts("Usage: breakout [OPTION]... [LEVELS]\n"
         "  or:  breakout --check FILE...\n"
         "Break bricks in the terminal. LEVELS is a pack's name, such as 'classic',\n"
         "a file, or - for standard input: a pack, an LBreakout set or any text.\n"
         "A recording is played back. Without LEVELS, the home screen opens.");
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        const Option *option = &OPTIONS[i];
        if (option->heading)
            printf("\n%s:\n", option->heading);
        int used = printf("  --%s", option->name);
        if (option->argument)
            used += printf(option->optional ? "[=%s]" : "=%s", option->argument);
        printf("%*s%s\n", 22 - used, "", option->help);
    }
    puts("\nArrows, a/d, h/l or the mouse move; Space serves; p pauses; ? helps; q quits.\n"
         "See 'man breakout' for the rest.");
}

static void *member_at(Options *options, size_t offset)
{
    return (char *)options + offset;
}

static bool set_members(Options *options, const Option *option, const char *value)
{
    if (option->flag)
        *(bool *)member_at(options, option->flag) = true;
    if (option->number)
        return slice_to_int(slice_of(value), option->least, option->most,
                            member_at(options, option->number));
    if (option->text) {
        *(const char **)member_at(options, option->text) = value;
        return (value[0] || option->optional) &&
               (option->most == 0 || strlen(value) <= (size_t)option->most);
    }
    return !option->read || option->read(options, value);
}

static const char *option_for(CommandName command)
{
    int index = 0;
    while (OPTIONS[index].command != command)
        index++;
    return OPTIONS[index].name;
}

static bool refuse_pair(const char *one, const char *other, Error *error)
{
    return error_at(error, 0, "--%s cannot be used with --%s", one, other);
}

static bool apply(Options *options, const Option *option, Error *error)
{
    if (!set_members(options, option, optarg ? optarg : ""))
        return error_at(error, 0, "--%s takes %s, not '%s'", option->name, option->expected,
                        optarg);
    if (option->command == COMMAND_PLAY || options->command >= COMMAND_HELP)
        return true;
    if (options->command != COMMAND_PLAY && option->command != options->command &&
        option->command < COMMAND_HELP)
        return refuse_pair(option->name, option_for(options->command), error);
    options->command = option->command;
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
    return true;
}

/* At most one of these can be chosen. */
static bool check_ways_to_play(const Options *options, Error *error)
{
    const struct {
        bool given;
        const char *name;
    } ways[] = {
        {options->command != COMMAND_PLAY, option_for(options->command)},
        {options->room != NULL, "versus"},
        {options->watched != NULL, "watch"},
        {options->rival != NULL, "race"},
        {options->together || options->players > 1, options->together ? "together" : "players"},
    };
    const char *chosen = NULL;
    for (int i = 0; i < COUNT_OF(ways); i++) {
        if (ways[i].given && chosen)
            return refuse_pair(ways[i].name, chosen, error);
        chosen = ways[i].given ? ways[i].name : chosen;
    }
    if ((options->room || options->watched) && options->operand_count > 0)
        return error_at(error, 0, "--%s takes no LEVELS; did you mean --%s=%s?", chosen, chosen,
                        options->operands[0]);
    return true;
}

/* Whether the options and the operands go together. */
static bool check_options(Options *options, Error *error)
{
    if (options->command >= COMMAND_HELP)
        return true;
    if (options->kiosk && options->command > COMMAND_DEMO)
        return refuse_pair("kiosk", option_for(options->command), error);
    if ((options->command == COMMAND_REPORT || options->command == COMMAND_BAR) && !options->club)
        return error_at(error, 0, "--%s needs --club", option_for(options->command));
    if (options->script_given && options->command != COMMAND_SIMULATE)
        return error_at(error, 0, "--script needs --simulate");
    if (options->record && options->command > COMMAND_DEMO && !options->script_given)
        return options->command == COMMAND_SIMULATE
                   ? error_at(error, 0, "--record with --simulate needs --script")
                   : refuse_pair("record", option_for(options->command), error);
    if (!check_ways_to_play(options, error))
        return false;
    if (options->kiosk && options->idle == 0)
        options->idle = KIOSK_IDLE_SECONDS;
    if (options->command == COMMAND_CHECK)
        return options->operand_count > 0 || error_at(error, 0, "--check needs a file");
    const int most = options->command <= COMMAND_EDIT || options->command == COMMAND_SIMULATE;
    if (options->operand_count > most)
        return error_at(error, 0, "unexpected argument '%s'", options->operands[most]);
    return true;
}

bool options_parse(Options *options, int argc, char **argv)
{
    *options = (Options){
        .level = 1,
        .players = 1,
        .seed = (uint64_t)time(NULL) << 20 ^ (uint64_t)clock_now(),
        .difficulty = NORMAL,
    };
    Error error = {0};
    if (read_options(options, argc, argv, &error) && check_options(options, &error))
        return true;
    if (error.cause[0]) /* otherwise getopt has printed the error */
        error_print(&error, "breakout");
    fputs("Try 'breakout --help'.\n", stderr);
    return false;
}
