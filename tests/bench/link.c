/* The installed game through links of a set delay and rate, at 80 x 24 in xterm-256color. */
#include "bench.h"

#include <unistd.h>

#define PEER "/usr/games/ninvaders"
#define SAMPLE_INTERVAL MILLIS(10)

enum { SECONDS_MEASURED = 30, SAMPLES = 100 * SECONDS_MEASURED, PRESSES = 40, RETURNS = 25 };
enum { SLOW_LINK_SEEDS = 4 }; /* there the age depends on how the game goes */

static Rig *start_and_await(RigSetup setup, const char *command, const char *text)
{
    Rig *rig = rig_start(setup, command);
    while (!rig_shows(rig, text) && !rig->exited)
        rig_pump(rig);
    return rig;
}

static double seconds_of_processor(const Rig *rig)
{
    return (double)process_figure(rig->pid, "schedstat", "") / 1e9;
}

static void bench_demo(int round_trip, int rate, int seed)
{
    char demo[64];
    snprintf(demo, sizeof demo, "exec breakout --demo --seed=%d classic", seed);
    Rig *rig = start_and_await((RigSetup){.round_trip = round_trip, .rate = rate}, demo, "any key");
    rig_pump_for(rig, MILLIS(1000));
    const size_t bytes = rig->bytes;
    const int before = rig->pictures;
    const double processor = seconds_of_processor(rig);
    const Micros start = clock_now();
    int64_t ages[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        rig_pump_for(rig, start + (i + 1) * SAMPLE_INTERVAL - clock_now());
        ages[i] = (clock_now() - rig->shown) / MILLIS(1);
    }
    const int pictures = rig->pictures - before;
    printf("round trip %3d ms, %3d B/s (0 is no limit): %.1f pictures/s of %.1f B, age %d ms at "
           "the 95th percentile, %.2f%% of a core, %.1f MB\n",
           round_trip, rate, (double)pictures / SECONDS_MEASURED,
           (double)(rig->bytes - bytes) / pictures, (int)percentile(ages, SAMPLES, 95),
           100 * (seconds_of_processor(rig) - processor) / SECONDS_MEASURED,
           (double)process_figure(rig->pid, "status", "VmRSS:") / 1000);
    rig_stop(rig);
}

static void bench_peer(void)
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
static void bench_late_catch(int round_trip)
{
    Rig *rig = start_and_await((RigSetup){.round_trip = round_trip},
                               "exec breakout --kiosk --seed=1 classic", "serves");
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
    printf("round trip %3d ms: the script missed %d of %d balls\n", round_trip,
           missed + rig_shows(rig, "GAME OVER"), returned + missed);
    rig_stop(rig);
}

void bench_link(void)
{
    bench_demo(0, 0, 1);
    bench_peer();
    bench_demo(250, 0, 1);
    for (int seed = 1; seed <= SLOW_LINK_SEEDS; seed++) {
        bench_demo(100, 960, seed);
        bench_demo(100, 480, seed);
    }
    bench_first_move("plain keys", false, "a");
    bench_first_move("key release", true, "\033[97u");
    bench_first_move("mouse", false, "\033[<35;20;9M");
    bench_late_catch(0);
    bench_late_catch(250);
}
