#include "driver.h"

#include <signal.h>

/* The ball's serve cannot miss it. */
#define EASY_LEVEL "scale: 26\nspeed: 200\nluck: 0\nheight: 12\n|r--|\n"

TEST(a_game_is_played_by_keys_from_serve_to_game_over_and_again)
{
    start("exec breakout --seed=1 --difficulty=hard classic");
    see("♥♥♥");
    see("000000");
    lose_the_game();
    type_and_see("Zoë", "Zoë_");
    type_and_see("\r", "try again");
    const Result scores = shell("breakout --scores");
    ASSERT_CONTAINS(scores.out.text, "classic, hard\n   1 ");
    ASSERT_CONTAINS(scores.out.text, "  Zoë\n");
    type_and_see(" ", "♥♥♥");
    see("000000");
    type_and_see("p", "PAUSED");
    rig_type(rig, "t");
    choose_under("Records", "Scores", "Zoë");
    quit();
}
END_TEST

TEST(clearing_a_pack_brings_tallies_the_ending_and_a_level_reached)
{
    put_file(".local/share/breakout/packs/two.pack",
             "breakout pack 1\nlevel: First\n" EASY_LEVEL "level: Second\n" EASY_LEVEL);
    start("exec breakout --name=Ann two");
    see("1/2 First");
    type_and_see(" ", "CLEARED");
    see("space next");
    type_and_see("\r", "2/2 Second");
    ck_assert_int_eq(shell("grep -q '^stage: 1' .local/state/breakout/saves/two-1").status, 0);
    type_and_see(" ", "two is cleared");
    type_and_see(" ", "Ann");
    type_and_see("t", "▸ Campaign");
    choose_under("More games", "Level packs", "PACKS");
    type_and_see("two", "level 1 of 2, reached 2");
    type_and_see(RIGHT RIGHT, "Second");
    type_and_see("\r", "2/2 Second");
    type_and_see(" ", "two is cleared");
    quit();
    const Result scores = shell("breakout --scores");
    ASSERT_CONTAINS(scores.out.text, "two, normal\n   1       8200  level 2 ");
    ASSERT_CONTAINS(scores.out.text, "two, normal, from level 2\n   1       4100 ");
}
END_TEST

/* The frame's top and the rows of bricks. */
static Text wall(void)
{
    Text text;
    const char *end = rig->screen;
    for (int row = 0; row < 10; row++)
        end = strchr(end, '\n') + 1;
    snprintf(text.text, sizeof text.text, "%.*s", (int)(end - rig->screen), rig->screen);
    return text;
}

TEST_EACH(continue_brings_back_a_game_that_was_quit_hung_up_on_or_terminated, 3)
{
    start("exec breakout --seed=1 --level=3 classic");
    see("serves");
    rig_type(rig, " ");
    UNTIL(!rig_shows(rig, "♥♥♥") && !rig_shows(rig, "000000")) {
    }
    await_silence();
    const Text before = wall();
    if (_i == 0)
        quit();
    else if (_i == 1)
        rig_hang_up(rig);
    else
        kill(rig->pid, SIGTERM);
    finish();
    start("exec breakout");
    see("▸ Continue");
    see("classic, level 3");
    type_and_see("\r", "serves");
    await_silence();
    ck_assert(strcmp(wall().text, before.text) == 0);
    ck_assert_int_eq(rig_ball_y(rig), 21);
}
END_TEST

TEST(a_saved_campaign_outlives_other_games_until_it_is_deleted)
{
    start("exec breakout --level=7");
    see("7/30");
    serve();
    quit();
    start("echo piped | breakout -");
    see("piped");
    serve();
    quit();
    start("exec breakout");
    choose("Continue", "READY");
    rig_type(rig, "pt");
    choose_under("More games", "Saved games", "campaign, normal, from level 7");
    type_and_see("x", "DELETE");
    rig_type(rig, "y");
    see_no("standard input");
    type_and_see("\r", "7/30");
}
END_TEST

TEST(a_saved_ascent_is_listed_by_its_floor_and_deleting_the_last_game_closes_the_list)
{
    start("exec breakout --seed=1 ascent");
    see("space serves");
    serve();
    quit();
    start("exec breakout");
    choose_under("More games", "Saved games", "floor 1 ");
    type_and_see("x", "DELETE");
    type_and_see("y", "MORE GAMES");
    ck_assert(!rig_shows(rig, "Saved games"));
}
END_TEST

TEST(settings_persist_and_take_effect)
{
    start("exec breakout");
    choose("Settings", "SETTINGS");
    type_and_see(LEFT, "easy");
    choose("bell", "Rings when");
    choose("left key", "Press the key");
    rig_type(rig, "q");
    UNTIL(strstr(get_file(".config/breakout/settings").text, "left key: q")) {
    }
    start("exec breakout --seed=1 classic");
    see("♥♥♥♥♥");
    UNTIL(rig_paddle_x(rig) >= 0 && rig_paddle_x(rig) < 10) {
        rig_type(rig, "q");
    }
    rig_type(rig, " ");
    UNTIL(strchr(rig->transcript, '\a')) {
    }
    see(" ♥♥♥♥ ");
}
END_TEST

TEST(help_shows_the_controls_in_use_and_the_legend)
{
    start_with((RigSetup){.kitty = true}, "exec breakout --lag=120 classic");
    see("serves");
    type_and_see("?", "key release, mouse");
    see("120 ms");
    type_and_see("gm", "gliding (down stops)  ");
    type_and_see(RIGHT, "blasts its neighbours");
    type_and_see(RIGHT RIGHT, "▶NARROW◀");
    see("▐WIDE▌");
    type_and_see("\033", "serves");
}
END_TEST

TEST(the_demo_scores_ends_at_a_key_and_stores_nothing)
{
    start("exec breakout --demo classic");
    see("DEMO");
    see_no("000000");
    rig_type(rig, "x");
    ck_assert_int_eq(finish(), 0);
    ck_assert_int_ne(shell("ls .local").status, 0);
}
END_TEST

TEST(a_home_that_cannot_be_written_gets_a_warning_and_play_goes_on)
{
    put_file(".local", "");
    start("exec breakout classic");
    see("serves");
    serve();
    type_and_see("pt", ": Not a directory");
    choose("Continue", "1 The Wall");
    quit();
    ASSERT_CONTAINS(rig->transcript, "saves/classic-1: Not a directory\r\n");
}
END_TEST

TEST(a_limit_on_the_size_of_files_gets_a_warning_and_play_goes_on)
{
    start("ulimit -f 0; exec breakout classic");
    see("serves");
    serve();
    type_and_see("pt", ": File too large");
    quit();
}
END_TEST

TEST(a_picture_keeps_its_colours_and_none_of_its_escapes)
{
    start("exec breakout - <\"$SOURCE/tests/samples/escapes.txt\"");
    see("red     字");
    await_silence();
    const VTermScreenCell *cell = rig->cells[3];
    while (cell->chars[0] != 'r')
        cell++;
    ck_assert(VTERM_COLOR_IS_INDEXED(&cell->fg) && cell->fg.indexed.idx == 1 && cell->attrs.bold);
    ck_assert_int_eq(cell[10].bg.indexed.idx, 21);
    ck_assert_int_eq(cell[11].chars[1], 0x301);
    ASSERT_LACKS(rig->transcript, "title");
    quit();
}
END_TEST

TEST(a_picture_in_another_encoding_warns_until_the_serve_or_is_decoded_by_the_option)
{
    put_file("art", "\xB0\xB1\xB2\xDB");
    start("exec breakout art");
    see("Line 1: not valid UTF-8; try --encoding=CP437");
    rig_type(rig, " ");
    see_no("--encoding");
    start_with((RigSetup){.width = 46, .height = 19}, "exec breakout --ascii art");
    see("--encoding=CP437 or another");
    see("SPACE SERVES");
    start("exec breakout --encoding=CP437 art");
    see("░▒▓█");
    ck_assert(!rig_shows(rig, "--encoding"));
}
END_TEST

TEST_EACH(a_picture_as_wide_as_the_window_is_whole, 2)
{
    const int width = _i == 0 ? 80 : 100;
    const Text row = shell("printf '[%%0%dd]' 0 | tee art", width - 2).out;
    start_with((RigSetup){.width = width, .height = 24}, "exec breakout art");
    see(row.text);
}
END_TEST

TEST(a_second_file_of_the_same_name_gets_its_own_table)
{
    put_file("a/art", "one");
    put_file("b/art", "two");
    start("exec breakout a/art");
    serve();
    quit();
    start("exec breakout b/art");
    serve();
    quit();
    const Text tables =
        shell("grep -h ^pack: .local/state/breakout/saves/*-? | cut -c-11 | sort").out;
    ck_assert_str_eq(tables.text, "pack: art\npack: art #\n");
}
END_TEST

TEST(a_large_window_zooms_and_80_by_23_is_enough)
{
    start_with((RigSetup){.width = 160, .height = 46}, "exec breakout classic");
    see("▕▀▀▀▀▀▀▀▀▀▀ ");
    rig_resize(rig, 80, 23);
    see("▕▂▂▂▂▂▌▂");
    see("serves");
}
END_TEST

TEST(a_newcomer_who_presses_enter_is_playing)
{
    start("exec breakout");
    see("Press Enter to play.");
    type_and_see("\r", "1/30");
}
END_TEST

TEST_EACH(the_home_screen_offers_the_next_level_and_the_nearest_medal, 3)
{
    put_file(".local/state/breakout/progress", "breakout progress 1\ncampaign\t12\n");
    start_with((RigSetup){.width = _i == 2 ? 46 : 80, .height = _i == 2 ? 19 : 24},
               "exec breakout");
    see("▸ Campaign");
    if (_i == 2)
        rig_type(rig, RIGHT);
    see("Level 12: ");
    see("2 try");
    if (_i == 0)
        type_and_see("1", "12/30");
    else if (_i == 1)
        click_and_see("2 try", "1/30 Castle");
    else
        type_and_see(DOWN "\r", "Gatehouse");
}
END_TEST

TEST(the_home_screen_names_a_climbers_nearest_unlock)
{
    put_file(".local/state/breakout/ascents", "breakout ascents 1\n1\t2\n");
    start("exec breakout");
    see("Unlock: ");
    click_and_see("climb", "THE ASCENT");
}
END_TEST

TEST(the_settings_slow_a_saved_game_and_it_stays_out_of_the_ordinary_table)
{
    put_file("one.pack", "breakout pack 1\nlevel: One\nspeed: 50\n|r------------|\n");
    start("exec breakout --name=Ann one.pack");
    see("serves");
    serve();
    type_and_see("p", "PAUSED");
    type_and_see("t", "Continue");
    choose("Settings", "SETTINGS");
    choose("speed", "50%");
    type_and_see(ESC, "Continue");
    choose("Continue", "One (slow)");
    see("one is cleared");
    type_and_see(" ", "Ann");
    quit();
    const Result scores = shell("breakout --scores");
    ASSERT_CONTAINS(scores.out.text, "one (slow), normal\n");
    ASSERT_LACKS(scores.out.text, "one, normal");
}
END_TEST

TEST(practice_is_named_in_play)
{
    put_file(".config/breakout/settings", "breakout settings 1\npractice: on\n");
    start("exec breakout campaign");
    see("Gatehouse (practice)");
}
END_TEST
