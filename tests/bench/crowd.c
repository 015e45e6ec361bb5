/* Many games at once. Emulating each terminal would cost more than the games do. */
#include "bench.h"
#include "game/input.h"
#include "run/ticker.h"
#include "support/sandbox.h"
#include "support/sshd.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { SECONDS_MEASURED = 15, ENOUGH_PERCENT = 85, MOST_GAMES = 3200, MATCHES = 50 };

static const char *const LOOKS[] = {"rich", "lean"};

typedef struct Crowd {
    Rig *games[MOST_GAMES];
    struct pollfd terminals[MOST_GAMES];
    int64_t frames[MOST_GAMES];
    int count;
    int steered;   /* the first so many have a mouse that never rests */
    bool in_lanes; /* each four share a field, and serve as soon as they can */
    int64_t columns_moved[MOST_GAMES];
} Crowd;

static void type_to(const Crowd *crowd, int game, const char *bytes)
{
    if (write(crowd->terminals[game].fd, bytes, strlen(bytes)) < 0)
        perror("typing to a game");
}

/* A column each tick, so that every tick has a frame to draw. They move at different moments. */
static void move_mice(Crowd *crowd)
{
    const Micros now = clock_now();
    for (int i = 0; i < crowd->steered; i++) {
        const int64_t columns = (now + i * TICK_TIME / crowd->steered) / TICK_TIME;
        if (columns == crowd->columns_moved[i])
            continue;
        crowd->columns_moved[i] = columns;
        const int x = crowd->in_lanes ? 6 + 39 * (i % MAX_LANES) / 2 + abs((int)(columns % 20) - 10)
                                      : 10 + abs((int)(columns % 70) - 35);
        const Line report =
            line_format("\033[<35;%d;10M%s", x, crowd->in_lanes && columns % 30 == 0 ? " " : "");
        type_to(crowd, i, report.text);
    }
}

/* A read that holds more than a query is one frame, so frames that bunch up count as lost. */
static void serve(Crowd *crowd, Micros time)
{
    for (const Micros end = clock_now() + time; clock_now() < end;) {
        move_mice(crowd);
        poll(NULL, 0, 2); /* waking for each frame would take a core from the games */
        poll(crowd->terminals, (nfds_t)crowd->count, 0);
        for (int i = 0; i < crowd->count; i++) {
            char bytes[4096];
            const int pty = crowd->terminals[i].fd;
            const ssize_t count =
                crowd->terminals[i].revents & POLLIN ? read(pty, bytes, sizeof bytes - 1) : 0;
            bytes[count > 0 ? count : 0] = '\0';
            crowd->frames[i] += count > 0 && strcmp(bytes, "\033[5n") != 0;
            for (const char *query = bytes; (query = strstr(query, "\033[5n")); query++)
                type_to(crowd, i, "\033[0n");
        }
    }
}

static void add_game(Crowd *crowd, const char *command)
{
    Rig *game = crowd->games[crowd->count] = rig_start((RigSetup){0}, command);
    crowd->terminals[crowd->count++] = (struct pollfd){.fd = game->pty, .events = POLLIN};
    serve(crowd, MILLIS(2));
}

static void measure(Crowd *crowd, Micros settling)
{
    serve(crowd, settling);
    memset(crowd->frames, 0, sizeof crowd->frames);
    serve(crowd, SECONDS_MEASURED * MILLIS(1000));
}

/* Returns the frames of the one that had the fewest. */
static int64_t print_slowest(Crowd *crowd, const char *what, int first, int count, int64_t lone)
{
    const int64_t fewest = percentile(crowd->frames + first, count, 0);
    printf("%4d %s: the slowest draws %.1f frames/s, %.0f%% of a lone one's, and the median %.1f; "
           "each adds %.1f MB\n",
           count, what, (double)fewest / SECONDS_MEASURED,
           100.0 * (double)fewest / (double)(lone > 0 ? lone : fewest),
           (double)percentile(crowd->frames + first, count, 50) / SECONDS_MEASURED,
           (double)process_figure(crowd->games[first]->pid, "smaps_rollup", "Pss:") / 1000);
    return fewest;
}

static void disperse(Crowd *crowd)
{
    for (int i = 0; i < crowd->count; i++)
        rig_hang_up(crowd->games[i]);
    for (int i = 0; i < crowd->count; i++)
        rig_stop(crowd->games[i]);
    free(crowd);
}

static int64_t bench_demos(int count, const char *look, int64_t lone)
{
    Crowd *crowd = allocate(1, sizeof *crowd);
    const Line command = line_format("exec breakout --look=%s --demo --seed=1 classic", look);
    for (int i = 0; i < count; i++)
        add_game(crowd, command.text);
    measure(crowd, MILLIS(2000));
    const int64_t fewest = print_slowest(crowd, "demos", 0, count, lone);
    disperse(crowd);
    return fewest;
}

static void allow_many_files(void)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

void bench_crowd(void)
{
    allow_many_files();
    for (int i = 0; i < COUNT_OF(LOOKS); i++) {
        printf("the %s look\n", LOOKS[i]);
        const int64_t lone = bench_demos(1, LOOKS[i], 0);
        int count = 100;
        while (100 * bench_demos(count, LOOKS[i], lone) >= ENOUGH_PERCENT * lone &&
               2 * count <= MOST_GAMES)
            count *= 2;
    }
}

typedef struct Rates {
    int64_t players, watchers;
} Rates;

static Rates bench_matches(int matches, const char *look, Rates lone)
{
    Crowd *crowd = allocate(1, sizeof *crowd);
    char command[128];
    for (int i = 0; i < 2 * matches; i++) {
        snprintf(command, sizeof command,
                 "exec breakout --look=%s --club=club --versus=%d --name=p%d", look, i / 2, i);
        add_game(crowd, command);
    }
    for (int i = 0; i < matches; i++) {
        snprintf(command, sizeof command, "exec breakout --look=%s --club=club --watch=p%d", look,
                 2 * i);
        add_game(crowd, command);
    }
    serve(crowd, MILLIS(2000));
    for (int i = 0; i < 2 * matches; i++)
        type_to(crowd, i, " ");
    crowd->steered = 2 * matches;
    measure(crowd, MILLIS(4000));
    Rates rates;
    rates.players = print_slowest(crowd, "players", 0, 2 * matches, lone.players);
    rates.watchers = print_slowest(crowd, "watchers", 2 * matches, matches, lone.watchers);
    disperse(crowd);
    return rates;
}

void bench_club(void)
{
    allow_many_files();
    for (int i = 0; i < COUNT_OF(LOOKS); i++) {
        printf("the %s look\n", LOOKS[i]);
        bench_matches(MATCHES, LOOKS[i], bench_matches(1, LOOKS[i], (Rates){0}));
    }
}

/* What some processes have used: nanoseconds on a processor, and kilobytes of memory. */
typedef struct Cost {
    int64_t time, memory;
} Cost;

typedef struct HostCost {
    Cost games, sshd;
} HostCost;

/* Of the server and all its descendants. */
static HostCost cost_under(pid_t server)
{
    HostCost host = {0};
    int pids[MOST_GAMES] = {server};
    for (int i = 0, count = 1; i < count; i++) {
        const Text name = get_file(line_format("/proc/%d/comm", pids[i]).text);
        Cost *cost = strstr(name.text, "breakout") ? &host.games : &host.sshd;
        cost->time += process_figure(pids[i], "schedstat", "");
        cost->memory += process_figure(pids[i], "smaps_rollup", "Pss:");
        const Text children =
            get_file(line_format("/proc/%d/task/%d/children", pids[i], pids[i]).text);
        Slice rest = slice_of(children.text);
        while (count < MOST_GAMES &&
               slice_to_int(slice_take_word(&rest), 1, INT32_MAX, &pids[count]))
            count++;
    }
    return host;
}

static void print_cost(const char *what, Cost before, Cost after, Micros passed, int visitors)
{
    const double percent = (double)(after.time - before.time) / 10 / (double)passed;
    printf("     %s: %.0f%% of a core and %.0f MB in all, or %.2f%% and %.1f MB a visitor\n", what,
           percent, (double)after.memory / 1000, percent / visitors,
           (double)after.memory / 1000 / visitors);
}

static void await_while_serving(Crowd *crowd, Rig *visitor, const char *text)
{
    for (const Micros end = clock_now() + MILLIS(60000); !rig_shows(visitor, text);) {
        if (visitor->exited || clock_now() > end) {
            fprintf(stderr, "a visitor never saw '%s':\n%s", text, visitor->screen);
            exit(EXIT_FAILURE);
        }
        rig_pump(visitor);
        serve(crowd, MILLIS(1));
    }
}

/* With a key and a name of their own, into a room for two. */
static void log_in(Crowd *crowd)
{
    const int number = crowd->count;
    const Line command = line_format("ssh-keygen -q -t ed25519 -N '' -f key%d && "
                                     "exec ssh -F any_key -i key%d -t game versus room%d",
                                     number, number, number / 2);
    Rig *visitor = rig_start((RigSetup){0}, command.text);
    await_while_serving(crowd, visitor, "YOUR NAME");
    rig_type(visitor, line_format("Player%d\r", number).text);
    await_while_serving(crowd, visitor, "(you)");
    crowd->games[number] = visitor;
    crowd->terminals[crowd->count++] = (struct pollfd){.fd = visitor->pty, .events = POLLIN};
}

static void bench_visitors(int count, const char *look)
{
    sandbox_enter();
    Rig *server = start_server_from_manual("A PUBLIC CLUB", line_format("--look=%s", look).text);
    shell("grep -v IdentityFile ssh_config >any_key");
    Crowd *crowd = allocate(1, sizeof *crowd);
    while (crowd->count < count) {
        log_in(crowd);
        rig_pump(server); /* or its log would fill its terminal */
    }
    serve(crowd, MILLIS(2000));
    for (int i = 0; i < count; i++)
        type_to(crowd, i, " ");
    crowd->steered = count;
    serve(crowd, MILLIS(4000));

    /* Reading the memory of so many processes is slow, so the time that passed is measured. */
    const Micros began = clock_now();
    const HostCost before = cost_under(server->pid);
    measure(crowd, 0);
    const Micros passed = clock_now() - began;
    const HostCost after = cost_under(server->pid);
    printf("%4d visitors: the slowest gets %.1f frames/s, and the median %.1f\n", count,
           (double)percentile(crowd->frames, count, 0) / (double)SECONDS_MEASURED,
           (double)percentile(crowd->frames, count, 50) / (double)SECONDS_MEASURED);
    print_cost("the games", before.games, after.games, passed, count);
    print_cost("sshd", before.sshd, after.sshd, passed, count);
    disperse(crowd);
    stop_server();
}

/*
 * The hosting page's public club, with every visitor in a match. The ssh clients run on this
 * machine too: they lower the frame rates, but their cost is not counted. VISITORS sets how many.
 */
void bench_sshd(void)
{
    int count = 2 * MATCHES;
    const char *wanted = getenv("VISITORS");
    if (wanted)
        slice_to_int(slice_of(wanted), 2, count, &count);
    allow_many_files();
    for (int i = 0; i < COUNT_OF(LOOKS); i++) {
        printf("the %s look\n", LOOKS[i]);
        bench_visitors(2, LOOKS[i]);
        bench_visitors(count, LOOKS[i]);
    }
}

static int64_t bench_fours(int games, int64_t lone)
{
    Crowd *crowd = allocate(1, sizeof *crowd);
    for (int i = 0; i < games * MAX_LANES; i++) {
        add_game(
            crowd,
            line_format(
                "exec breakout --look=lean --club=club --together=%d --name=p%d --seed=1 classic",
                i / MAX_LANES, i)
                .text);
        serve(crowd, MILLIS(100)); /* so that they take their lanes in order */
    }
    crowd->in_lanes = true;
    crowd->steered = crowd->count;
    measure(crowd, MILLIS(1000));
    const int64_t fewest = print_slowest(crowd, "players", 0, crowd->count, lone);
    disperse(crowd);
    return fewest;
}

void bench_teams(void)
{
    allow_many_files();
    /* In practice no game ends, so there is always something to draw. */
    shell("mkdir -p .config/breakout && printf 'breakout settings 1\\npractice: on\\n' "
          ">.config/breakout/settings");
    bench_fours(25, bench_fours(1, 0));
    shell("rm .config/breakout/settings");
}
