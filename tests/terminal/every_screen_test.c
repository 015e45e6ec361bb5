/* What must hold on every screen, whatever it shows. */
#include "driver.h"
#include "game/engine/random.h"

#include <signal.h>

static const struct {
    const char *arguments, *keys, *shows;
    const char *entry, *group; /* on the home screen, in place of the keys */
} SCREENS[] = {
    {"", "", .shows = "Settings"},
    {"", "", .shows = "PACKS", .entry = "Level packs", "More games"},
    {"", "", .shows = "SCORES", .entry = "Scores", "Records"},
    {"", "", .shows = "SETTINGS", .entry = "Settings"},
    {"", "?", .shows = "HELP"},
    {"--level=10", "", .shows = "serves"},
    {"classic", " p", .shows = "PAUSED"},
    {"classic", "q", .shows = "QUIT?"},
    {"walls.pack", "", .shows = "YOU WIN"},
    {"", "", .shows = "MAP", .entry = "Medals", "Records"},
    {"", "", .shows = "STATISTICS", .entry = "Statistics", "Records"},
    {"", "", .shows = "THE ASCENT", .entry = "Ascent"},
    {"--versus", "", .shows = "open seat"},
    {"--watch", "", .shows = "THE CLUB"},
    {"--watch=nobody", "", .shows = "is not here"},
    {"--edit=new.pack", "", .shows = "mirror"},
};

static void reach_screen(int index, const char *before, const char *options)
{
    put_file("walls.pack", "breakout pack 1\nlevel: Walls\n|#|\n");
    Path command;
    path_format(&command, "%s exec breakout %s %s", before, options, SCREENS[index].arguments);
    start(command.text);
    UNTIL(strstr(rig->transcript, "\033[5n")) {
    }
    rig_type(rig, SCREENS[index].keys);
    if (SCREENS[index].entry)
        choose_under(SCREENS[index].group, SCREENS[index].entry, SCREENS[index].shows);
    if (strcmp(SCREENS[index].shows, "YOU WIN") == 0) {
        see("is cleared");
        rig_type(rig, " ");
    }
    see(SCREENS[index].shows);
}

TEST_EACH(a_screen_left_alone_sends_nothing_sleeps_and_survives_any_resize, COUNT_OF(SCREENS))
{
    reach_screen(_i, "", "");
    await_silence();
    const int64_t wakings = process_figure(rig->pid, "status", "voluntary_ctxt_switches:");
    const size_t bytes = rig->bytes;
    await_silence();
    ck_assert_uint_eq(rig->bytes, bytes);
    const bool looks_for_others =
        strstr(SCREENS[_i].arguments, "--versus") || strstr(SCREENS[_i].arguments, "--watch");
    ck_assert(
        looks_for_others ||
        (wakings > 0 && process_figure(rig->pid, "status", "voluntary_ctxt_switches:") == wakings));

    rig_resize(rig, 1, 1);
    UNTIL(rig->bytes > bytes) {
    }
    rig_resize(rig, 40, 10);
    see("Enlarge the window to ");
    rig_resize(rig, 100, 30);
    see(strcmp(SCREENS[_i].shows, "serves") == 0 ? "PAUSED" : SCREENS[_i].shows);
}
END_TEST

TEST_EACH(a_hang_up_ends_the_process_on_every_screen_even_with_the_signal_ignored,
          COUNT_OF(SCREENS))
{
    reach_screen(_i, _i % 2 ? "trap '' HUP;" : "", "");
    rig_hang_up(rig);
    ck_assert_int_eq(finish(), -SIGHUP);
}
END_TEST

TEST_EACH(an_idle_guest_is_sent_away_from_every_screen, COUNT_OF(SCREENS) - 1)
{
    reach_screen(_i, "",
                 strcmp(SCREENS[_i].shows, "YOU WIN") == 0 ? "--kiosk --idle=5"
                                                           : "--kiosk --idle=1");
    ck_assert_int_eq(finish(), 0);
    see("Goodbye");
}
END_TEST

static void act_at_random(Random *random)
{
    static const char *const KEYS[] = {LEFT, RIGHT, UP,  DOWN,   DOWN, "\r",     "\r",   " ",
                                       ESC,  "p",   "t", "\177", "字", "\033[O", "\014", "\033[6~"};
    const int lot = random_between(random, 0, 99);
    const int x = random_between(random, 0, 99);
    const int y = random_between(random, 0, 29);
    if (lot < 45)
        rig_type(rig, KEYS[x % COUNT_OF(KEYS)]);
    else if (lot < 80)
        rig_type(rig, (char[]){(char)(' ' + x % 95), '\0'});
    else if (lot < 96)
        rig_mouse(rig, (const int[]){0, 2, 32, 35, 64, 65}[lot % 6], x, y);
    else
        rig_resize(rig, lot == 99 ? 1 + x : 80 + x, lot == 99 ? 1 + y : 23 + y);
    rig_pump_for(rig, MILLIS(3));
}

/* It ends by itself when the input stops, so a hang or, under the sanitizers, a leak fails it. */
TEST_EACH(random_keys_clicks_and_resizes_break_no_screen, COUNT_OF(SCREENS))
{
    Random random = {(uint64_t)_i};
    for (int actions = 0; actions < 1000; actions++) {
        if (actions == 0 || rig->exited) {
            ck_assert(actions == 0 || finish() == 0);
            ck_assert_int_eq(shell("rm -rf .local .config").status, 0);
            reach_screen(_i, "",
                         strcmp(SCREENS[_i].shows, "YOU WIN") == 0 ? "--idle=5" : "--idle=1");
        }
        act_at_random(&random);
    }
    ck_assert_int_eq(finish(), 0);
}
END_TEST
