/* How levels play for the scripts, and what large files cost to open. */
#include "bench.h"
#include "levels/library.h"
#include "run/run.h"
#include "run/simulation.h"
#include "support/sandbox.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SEEDS = 200, MOST_LEVELS = 30 };

static Outcome outcome_of(const LevelSet *set, int level_index, int seed)
{
    Level level = level_set_level(set, level_index);
    const Outcome outcome =
        simulate(&level, run_first_player(set, player_new((uint64_t)seed, NORMAL, level_index)));
    level_destroy(&level);
    return outcome;
}

static void bench_pace(const char *source)
{
    LevelSet set = opened(source);
    int64_t medians[SEEDS];
    int64_t totals[SEEDS] = {0};
    Outcome worst = {.cleared = true};
    for (int seed = 0; seed < SEEDS; seed++) {
        int64_t seconds[MOST_LEVELS];
        for (int level_index = 0; level_index < set.level_count; level_index++) {
            const Outcome outcome = outcome_of(&set, level_index, seed);
            totals[seed] += seconds[level_index] = outcome.ticks / TICKS_PER_SECOND;
            worst.cleared &= outcome.cleared;
            worst.ticks = max_int(worst.ticks, outcome.ticks);
            worst.longest_lull = max_int(worst.longest_lull, outcome.longest_lull);
        }
        medians[seed] = percentile(seconds, set.level_count, 50);
    }
    printf("%s, %d bricks, %d seeds: %s cleared, in %d s at the median; median level %d to %d s, "
           "slowest %d s, longest lull %d s\n",
           source, (int)set.brick_count, SEEDS, worst.cleared ? "all" : "NOT all",
           (int)percentile(totals, SEEDS, 50), (int)percentile(medians, SEEDS, 0),
           (int)percentile(medians, SEEDS, 100), worst.ticks / TICKS_PER_SECOND,
           (worst.longest_lull + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    level_set_destroy(&set);
}

static void bench_installed_sets(void)
{
    Library library = library_scan();
    const Micros start = clock_now();
    int levels = 0;
    int cleared = 0;
    int lives_lost = 0;
    int slowest = SECONDS(400);
    for (int i = 0; i < library.count; i++) {
        LevelSet set = opened(library.packs[i].name);
        for (int level_index = 0; set.format == &LBREAKOUT_FORMAT && level_index < set.level_count;
             level_index++) {
            const Outcome outcome = outcome_of(&set, level_index, 1);
            levels++;
            lives_lost += outcome.lives_lost;
            cleared += outcome.cleared;
            if (outcome.ticks > slowest)
                printf("  slowest so far: %s %d, %d s\n", set.name, level_index + 1,
                       outcome.ticks / TICKS_PER_SECOND);
            slowest = max_int(slowest, outcome.ticks);
        }
        level_set_destroy(&set);
    }
    printf("LBreakout levels: %d of %d cleared with %d lives lost, in a run of %.0f s\n", cleared,
           levels, lives_lost, (double)(clock_now() - start) / 1e6);
    library_destroy(&library);
}

static void bench_opening(const char *format, const char *heading, const char *body)
{
    for (int megabytes = 1; megabytes <= 10; megabytes *= 10) {
        shell("body=$(%s); { %s; yes \"$body\" | head -n $((%d000000 / ${#body} * $(echo \"$body\" "
              "| wc -l))); } >large",
              body, heading, megabytes);
        const Micros start = clock_now();
        if (fork() == 0) {
            dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
            execlp("breakout", "breakout", "--check", "large", (char *)NULL);
            _exit(127);
        }
        int status = 0;
        struct rusage usage;
        wait3(&status, 0, &usage);
        printf("--check, %2d MB %s: %s in %.2f s and %.0f MB\n", megabytes, format,
               status == 0 ? "read" : "REFUSED", (double)(clock_now() - start) / 1e6,
               (double)usage.ru_maxrss / 1000);
    }
}

/* An hour of the autopilot, or less if its game ends sooner. */
static void bench_recording(const char *source)
{
    Bot bot = {.script = SCRIPT_AUTOPILOT};
    Run run = {.source = bot_source(&bot)};
    run_begin(&run, opened(source), player_new(1, EASY, 0));
    while (run.recorder.ticks < SECONDS(60 * 60) && !run_is_over(&run)) {
        if (run_level_is_done(&run))
            run_next_level(&run);
        run_tick(&run);
    }
    file_replace_with("recording", run_recording(&run), &(Error){0});
    const Micros start = clock_now();
    const int status = shell("breakout --check recording").status;
    printf("--check, %d minutes of %s in %zu kB: %s in %.2f s\n", run.recorder.ticks / SECONDS(60),
           source, run.recorder.text.length / 1000, status == 0 ? "reproduced" : "FAILED",
           (double)(clock_now() - start) / 1e6);
    run_end(&run);
}

void bench_recordings(void)
{
    bench_recording("classic");
    bench_recording("campaign");
    shell("for i in $(seq 99); do cat \"$SOURCE/COPYING\"; done | tr -s '\\n' ' ' >pages");
    bench_recording("pages");
}

void bench_levels(void)
{
    bench_opening("pack", "echo breakout pack 1",
                  "printf 'level: A\\n|rrooyyggccbbv|\\n|2.*.+.!.?.3.4|'");
    bench_opening("LBreakout set", ":",
                  "sed 1d \"$SOURCE/tests/samples/every-character.lbreakout\"");
    bench_opening("picture", ":", "cat \"$SOURCE/COPYING\"");
    bench_pace("campaign");
    shell("cat \"$SOURCE/COPYING\" \"$SOURCE/COPYING\" | tr -s '\\n' ' ' >page");
    bench_pace("page");
    bench_installed_sets();
}
