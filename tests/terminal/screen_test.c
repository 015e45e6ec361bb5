/*
 * Compares the whole text of the main screens with the files in tests/screens. After a change that
 * is meant, run the tests with UPDATE_SCREENS=1, and read the difference before committing it.
 */
#include "driver.h"

#include <stdlib.h>

static const struct {
    const char *name, *arguments, *keys;
    const char *sign;          /* text that only this screen has */
    const char *entry, *group; /* on the home screen, in place of the keys */
} SCREENS[] = {
    {"home", "", "", .sign = "Settings"},
    {"scores", "", "", .sign = "SCORES", .entry = "Scores", "Records"},
    {"settings", "", "", .sign = "SETTINGS", .entry = "Settings"},
    {"map", "", "", .sign = "MAP", .entry = "Medals", "Records"},
    {"statistics", "", "", .sign = "STATISTICS", .entry = "Statistics", "Records"},
    {"bricks", "", "?" RIGHT, .sign = "BRICKS"},
    {"enemies", "", "?" RIGHT RIGHT, .sign = "ENEMIES"},
    {"capsules", "", "?" LEFT LEFT, .sign = "CAPSULES"},
    {"scoring", "", "?" LEFT, .sign = "SCORING"},
    {"classic", "classic", "", .sign = "serves"},
    {"ascii", "--ascii --level=4", "", .sign = "SERVES"},
    {"boss", "--level=20", "", .sign = "serves"},
    {"pause", "--level=12", "p", .sign = "PAUSED"},
    {"quit", "classic", "q", .sign = "QUIT?"},
    {"editor", "--edit=campaign", "]]]", .sign = "4/30"},
};

/* With the day's twist blotted out. */
static Text steady_screen(void)
{
    Text screen;
    memcpy(screen.text, rig->screen, strlen(rig->screen) + 1);
    char *twist = strstr(screen.text, "challenge: ");
    if (twist)
        memset(twist + strlen("challenge: "), '#', strlen("Chandeliers"));
    return screen;
}

TEST_EACH(the_whole_screen_is_as_kept, COUNT_OF(SCREENS))
{
    put_file(".local/state/breakout/scores", get_sample("version-1.scores").text);
    put_file(".local/state/breakout/results", get_sample("version-1.results").text);
    put_file(".local/state/breakout/progress", get_sample("version-1.progress").text);
    Path text;
    path_format(&text, "TERM=screen-256color exec breakout --look=lean --seed=1 %s",
                SCREENS[_i].arguments);
    start(text.text);
    UNTIL(rig->pictures > 1) {
    }
    if (SCREENS[_i].entry)
        choose_under(SCREENS[_i].group, SCREENS[_i].entry, SCREENS[_i].sign);
    type_and_see(SCREENS[_i].keys, SCREENS[_i].sign);
    await_silence();

    path_format(&text, "tests/screens/%s.txt", SCREENS[_i].name);
    const Path file = source_file(text.text);
    if (getenv("UPDATE_SCREENS"))
        put_file(file.text, steady_screen().text);
    const Text kept = get_file(file.text);
    UNTIL(strcmp(steady_screen().text, kept.text) == 0) {
    }
}
END_TEST
