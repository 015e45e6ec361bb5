#include "bench.h"

#include "levels/library.h"
#include "support/sandbox.h"

#include <stdlib.h>

static int ascending(const void *one, const void *other)
{
    const int64_t a = *(const int64_t *)one;
    const int64_t b = *(const int64_t *)other;
    return (a > b) - (a < b);
}

int64_t percentile(int64_t *values, int count, int percent)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[(count - 1) * percent / 100];
}

void print_spread(const char *what, int64_t *values, int count)
{
    printf("%s: %d at the median, from %d to %d\n", what, (int)percentile(values, count, 50),
           (int)percentile(values, count, 0), (int)percentile(values, count, 100));
}

LevelSet opened(const char *source)
{
    LevelSet set;
    Error error;
    if (!library_open(&set, source, (ReadOptions){0}, &error)) {
        error_print(&error, source);
        exit(EXIT_FAILURE);
    }
    return set;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } BENCHES[] = {
        {"rules", bench_rules},       {"levels", bench_levels},
        {"balance", bench_balance},   {"recordings", bench_recordings},
        {"versus", bench_versus},     {"ascent", bench_ascent},
        {"kits", bench_kits},         {"link", bench_link},
        {"look", bench_look},         {"slow", bench_slow},
        {"crowd", bench_crowd},       {"club", bench_club},
        {"sshd", bench_sshd},         {"attacks", bench_attacks},
        {"controls", bench_controls}, {"challenge", bench_challenge},
        {"records", bench_records},   {"passes", bench_passes},
        {"together", bench_together}, {"distance", bench_far_friend},
        {"teams", bench_teams},       {"start", bench_start},
    };
    text_use_utf8();
    setvbuf(stdout, NULL, _IOLBF, 0);
    sandboxes_create();
    sandbox_enter();
    for (int i = 0; i < COUNT_OF(BENCHES); i++) {
        bool wanted = argc == 1;
        for (int j = 1; j < argc; j++)
            wanted |= slice_is(slice_of(argv[j]), BENCHES[i].name);
        if (wanted) {
            printf("== %s\n", BENCHES[i].name);
            BENCHES[i].run();
        }
    }
    sandboxes_remove();
    return EXIT_SUCCESS;
}
