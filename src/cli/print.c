/* The commands that print, and need no terminal. */
#include "cli/commands.h"
#include "club/visit.h"
#include "levels/library.h"
#include "run/recording/playback.h"
#include "run/recording/verify.h"
#include "run/simulation.h"
#include "store/scores.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_printable(const char *text)
{
    Path copy;
    text_copy_printable(copy.text, sizeof copy.text, slice_of(text));
    fputs(copy.text, stdout);
}

static void print_warnings(const LevelSet *set, const char *source)
{
    for (int i = 0; i < set->warning_count; i++) {
        Error warning;
        error_at(&warning, set->warnings[i].line, "warning: %s", set->warnings[i].cause);
        error_print(&warning, source);
    }
}

static void warn_of_goalless_levels(const LevelSet *set, const char *source)
{
    enum { MOST_WARNINGS = 10 };
    for (int i = 0, left = min_int(set->goalless_count, MOST_WARNINGS); left > 0; i++) {
        Level level = level_set_level(set, i);
        if (!level_has_goal(&level)) {
            Lines lines = set->starts[i].lines;
            lines_next_meaningful(&lines, &(Slice){0});
            Error warning;
            error_at(&warning, lines.number, "warning: level %d has nothing to break", i + 1);
            error_print(&warning, source);
            left--;
        }
        level_destroy(&level);
    }
}

/* Takes the text over. */
static bool check_recording(const char *source, Bytes text, Error *error)
{
    Playback playback = {0};
    if (!recording_read(&playback.recording, text, error))
        return false;
    const Recording *recording = &playback.recording;
    bool valid = recording_is_genuine(recording, error);
    if (valid) {
        playback_begin(&playback, 0);
        valid = playback_finish(&playback);
        *error = playback.error;
    }
    if (valid) {
        print_printable(source);
        printf(": recording, %d levels, %" PRId64 " points", recording->chapter_count,
               playback.run.game->player.score);
        if (recording->heading.script[0])
            printf(", played by the script '%s'", recording->heading.script);
        putchar('\n');
    }
    playback_destroy(&playback);
    return valid;
}

static bool check_file(const char *source, ReadOptions reading, Error *error)
{
    LevelSet set;
    Bytes recording = {0};
    reading.recording = &recording;
    if (!library_open(&set, source, reading, error))
        return recording.data && check_recording(source, recording, error);
    print_warnings(&set, source);
    warn_of_goalless_levels(&set, source);
    print_printable(source);
    printf(": %s, %d levels, %" PRId64 " bricks\n", set.format->name, set.level_count,
           set.brick_count);
    level_set_destroy(&set);
    return true;
}

int command_check(const Options *options)
{
    int status = EXIT_SUCCESS;
    for (int i = 0; i < options->operand_count; i++) {
        Error error;
        if (!check_file(options->operands[i], read_options_of(options), &error)) {
            error_print(&error, options->operands[i]);
            status = EXIT_FAILURE;
        }
    }
    return status;
}

int command_list(const Options *options)
{
    Library library = library_scan();
    for (int i = 0; i < library.count; i++) {
        const LibraryEntry *pack = &library.packs[i];
        const char *place = pack->path ? pack->path : "built in";
        LevelSet set;
        Error error;
        if (!library_open_entry(&set, pack, (ReadOptions){0}, &error)) {
            error_print(&error, place);
            continue;
        }
        printf("%s\t%s\t%d\t", pack->name, set.format->name, set.level_count);
        print_printable(place);
        putchar('\n');
        level_set_destroy(&set);
    }
    library_destroy(&library);
    return list_published(options);
}

static void print_table(const Scores *scores, Scores table)
{
    puts(scores_describe(scores, &table.list->category).text);
    for (int rank = 0; rank < table.count; rank++) {
        const Score *score = &table.list[rank];
        printf("%4d  %9" PRId64 "  level %-3d  %s  %s\n", rank + 1, score->points, score->level,
               score->date, score->name);
    }
}

int command_scores(const Options *options)
{
    Visit visit;
    visit_look_in(&visit, (VisitSetup){options->club, .score_file = options->score_file},
                  &(FileError){0});
    if (options->club && !visit.joined)
        file_error_print(&visit.club_failure);
    Scores scores = scores_load(visit.profile, false);
    const bool read = !scores.unreadable;
    if (visit.profile->warning_count > 0)
        file_error_print(visit.profile->warnings);
    visit_end(&visit);
    for (int first = 0; first < scores.count;) {
        const Scores table = scores_table_at(&scores, first);
        fputs(first > 0 ? "\n" : "", stdout);
        print_table(&scores, table);
        first += table.count;
    }
    if (read && scores.count == 0)
        puts("No scores yet.");
    scores_destroy(&scores);
    return read ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void print_outcome(int level_index, Outcome outcome)
{
    printf("%d\t%s\t%.1f\t%d\t%.1f\t%" PRId64 "\n", level_index + 1, outcome.cleared ? "yes" : "no",
           (double)outcome.ticks / (double)TICKS_PER_SECOND, outcome.lives_lost,
           (double)outcome.longest_lull / (double)TICKS_PER_SECOND, outcome.score);
}

static void simulate_each_level(const Options *options, LevelSet set)
{
    set.seed = run_seed(&set, options->seed);
    Climb climb = {0};
    for (int index = options->level - 1; index < max_int(set.level_count, options->level);
         index++) {
        Player player = run_first_player(&set, player_new(set.seed, options->difficulty, index));
        if (climb.tier > 0)
            player.climb = climb;
        player.lap = index / set.level_count;
        Level level = level_set_level_for(&set, &player);
        const Outcome outcome = simulate(&level, player);
        climb = outcome.climb;
        print_outcome(index, outcome);
        level_destroy(&level);
    }
    level_set_destroy(&set);
}

static void simulate_one_game(const Options *options, LevelSet set, RecordingCopy *copy)
{
    Bot bot = {.script = options->script_given ? (ScriptKind)options->script : SCRIPT_AUTOPILOT};
    Run run = {.source = bot_source(&bot), .copy = copy};
    run_begin(&run, set, player_new(options->seed, options->difficulty, options->level - 1));
    for (;;) {
        const Outcome outcome = simulate_level(&run, &bot);
        print_outcome(run.game->player.level_index, outcome);
        if (!outcome.cleared || run_is_over(&run) || !run.recorder.on ||
            run.recorder.levels == RECORDING_MOST_LEVELS)
            break;
        run_next_level(&run);
    }
    run.played = true; /* even a game with nothing to break is recorded */
    run_end(&run);
}

int command_simulate(const Options *options)
{
    LevelSet set;
    const int status = open_levels(options, read_options_of(options), &set);
    if (status != EXIT_SUCCESS)
        return status;
    print_warnings(&set, levels_source(options));
    RecordingCopy copy = {0};
    if (options->record && !recording_copy_open(&copy, options->record)) {
        level_set_destroy(&set);
    } else {
        puts("level\tcleared\tseconds\tlives_lost\tlongest_lull\tscore");
        /* A challenge's twist is in the rules of its game, and not in its levels. */
        if (options->script_given || set.format == &CHALLENGE_FORMAT)
            simulate_one_game(options, set, options->record ? &copy : NULL);
        else
            simulate_each_level(options, set);
        if (options->record)
            recording_copy_close(&copy);
    }
    if (!file_error_found(&copy.failure))
        return EXIT_SUCCESS;
    file_error_print(&copy.failure);
    return EXIT_FAILURE;
}
