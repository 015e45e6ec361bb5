#include "driver.h"

#define RICH_BRICK "▂▂▂▂▂▌"
#define LEAN_BRICK "▇▇▇▇▇ "

static void put_score(void)
{
    put_file(".local/state/breakout/scores",
             "breakout scores 1\n4500\tclassic (scoring 2)\tnormal\t1\t2\tAnn\t2026-01-03\n");
}

static int paper_at(int x, int y)
{
    const VTermColor *paper = &rig->cells[y][x].bg;
    return VTERM_COLOR_IS_INDEXED(paper) ? paper->indexed.idx : -1;
}

TEST(a_slow_link_never_gets_a_rich_picture)
{
    start_with((RigSetup){.round_trip = 100, .rate = 2000}, "exec breakout classic");
    see("serves");
    await_silence();
    ck_assert_uint_lt(rig->bytes, 2800);
    serve();
    ck_assert(rig_shows(rig, LEAN_BRICK) && paper_at(3, 1) == -1);
}
END_TEST

TEST(the_option_pins_the_look_until_the_setting_is_changed)
{
    start_with((RigSetup){.mute = true}, "exec breakout --look=rich");
    choose("Settings", RICH_BRICK);
    choose("look", "rich");
    type_and_see("\r", LEAN_BRICK);
    choose("glyphs", "blocks");
    type_and_see("\r", "[####]");
    rig_type(rig, ESC);
    quit();
    start("exec breakout classic");
    see("[####]");
    ck_assert_int_eq(paper_at(3, 1), -1);
    ck_assert_int_eq(shell("breakout --look=fancy").status, 2);
}
END_TEST

TEST_EACH(where_the_link_cannot_be_measured_the_look_is_lean_and_the_help_names_the_options, 2)
{
    start_with((RigSetup){.mute = true},
               _i ? "exec breakout --ascii classic" : "exec breakout classic");
    see(_i ? "SERVES" : LEAN_BRICK);
    type_and_see("?", "cannot be measured");
    see("--lag=MS");
    see("--look=rich");
    see("Steering");
}
END_TEST

TEST_EACH(the_scenery_follows_the_terminals_background, 2)
{
    start_with((RigSetup){.light = _i}, "exec breakout --look=rich classic");
    see("serves");
    UNTIL(paper_at(3, 1) == (_i ? 153 : 17) && rig_ball_y(rig) == 21) {
    }
}
END_TEST

TEST(a_phone_plays_with_the_mouse_and_has_all_the_help)
{
    start_with((RigSetup){.width = 46, .height = 19}, "exec breakout --seed=1");
    choose_under("More games", "Classic", "serves");
    rig_mouse(rig, 0, 20, 10);
    see_no("000000");
    type_and_see("?", "page 1 of 10");
    type_and_see(RIGHT, "Steering");
    type_and_see(RIGHT RIGHT RIGHT RIGHT, "Rescue");
    type_and_see(RIGHT RIGHT, "one of the others");
}
END_TEST

TEST(a_wide_window_has_a_side_panel_with_the_score_to_beat)
{
    put_score();
    start_with((RigSetup){.width = 120, .height = 30}, "exec breakout classic");
    see("Best    004500");
    see("Bricks left 91");
    rig_resize(rig, 80, 24);
    see("best 004500");
}
END_TEST

TEST(a_newcomer_is_told_of_the_world_and_of_a_capsule)
{
    put_file("gift.pack", "breakout pack 1\nworld: sea\nlevel: Gift\nspeed: 50\n"
                          "at 0 0 6: red\nat 0 18 78: drops floor\n");
    start("exec breakout --look=lean --seed=1 gift.pack");
    see("The Deep");
    type_and_see(" ", "\n FLOOR  no ball can fall out");
}
END_TEST

TEST(the_packs_are_grouped_and_typing_searches_them)
{
    put_file(".local/share/breakout/packs/Quarry.pack", "breakout pack 1\nlevel: Pit\n|r|\n");
    start("exec breakout");
    choose_under("More games", "Level packs", "BUILT IN");
    see("YOURS");
    see("LBREAKOUT");
    type_and_see("quarr", "▸ Quarry");
    ck_assert(!rig_shows(rig, "BUILT IN"));
    type_and_see("x", "No pack has that");
    type_and_see(DOWN "\r" ESC, "▸ campaign");
    type_and_see("ARRY\r", "1/1 Pit");
}
END_TEST

TEST(a_home_screen_left_alone_shows_the_best_scores_and_a_demo)
{
    put_score();
    start("exec breakout --look=lean");
    see("BEST SCORES");
    see("DEMO");
    rig_mouse(rig, 0, 5, 5);
    see("▸ Campaign");
}
END_TEST

static const struct {
    const char *before, *shows;
    bool coloured;
} TERMINALS[] = {
    {"TERM=no-such-terminal", "▇▇▇▇▇", true},
    {"unset TERM;", "▇▇▇▇▇", true},
    {"TERM=linux", "█████", true},
    {"TERM=vt100 LC_ALL=C", "[####]", false},
    {"TERM=xterm", "▇▇▇▇▇", true},
    {"NO_COLOR=1", "▇▇▇▇▇", false},
    {"TERM=screen LC_ALL=C", "===========", true},
    {"LANG=xx_YY.UTF-8", "▇▇▇▇▇", true},
    {"LINES=5 COLUMNS=5", "▇▇▇▇▇", true},
};

TEST_EACH(it_plays_on_any_terminal_that_can_move_its_cursor, COUNT_OF(TERMINALS))
{
    Path command;
    path_format(&command, "%s breakout --look=lean classic", TERMINALS[_i].before);
    start(command.text);
    see(TERMINALS[_i].shows);
    see("000000");
    const VTermScreenCell *brick = &rig->cells[3][3];
    ck_assert_int_eq(!VTERM_COLOR_IS_DEFAULT_FG(&brick->fg), TERMINALS[_i].coloured);
    ck_assert(VTERM_COLOR_IS_DEFAULT_BG(&brick->bg));
    rig_type(rig, " ");
    see_no("000000");
    quit();
}
END_TEST

TEST_EACH(ascii_is_used_when_asked_for_where_blocks_are_wide_and_on_a_latin_1_terminal, 3)
{
    start_with((RigSetup){.wide_blocks = _i == 1, .latin1 = _i == 2},
               _i ? "TERM=screen exec breakout classic"
                  : "TERM=screen exec breakout --ascii classic");
    see("===========");
    await_silence();
    for (const char *byte = rig->screen; *byte; byte++)
        ck_assert((unsigned char)*byte < 0x80);
    ck_assert(strchr(rig->screen, 'o') && strchr(rig->screen, 'o') == strrchr(rig->screen, 'o'));
}
END_TEST

TEST(a_terminal_that_cannot_work_gets_one_line)
{
    start("TERM=dumb exec breakout");
    ck_assert_int_eq(finish(), 1);
    ck_assert_str_eq(
        rig->transcript,
        "breakout: the terminal type 'dumb' cannot move its cursor; try TERM=xterm\r\n");
}
END_TEST
