/* Whether the challenge's seven days take about as long, and are worth about as much. */
#include "levels/challenge.h"

#include "bench.h"
#include "run/simulation.h"

enum { WEEKS = 30, FIRST_MONDAY = 20458 };

typedef struct Tries {
    int64_t seconds[WEEKS], points[WEEKS];
    int finished;
} Tries;

static void play_day(Tries *tries, int week, Day day, ScriptKind script)
{
    Bot bot = {.script = script};
    Run run = {.source = bot_source(&bot)};
    LevelSet set = opened(CHALLENGE_PACK);
    set.daily = false;
    run_begin(&run, set, player_new(seed_of_date(day_date(day).text), NORMAL, 0));
    for (Outcome wall;; run_next_level(&run)) {
        wall = simulate_level(&run, &bot);
        tries->seconds[week] += wall.ticks / TICKS_PER_SECOND;
        if (!wall.cleared || run_is_over(&run))
            break;
    }
    tries->finished += run.game->phase == PHASE_CLEARED;
    tries->points[week] = run.game->player.score / 1000;
    run_end(&run);
}

void bench_challenge(void)
{
    printf("Over %d weeks: median seconds (least to most), thousands of points, and tries that "
           "cleared all walls\n",
           WEEKS);
    for (Day day = FIRST_MONDAY; day < FIRST_MONDAY + WEEK_DAYS; day++) {
        printf("%-12s", twist_of(day)->name);
        for (ScriptKind script = 0; script < SCRIPT_COUNT; script++) {
            Tries tries = {0};
            for (int week = 0; week < WEEKS; week++)
                play_day(&tries, week, day + week * WEEK_DAYS, script);
            printf("  %s %3d s (%3d to %3d) %4d k %2d", SCRIPT_NAMES[script],
                   (int)percentile(tries.seconds, WEEKS, 50),
                   (int)percentile(tries.seconds, WEEKS, 0),
                   (int)percentile(tries.seconds, WEEKS, 100),
                   (int)percentile(tries.points, WEEKS, 50), tries.finished);
        }
        putchar('\n');
    }
}
