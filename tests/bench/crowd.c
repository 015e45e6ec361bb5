/* Many demo games at once. Emulating each terminal would cost more than the games do. */
#include "bench.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { SECONDS_MEASURED = 15, ENOUGH_PERCENT = 85, MOST_GAMES = 3200 };

typedef struct Crowd {
    Rig **games;
    struct pollfd *terminals;
    int64_t *frames;
    int count;
} Crowd;

/* A read that holds more than a query counts as one frame, so frames that bunch up count as lost.
 */
static void serve(Crowd *crowd, Micros time)
{
    for (const Micros end = clock_now() + time; clock_now() < end;) {
        poll(crowd->terminals, (nfds_t)crowd->count, 10);
        for (int i = 0; i < crowd->count; i++) {
            char bytes[4096];
            const int pty = crowd->terminals[i].fd;
            const ssize_t count =
                crowd->terminals[i].revents & POLLIN ? read(pty, bytes, sizeof bytes - 1) : 0;
            bytes[count > 0 ? count : 0] = '\0';
            crowd->frames[i] += count > 0 && strcmp(bytes, "\033[5n") != 0;
            for (const char *query = bytes;
                 (query = strstr(query, "\033[5n")) && write(pty, "\033[0n", 4) > 0;)
                query++;
        }
    }
}

/* Returns the frames of the game that had the fewest. */
static int64_t bench_games(int count, int64_t lone)
{
    Crowd crowd = {allocate((size_t)count, sizeof(Rig *)),
                   allocate((size_t)count, sizeof(struct pollfd)),
                   allocate((size_t)count, sizeof(int64_t)), 0};
    for (int i = 0; i < count; i++) {
        crowd.games[i] = rig_start((RigSetup){0}, "exec breakout --demo --seed=1 classic");
        crowd.terminals[crowd.count++] =
            (struct pollfd){.fd = crowd.games[i]->pty, .events = POLLIN};
        serve(&crowd, MILLIS(2));
    }
    serve(&crowd, MILLIS(2000));
    memset(crowd.frames, 0, (size_t)count * sizeof *crowd.frames);
    serve(&crowd, SECONDS_MEASURED * MILLIS(1000));
    const int64_t fewest = percentile(crowd.frames, count, 0);
    printf(
        "%4d games: the slowest draws %.1f frames/s, %.0f%% of a lone game's; each adds %.1f MB\n",
        count, (double)fewest / SECONDS_MEASURED,
        100.0 * (double)fewest / (double)(lone > 0 ? lone : fewest),
        (double)process_figure(crowd.games[0]->pid, "smaps_rollup", "Pss:") / 1000);
    for (int i = 0; i < count; i++)
        rig_hang_up(crowd.games[i]);
    for (int i = 0; i < count; i++)
        rig_stop(crowd.games[i]);
    free(crowd.games);
    free(crowd.terminals);
    free(crowd.frames);
    return fewest;
}

void bench_crowd(void)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    const int64_t lone = bench_games(1, 0);
    int count = 100;
    while (100 * bench_games(count, lone) >= ENOUGH_PERCENT * lone && 2 * count <= MOST_GAMES)
        count *= 2;
}
