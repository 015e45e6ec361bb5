/* The installed game through links of a set delay and rate, at 80 x 24 in xterm-256color. */
#include "bench.h"

#include "support/sandbox.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define PEER "/usr/games/ninvaders"
#define LONGEST_START MILLIS(60000)
#define SAMPLE_INTERVAL MILLIS(10)

enum { SECONDS_MEASURED = 30, SAMPLES = 100 * SECONDS_MEASURED, PRESSES = 40, RETURNS = 25 };
enum { SLOW_LINK_SEEDS = 4 }; /* there the age depends on how the game goes */

Rig *start_and_await(RigSetup setup, const char *command, const char *text)
{
    Rig *rig = rig_start(setup, command);
    for (const Micros deadline = clock_now() + LONGEST_START; !rig_shows(rig, text);
         rig_pump(rig)) {
        if (rig->exited || clock_now() > deadline) {
            printf("%s never showed '%s':\n%s", command, text, rig->screen);
            exit(EXIT_FAILURE);
        }
    }
    return rig;
}

static double seconds_of_processor(const Rig *rig)
{
    return (double)process_figure(rig->pid, "schedstat", "") / 1e9;
}

/* Each `start` takes the game's command as one argument, and leaves no server after a hang-up. */
typedef struct Route {
    const char *name, *start;
    RigSetup setup;
} Route;

#define DIRECT "exec sh -c"
#define IN_SCREEN "SCREENDIR=$PWD/sockets exec screen -U -c screenrc sh -c"
#define IN_TMUX "exec tmux -u -S socket$$ -f tmux.conf new"

static const Route FAST_ROUTES[] = {{"direct", DIRECT, {0}},
                                    {"direct", DIRECT, {.round_trip = 250}}};
static const Route SLOW_ROUTES[] = {
    {"direct", DIRECT, {.round_trip = 100, .rate = 960}},
    {"screen", IN_SCREEN, {.round_trip = 100, .rate = 960}},
    {"tmux", IN_TMUX, {.round_trip = 100, .rate = 960}},
    {"direct", DIRECT, {.round_trip = 100, .rate = 480}},
};
static const Route CATCH_ROUTES[] = {
    {"direct", DIRECT, {0}},
    {"direct", DIRECT, {.round_trip = 250}},
    {"screen", IN_SCREEN, {.round_trip = 250}},
    {"tmux", IN_TMUX, {.round_trip = 250}},
};
static const char *const WORKLOADS[] = {"classic", "--level=10 campaign", "--level=20 campaign",
                                        "--level=30 campaign"};

static void configure_multiplexers(void)
{
    put_file("screenrc", "autodetach off\nterm screen-256color\n");
    put_file(
        "tmux.conf",
        "set -g destroy-unattached on\nset -g status off\nset -g default-terminal tmux-256color\n");
    printf("%s", shell("mkdir -pm 700 sockets; screen --version; tmux -V").out.text);
    puts("Only tmux 3.6 or later lets the link be measured.");
}

static void await_children(void)
{
    while (wait(NULL) > 0)
        continue;
}

static DemoFigures measure_demo(const Route *route, const char *workload, int seed)
{
    Path command;
    path_format(&command, "%s 'exec breakout --demo --seed=%d %s'", route->start, seed, workload);
    Rig *rig = start_and_await(route->setup, command.text, "any key");
    rig_pump_for(rig, MILLIS(1000));
    const size_t bytes = rig->bytes;
    const int before = rig->frames;
    const double processor = seconds_of_processor(rig);
    const Micros start = clock_now();
    int64_t ages[SAMPLES];
    int age_count = 0;
    for (int i = 0, beaten = false; i < SAMPLES; i++) {
        rig_pump_for(rig, start + (i + 1) * SAMPLE_INTERVAL - clock_now());
        /* Once the level is won the picture stands still, and the game waits for the next one. */
        beaten |= rig_shows(rig, "BEATEN") || rig_shows(rig, "CLEARED");
        if (!beaten)
            ages[age_count++] = (clock_now() - rig->picture_sent) / MILLIS(1);
    }
    const int pictures = rig->frames - before;
    const DemoFigures figures = {
        .pictures_a_second = (double)pictures / SECONDS_MEASURED,
        .bytes_each = (double)(rig->bytes - bytes) / pictures,
        .percent_of_core = 100 * (seconds_of_processor(rig) - processor) / SECONDS_MEASURED,
        .megabytes = (double)process_figure(rig->pid, "status", "VmHWM:") / 1000,
        .age = (int)percentile(ages, age_count, 95),
    };
    rig_stop(rig);
    return figures;
}

static void bench_fast_link(const Route *route, const char *workload)
{
    const DemoFigures figures = measure_demo(route, workload, 1);
    printf(
        "%s, round trip %d ms: %.1f pictures/s of %.1f B, age %d ms, %.2f%% of a core, %.1f MB\n",
        workload, route->setup.round_trip, figures.pictures_a_second, figures.bytes_each,
        figures.age, figures.percent_of_core, figures.megabytes);
}

static void print_slow_link(const Route *route, const char *workload, const DemoFigures *by_seed)
{
    double pictures = 0;
    double bytes = 0;
    printf("%s, %s, round trip %d ms, %d B/s: age by seed", workload, route->name,
           route->setup.round_trip, route->setup.rate);
    for (int i = 0; i < SLOW_LINK_SEEDS; i++) {
        printf(" %d", by_seed[i].age);
        pictures += by_seed[i].pictures_a_second / SLOW_LINK_SEEDS;
        bytes += by_seed[i].bytes_each / SLOW_LINK_SEEDS;
    }
    printf(" ms, %.1f pictures/s of %.0f B\n", pictures, bytes);
}

/* A game mostly waits, so all the routes and seeds run side by side. */
static void measure_side_by_side(const Route *routes, int route_count, const char *workload,
                                 DemoFigures *figures, int seeds)
{
    const size_t size = (size_t)(route_count * seeds) * sizeof *figures;
    DemoFigures *shared =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    for (int run = 0; run < route_count * seeds; run++) {
        if (fork() == 0) {
            shared[run] = measure_demo(&routes[run / seeds], workload, 1 + run % seeds);
            exit(EXIT_SUCCESS);
        }
    }
    await_children();
    memcpy(figures, shared, size);
    munmap(shared, size);
}

void measure_local_demos(RigSetup setup, const char *arguments, DemoFigures *by_seed, int seeds)
{
    measure_side_by_side(&(Route){"direct", DIRECT, setup}, 1, arguments, by_seed, seeds);
}

static void bench_slow_links(const char *workload)
{
    DemoFigures figures[COUNT_OF(SLOW_ROUTES) * SLOW_LINK_SEEDS];
    measure_side_by_side(SLOW_ROUTES, COUNT_OF(SLOW_ROUTES), workload, figures, SLOW_LINK_SEEDS);
    for (int i = 0; i < COUNT_OF(SLOW_ROUTES); i++)
        print_slow_link(&SLOW_ROUTES[i], workload, &figures[i * SLOW_LINK_SEEDS]);
}

void bench_slow(void)
{
    configure_multiplexers();
    for (int i = 0; i < COUNT_OF(WORKLOADS); i++)
        bench_slow_links(WORKLOADS[i]);
}

void bench_peer(void)
{
    if (access(PEER, X_OK) != 0) {
        puts("ninvaders is not installed, so there is nothing to compare with");
        return;
    }
    Rig *rig = start_and_await((RigSetup){0}, "exec " PEER, "SPACE");
    rig_type(rig, " ");
    rig_pump_for(rig, MILLIS(1000));
    const double processor = seconds_of_processor(rig);
    rig_pump_for(rig, SECONDS_MEASURED * MILLIS(1000));
    printf("ninvaders: %.2f%% of a core\n",
           100 * (seconds_of_processor(rig) - processor) / SECONDS_MEASURED);
    rig_stop(rig);
}

static void bench_first_move(const char *method, bool kitty, const char *input)
{
    int64_t delays[PRESSES];
    for (int i = 0; i < PRESSES; i++) {
        Rig *rig =
            start_and_await((RigSetup){.kitty = kitty}, "exec breakout --kiosk classic", "serves");
        rig_type(rig, " ");
        rig_pump_for(rig, MILLIS(200 + i)); /* at every phase of a tick */
        const int before = rig_paddle_x(rig);
        const Micros start = clock_now();
        rig_type(rig, input);
        while (rig_paddle_x(rig) == before && !rig->exited)
            rig_pump(rig);
        delays[i] = clock_now() - start;
        rig_stop(rig);
    }
    printf("first movement by %s: %.1f ms at the median, %.1f ms at worst\n", method,
           (double)percentile(delays, PRESSES, 50) / 1000,
           (double)percentile(delays, PRESSES, 100) / 1000);
}

/* A script keeps the mouse under the ball as it is seen. */
static void bench_late_catch(const Route *route)
{
    Path command;
    path_format(&command, "%s 'exec breakout --kiosk --seed=1 classic'", route->start);
    Rig *rig = start_and_await(route->setup, command.text, "serves");
    int returned = 0;
    int missed = 0;
    bool low = false;
    bool falling = false; /* it has been up since the serve */
    bool serving = true;
    rig_type(rig, " ");
    for (int pointed = 0; returned + missed < RETURNS && !rig_shows(rig, "GAME OVER");
         rig_pump(rig)) {
        const int y = rig_ball_y(rig);
        if (y > 0 && rig_ball_x(rig) != pointed)
            rig_mouse(rig, 35, pointed = rig_ball_x(rig), 10);
        if (rig_shows(rig, "serves") && !serving) {
            missed++;
            low = false;
            rig_type(rig, " ");
        }
        serving = rig_shows(rig, "serves");
        returned += low && y > 0 && y < 17;
        falling = y > 0 && y < 17 ? true : falling && !serving;
        low = (falling && y >= 20) || (low && (y < 0 || y >= 17));
    }
    printf("%s, round trip %d ms: the script missed %d of %d balls\n", route->name,
           route->setup.round_trip, missed + rig_shows(rig, "GAME OVER"), returned + missed);
    rig_stop(rig);
}

void bench_link(void)
{
    for (int route = 0; route < COUNT_OF(FAST_ROUTES); route++)
        bench_fast_link(&FAST_ROUTES[route], WORKLOADS[0]);
    bench_first_move("plain keys", false, "a");
    bench_first_move("key release", true, "\033[97u");
    bench_first_move("mouse", false, "\033[<35;20;9M");
    configure_multiplexers();
    for (int i = 0; i < COUNT_OF(CATCH_ROUTES); i++) {
        if (fork() == 0) {
            bench_late_catch(&CATCH_ROUTES[i]);
            exit(EXIT_SUCCESS);
        }
    }
    await_children();
}
