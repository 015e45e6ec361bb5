/* Whole games in which each write in turn fails, or is the last thing that the process does. */
#include "../club/racer.h"
#include "game/ascent/ascent.h"
#include "levels/library.h"
#include "run/autosave.h"
#include "store/ascents.h"
#include "store/kept_recordings.h"
#include "store/progress.h"
#include "store/results.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <errno.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum Fault {
    KILL_BEFORE,
    KILL_HALFWAY,
    FAIL_ONCE,
    LOSE_LAST_BYTE,
    FAIL_UNTIL_LEAVING,
    FAIL_FOR_GOOD,
    FAULT_COUNT,
    NO_FAULT,
} Fault;

static Fault fault = NO_FAULT;
static int writes_to_go; /* before the fault */
static bool testing;

/* Counts one write, and returns whether the fault strikes it. */
static bool strikes(void)
{
    if (fault == NO_FAULT || writes_to_go-- > 0)
        return false;
    errno = ENOSPC;
    return writes_to_go == -1 || fault >= FAIL_UNTIL_LEAVING;
}

static int fail_or_die(void)
{
    if (fault <= KILL_HALFWAY)
        raise(SIGKILL);
    return -1;
}

static size_t part_written(size_t length)
{
    return fault == LOSE_LAST_BYTE ? length - 1 : fault == KILL_BEFORE ? 0 : length / 2;
}

/* The linker sends the game's calls here. NOLINTBEGIN(*-identifier*,cert-dcl*) */
ssize_t __real_write(int file, const void *bytes, size_t length);
ssize_t __real_pwrite(int file, const void *bytes, size_t length, off_t offset);
int __real_fsync(int file);
int __real_rename(const char *from, const char *to);
int __real_unlink(const char *path);
int __real_mkstemp(char *pattern);
__typeof__(write) __wrap_write;
__typeof__(pwrite) __wrap_pwrite;
__typeof__(fsync) __wrap_fsync;
__typeof__(rename) __wrap_rename;
__typeof__(unlink) __wrap_unlink;
__typeof__(mkstemp) __wrap_mkstemp;

ssize_t __wrap_write(int file, const void *bytes, size_t length)
{
    if (!strikes())
        return __real_write(file, bytes, length);
    const ssize_t written = __real_write(file, bytes, writes_to_go < -1 ? 0 : part_written(length));
    fail_or_die();
    return written;
}

ssize_t __wrap_pwrite(int file, const void *bytes, size_t length, off_t offset)
{
    if (!strikes())
        return __real_pwrite(file, bytes, length, offset);
    __real_pwrite(file, bytes, part_written(length), offset);
    return fail_or_die();
}

/* A real sync changes nothing that a kill can show, and thousands of them would be slow. */
int __wrap_fsync(int file)
{
    return strikes() ? fail_or_die() : testing ? 0 : __real_fsync(file);
}

int __wrap_rename(const char *from, const char *to)
{
    return strikes() ? fail_or_die() : __real_rename(from, to);
}

int __wrap_unlink(const char *path)
{
    return strikes() ? fail_or_die() : __real_unlink(path);
}

int __wrap_mkstemp(char *pattern)
{
    return strikes() ? fail_or_die() : __real_mkstemp(pattern);
}
/* NOLINTEND(*-identifier*,cert-dcl*) */

/* This wins the pack, and loses the ascent on its first floor. */
static Input serve_and_flee(void *context, Run *run)
{
    (void)context;
    return (Input){.serve = true, .steer = run->game->phase == PHASE_PLAYING ? -FULL_STEER : 0};
}

static const struct {
    const char *levels;
    int results, ascents, level_reached;
} GAMES[] = {{"p.pack", 2, 0, 2}, {"ascent", 1, 1, 1}};

static bool begin_or_continue(Autosave *autosave, Run *run, Profile *profile, const char *levels)
{
    SaveList saves = saved_games_list(profile);
    const Results results = results_load(profile);
    LevelSet set;
    bool playing =
        saves.count > 0 && autosave_continue(autosave, run, profile, saves.games[0].file);
    if (!playing && results.count == 0 &&
        library_open(&set, levels, (ReadOptions){0}, &(Error){0})) {
        run_begin(run, set, player_new(1, HARD, 0));
        *autosave = autosave_begin(run, profile);
        playing = true;
    }
    free(results.list);
    save_list_destroy(&saves);
    return playing;
}

/* All that the program stores from its start to its exit. A new game begins only if none has. */
static void visit(const char *levels)
{
    Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG, .name = "Ann"});
    autosave_settle(profile);
    Run run = {.source.take_input = serve_and_flee};
    Autosave autosave;
    if (begin_or_continue(&autosave, &run, profile, levels)) {
        while (!(run_level_is_done(&run) && run_is_over(&run))) {
            if (run_level_is_done(&run)) {
                run_next_level(&run);
                autosave_reach_level(&autosave);
            }
            run_tick(&run);
            autosave_tick(&autosave);
        }
        autosave_store(&autosave);
        autosave_end(&autosave);
    }
    run_end(&run);
    if (fault == FAIL_UNTIL_LEAVING)
        fault = NO_FAULT;
    autosave_settle(profile);
    profile_close(profile);
}

/* Returns false if the game has fewer writes than that. */
static bool visit_with_fault(const char *levels, Fault planned, int write)
{
    if (fork() == 0) {
        fault = planned;
        writes_to_go = write;
        visit(levels);
        _exit(writes_to_go < 0);
    }
    int status = 0;
    wait(&status);
    ck_assert(WIFEXITED(status) || WTERMSIG(status) == SIGKILL);
    return status != 0;
}

static int count_files(const char *pattern)
{
    glob_t found;
    const int count = glob(pattern, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static void assert_all_counted_once(int game, int write)
{
    Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG});
    Scores scores = scores_load(profile, false);
    const Results results = results_load(profile);
    Path saves;
    path_format(&saves, "%d/breakout/saves/*", write);
#define ASSERT_COUNT(count, expected)                                                              \
    ck_assert_msg((count) == (expected), "after write %d, " #count " is %d", write, (count))
    ASSERT_COUNT(scores.count, 1);
    ASSERT_COUNT(recording_is_kept(profile, scores.list), 1);
    ASSERT_COUNT(results.count, GAMES[game].results);
    ASSERT_COUNT(profile_ascents(profile).entries, GAMES[game].ascents);
    ASSERT_COUNT(profile_level_reached(profile, "p"), GAMES[game].level_reached);
    ASSERT_COUNT(count_files(saves.text), 0);
    free(results.list);
    scores_destroy(&scores);
    profile_close(profile);
}

TEST_EACH(nothing_is_lost_or_counted_twice_whichever_write_goes_wrong, FAULT_COUNT *COUNT_OF(GAMES))
{
    const Fault planned = (Fault)(_i % FAULT_COUNT);
    const int game = _i / FAULT_COUNT;
    put_file("p.pack", "breakout pack 1\nlevel: A\nat 0 17 78: red, points 100\n"
                       "level: B\nat 0 17 78: red, points 100\n");
    testing = true;
    int write = 0;
    for (bool struck = true; struck; write++) {
        Path state;
        path_format(&state, "%s/%d", getenv("HOME"), write);
        setenv("XDG_STATE_HOME", state.text, 1);
        struck = visit_with_fault(GAMES[game].levels, planned, write);
        /* Otherwise all must be stored by the time that the first process has left. */
        if (planned <= KILL_HALFWAY || planned == FAIL_FOR_GOOD)
            visit(GAMES[game].levels);
        assert_all_counted_once(game, write);
    }
    ck_assert_int_gt(write, 40);
}
END_TEST

/* Returns whether the fault struck. */
static bool set_time_with_fault(Venue *venue, Fault planned, int write)
{
    if (fork() == 0) {
        fault = planned;
        writes_to_go = write;
        const bool entered = set_time(venue, "ann", 0);
        _exit(writes_to_go < 0 ? 1 + entered : 0);
    }
    int status = 0;
    wait(&status);
    const Entries times = venue_times(venue);
    Pace pace;
    ck_assert_int_eq(times.count, 2);
    for (int i = 0; i < times.count; i++)
        ck_assert(time_load(&venue->club, &venue->track, &venue->start, times.list[i], &pace,
                            &(Error){0}));
    ck_assert(track_find(&venue->club, venue->track.id, &(Track){0}));
    if (status == 0 || WEXITSTATUS(status) == 2)
        ck_assert_uint_eq(times.list[0].id, venue_player(venue, "ann"));
    free(times.list);
    return status != 0;
}

TEST_EACH(a_table_keeps_the_old_time_or_the_new_whichever_write_goes_wrong, FAULT_COUNT)
{
    Venue *venue = venue_open(TWO_LEVELS);
    testing = true;
    int write = 0;
    do {
        shell("rm -rf club/tables-1");
        ck_assert(set_time(venue, "ann", 20) && set_time(venue, "bob", 10));
    } while (set_time_with_fault(venue, (Fault)_i, write++));
    ck_assert_int_gt(write, 5);
}
END_TEST
