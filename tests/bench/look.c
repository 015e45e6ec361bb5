/* What each look costs on a fast link, at 80 x 24 in xterm-256color. */
#include "bench.h"

#include "base/paths.h"

enum { SEEDS = 4 };

static const char *const LOOKS[] = {"lean", "rich"};
static const char *const LEVELS[] = {"classic", "--level=1 campaign", "--level=10 campaign",
                                     "--level=20 campaign", "--level=30 campaign"};

static void bench_first_paint(const char *look)
{
    Path command;
    path_format(&command, "exec breakout --look=%s classic", look);
    Rig *rig = start_and_await((RigSetup){0}, command.text, "serves");
    rig_pump_for(rig, MILLIS(1500));
    printf("%s: the first paint of classic takes %zu B\n", look, rig->bytes);
    rig_stop(rig);
}

static void bench_level(const char *look, const char *level)
{
    Path arguments;
    path_format(&arguments, "--look=%s %s", look, level);
    DemoFigures by_seed[SEEDS];
    measure_local_demos(arguments.text, by_seed, SEEDS);
    printf("%s: by seed", arguments.text);
    for (int i = 0; i < SEEDS; i++)
        printf(" | %.0f B/s, %.0f pictures/s, %.2f%% of a core, %.1f MB",
               by_seed[i].pictures_a_second * by_seed[i].bytes_each, by_seed[i].pictures_a_second,
               by_seed[i].percent_of_core, by_seed[i].megabytes);
    putchar('\n');
}

void bench_look(void)
{
    for (int look = 0; look < COUNT_OF(LOOKS); look++) {
        bench_first_paint(LOOKS[look]);
        for (int level = 0; level < COUNT_OF(LEVELS); level++)
            bench_level(LOOKS[look], LEVELS[level]);
    }
    bench_peer();
}
