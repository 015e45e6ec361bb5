#include "driver.h"

#include <stdlib.h>
#include <sys/wait.h>

Rig *rig;
static struct {
    Rig *rig;
    bool stalled;
} beside[16];
static int beside_count;

void pump_until(Micros deadline, const char *what)
{
    if (clock_now() > deadline)
        ck_abort_msg("never came: %.200s, on\n%.3500s", what, rig->screen);
    rig_pump(rig);
    for (int i = 0; i < beside_count; i++) {
        if (!beside[i].stalled && beside[i].rig != rig)
            rig_pump(beside[i].rig);
    }
}

Rig *start_beside(RigSetup setup, const char *command)
{
    ck_assert_int_lt(beside_count, COUNT_OF(beside));
    rig = beside[beside_count++].rig = rig_start(setup, command);
    return rig;
}

Rig *come_in(const char *name, const char *options, const char *shown)
{
    start_beside((RigSetup){0},
                 line_format("exec breakout --club=club --name=%s %s", name, options).text);
    see(shown);
    return rig;
}

void stall(const Rig *stalled)
{
    for (int i = 0; i < beside_count; i++)
        beside[i].stalled |= beside[i].rig == stalled;
}

void start_with(RigSetup setup, const char *command)
{
    rig_stop(rig);
    rig = rig_start(setup, command);
}

void start(const char *command)
{
    start_with((RigSetup){0}, command);
}

void see(const char *text)
{
    for (const Micros deadline = clock_now() + PATIENCE; !rig_shows(rig, text);)
        pump_until(deadline, text);
}

void see_no(const char *text)
{
    const Line what = line_format("the end of %s", text);
    for (const Micros deadline = clock_now() + PATIENCE; rig_shows(rig, text);)
        pump_until(deadline, what.text);
}

void type_and_see(const char *keys, const char *text)
{
    rig_type(rig, keys);
    see(text);
}

static void type_and_await_change(const char *keys)
{
    const int pictures = rig->pictures;
    rig_type(rig, keys);
    UNTIL(rig->pictures > pictures) {
    }
}

void choose(const char *entry, const char *then_shown)
{
    const Line selected = line_format("▸ %s", entry);
    see(entry);
    await_silence();
    UNTIL(rig_shows(rig, selected.text)) {
        type_and_await_change(DOWN);
    }
    type_and_see("\r", then_shown);
}

void choose_under(const char *group, const char *entry, const char *then_shown)
{
    UNTIL(rig_shows(rig, "Back") || rig_shows(rig, "More games")) {
    }
    if (rig_shows(rig, "Back") && !rig_shows(rig, entry))
        type_and_see(ESC, "Quit");
    if (group && !rig_shows(rig, "Back"))
        choose(group, "Back");
    choose(entry, then_shown);
}

void click(const char *text)
{
    see(text);
    await_silence();
    const char *found = strstr(rig->screen, text);
    int x = 0;
    int y = 0;
    for (const char *byte = rig->screen; byte < found; byte++) {
        y += *byte == '\n';
        x = *byte == '\n' ? 0 : x + ((*byte & 0xC0) != 0x80);
    }
    rig_mouse(rig, 0, x, y);
}

void click_and_see(const char *text, const char *then_shown)
{
    click(text);
    see(then_shown);
}

int finish(void)
{
    UNTIL(rig->exited) {
    }
    return WIFEXITED(rig->status) ? WEXITSTATUS(rig->status) : -WTERMSIG(rig->status);
}

void quit(void)
{
    type_and_see("q", "QUIT?");
    rig_type(rig, "y");
    ck_assert_int_eq(finish(), 0);
}

pid_t noted_pid(void)
{
    const pid_t pid = (pid_t)strtol(get_file("pid").text, NULL, 10);
    ck_assert_int_gt(pid, 0); /* a signal to 0 would go to the tests themselves */
    return pid;
}

bool is_running(pid_t pid)
{
    return process_figure(pid, "status", "VmRSS:") >= 0;
}

void await_silence(void)
{
    const Micros start = clock_now();
    UNTIL(clock_now() > max_micros(rig->shown, start) + MILLIS(250) &&
          link_next_arrival(&rig->down) == NEVER) {
    }
}

void serve(void)
{
    rig_type(rig, " ");
    UNTIL(rig_ball_y(rig) > 0 && rig_ball_y(rig) < 19) {
    }
}

void lose_the_game(void)
{
    Micros next_key = 0;
    UNTIL(rig_shows(rig, "GAME OVER")) {
        if (clock_now() < next_key || rig_shows(rig, "♥ 0"))
            continue;
        next_key = clock_now() + MILLIS(100);
        if (rig_shows(rig, "serves"))
            rig_type(rig, " ");
        else
            rig_type(rig, rig_ball_x(rig) < 40 ? RIGHT : LEFT);
    }
}
