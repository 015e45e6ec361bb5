/* Colours as they reach a terminal. */
#include "driver.h"
#include "support/contrast.h"

#include <wctype.h>

static int rgb_of(VTermColor colour, bool is_ink, bool bold)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour))
        return rig->setup.light == is_ink ? 0x000000 : 0xFFFFFF;
    if (VTERM_COLOR_IS_INDEXED(&colour))
        return xterm_colour(colour.indexed.idx + (bold && colour.indexed.idx < 8 ? 8 : 0));
    return colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue;
}

static void assert_legible(void)
{
    for (int y = 0; y < rig->setup.height; y++) {
        for (int x = 0; x < rig->setup.width; x++) {
            const VTermScreenCell *cell = &rig->cells[y][x];
            const double ratio = contrast_ratio(rgb_of(cell->fg, true, cell->attrs.bold),
                                                rgb_of(cell->bg, false, false));
            if (iswalnum((wint_t)cell->chars[0]) && ratio < 4.5)
                ck_abort_msg("%.2f at %d, %d of\n%s", ratio, x, y, rig->screen);
        }
    }
}

static void put_colours(const char *choice)
{
    put_file(".config/breakout/settings",
             line_format("breakout settings 1\ncolours: %s\n", choice).text);
}

static const struct {
    const char *arguments, *keys, *sign;
} SCREENS[] = {
    {"", "", "Settings"},
    {"", "?" RIGHT, "BRICKS"},
    {"", "?" LEFT LEFT, "CAPSULES"},
    {"--level=11", "p", "PAUSED"},
    {"--level=30", "", "serves"},
    {"ascent", "", "000000"},
    {"classic", "q", "QUIT?"},
    {"--edit=campaign", "]", "2/30"},
};

TEST_EACH(every_letter_of_the_main_screens_can_be_read, 6)
{
    put_colours((const char *const[]){"24-bit", "256", "8"}[_i / 2]);
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        start_with((RigSetup){.light = _i % 2},
                   line_format("exec breakout --look=rich %s", SCREENS[i].arguments).text);
        UNTIL(rig->pictures > 1) {
        }
        type_and_see(SCREENS[i].keys, SCREENS[i].sign);
        assert_legible();
    }
}
END_TEST

static const struct {
    const char *before, *setting, *arguments;
    bool direct;
    const char *look, *sent, *never_sent;
} CHOICES[] = {
    {"", "auto", "", false, "rich, 256 colours", "[48;5;", "[38;2;"},
    {"", "auto", "", true, "glow, 24-bit colour", "[38;2;", "[38:2"},
    {"", "auto", "--kiosk", true, "rich, 24-bit colour", "[38;2;", "[38:2"},
    {"", "auto", "--look=lean", true, "lean, 24-bit colour", "[38;5;", "[38;2;"},
    {"COLORTERM=truecolor TERM=xterm", "auto", "", false, "glow, 24-bit", "[38;2;", "[38:2"},
    {"COLORTERM=truecolor", "256", "--look=glow", true, "glow, 256 colours", "[48;5;", "[38;2;"},
    {"TERM=xterm", "24-bit", "--look=rich", false, "rich, 24-bit colour", "[38;2;", "[38:2"},
    {"", "8", "", true, "rich, 8 colours", "[31m", "[38;"},
    {"", "none", "", true, "rich, no colour", "[?2026l", "[31m"},
};

TEST_EACH(the_terminal_and_the_settings_decide_the_colours_and_the_glow, COUNT_OF(CHOICES))
{
    put_colours(CHOICES[_i].setting);
    start_with(
        (RigSetup){.direct = CHOICES[_i].direct},
        line_format("%s exec breakout %s classic", CHOICES[_i].before, CHOICES[_i].arguments).text);
    see("serves");
    type_and_see("?", "This terminal");
    /* On a loaded machine it takes a few pictures to find that the terminal is local. */
    UNTIL(rig_shows(rig, CHOICES[_i].look)) {
        type_and_see(RIGHT, "BRICKS");
        type_and_see(LEFT, "This terminal");
    }
    ASSERT_CONTAINS(rig->transcript, CHOICES[_i].sent);
    ASSERT_LACKS(rig->transcript, CHOICES[_i].never_sent);
}
END_TEST

TEST(a_whole_picture_is_held_back_until_it_has_arrived)
{
    start_with((RigSetup){.direct = true}, "exec breakout --look=rich classic");
    see("serves");
    await_silence();
    const char *hold = strstr(rig->transcript, "\033[?2026h");
    const char *release = strstr(rig->transcript, "\033[?2026l");
    ck_assert(hold && hold < strstr(rig->transcript, "000000"));
    ck_assert(release > strstr(rig->transcript, "serves"));
}
END_TEST
