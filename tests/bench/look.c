/* What each look costs on a fast link, in xterm-256color. */
#include "bench.h"

#include <stdlib.h>
#include <unistd.h>

enum { SEEDS = 4, STARTS = 15 };

typedef struct Variant {
    const char *name, *look;
    RigSetup setup;
} Variant;

static const Variant VARIANTS[] = {
    {"lean", "lean", {0}},
    {"rich in 256 colours", "rich", {0}},
    {"rich", "rich", {.direct = true}},
    {"glow", "glow", {.direct = true}},
    {"rich at 200x50", "rich", {.width = 200, .height = 50, .direct = true}},
};
static const int LEVELS[] = {1, 10, 20, 30};

/* From the fork until the terminal has the last row of the first picture. */
static void bench_first_picture(const Variant *variant)
{
    int64_t delays[STARTS];
    size_t bytes = 0;
    for (int i = 0; i < STARTS; i++) {
        const Micros start = clock_now();
        Rig *rig = start_and_await(
            variant->setup, line_format("exec breakout --look=%s campaign", variant->look).text,
            "no loss");
        delays[i] = (rig->picture_sent - start) / MILLIS(1);
        bytes = rig->bytes;
        rig_stop(rig);
    }
    print_spread(line_format("%s: a first picture of %zu B, in ms", variant->name, bytes).text,
                 delays, STARTS);
}

static void bench_level(const Variant *variant, int level)
{
    if (fork() == 0) {
        bench_peer();
        exit(EXIT_SUCCESS);
    }
    DemoFigures by_seed[SEEDS];
    measure_local_demos(variant->setup,
                        line_format("--look=%s --level=%d campaign", variant->look, level).text,
                        by_seed, SEEDS);
    printf("%s, level %d: by seed", variant->name, level);
    for (int i = 0; i < SEEDS; i++)
        printf(" | %.0f B/s, %.1f pictures/s, %.2f%% of a core, %.1f MB",
               by_seed[i].pictures_a_second * by_seed[i].bytes_each, by_seed[i].pictures_a_second,
               by_seed[i].percent_of_core, by_seed[i].megabytes);
    putchar('\n');
}

void bench_start(void)
{
    for (int i = 0; i < COUNT_OF(VARIANTS); i++)
        bench_first_picture(&VARIANTS[i]);
}

void bench_look(void)
{
    for (int i = 0; i < COUNT_OF(VARIANTS); i++) {
        for (int level = 0; level < COUNT_OF(LEVELS); level++)
            bench_level(&VARIANTS[i], LEVELS[level]);
    }
}
