#include "driver.h"

#include <signal.h>

TEST(the_editor_paints_by_keys_and_mouse_tries_the_level_and_saves)
{
    start("exec breakout --edit=mine.pack");
    see("Saving will write mine.pack");
    type_and_see(" m", "mirror on");
    rig_mouse(rig, 0, 16, 21);
    see("explosive");
    rig_mouse(rig, 0, 2, 1);
    rig_mouse(rig, 32, 8, 1);
    see("│ *** ▌>*** <");
    rig_type(rig, "u");
    see_no("│ *** ▌>*** <");
    type_and_see("re", "LEVEL NAME");
    type_and_see("Fuse\r", "1/1 Fuse");
    type_and_see("a", "cleared it in 5 of 5");
    type_and_see("p", "serves");
    type_and_see(ESC, "mirror on");
    type_and_see("y<", "1/2 Fuse");
    type_and_see("X", "1/1 Fuse");
    type_and_see("q", "unsaved changes");
    rig_type(rig, "s");
    ck_assert_int_eq(finish(), 0);
    const Text pack = get_file("mine.pack");
    ASSERT_CONTAINS(
        pack.text,
        "level: Fuse\nluck: 10\nscale: 6\n|**.........**|\n|.............|\n|......r......|\n");
}
END_TEST

TEST(unsaved_work_survives_a_hang_up)
{
    start("exec breakout --edit=classic");
    see("classic.pack");
    type_and_see("n", "2/2");
    start("exec breakout --edit=classic");
    see("recovered");
    see("classic.pack*  1/2");
    quit();
    start("exec breakout --edit=classic");
    see("classic.pack  1/1");
}
END_TEST

TEST(unsaved_work_survives_kill_9)
{
    start("exec breakout --edit=classic");
    see("classic.pack");
    type_and_see("n", "2/2");
    UNTIL(shell("ls .local/state/breakout/unsaved | grep -q .").status == 0) {
        rig_pump_for(rig, MILLIS(200));
    }
    kill(rig->pid, SIGKILL);
    start("exec breakout --edit=classic");
    see("classic.pack*  1/2");
}
END_TEST

static const struct {
    const char *keys, *mine, *theirs;
} SETTLEMENTS[] = {{"c", "p-2.pack", "p.pack"}, {"r", "p.pack", "p-old.pack"}};

TEST_EACH(saving_asks_when_the_pack_has_changed_on_disk, COUNT_OF(SETTLEMENTS))
{
    static const char THEIRS[] = "breakout pack 1\nlevel: Theirs\n|g|\n";
    put_file("p.pack", "breakout pack 1\nlevel: Mine\n|r|\n");
    start("exec breakout --edit=p.pack");
    see("1/1 Mine");
    type_and_see("y", "2/2");
    put_file("p.pack", THEIRS);
    type_and_see("s", "CHANGED ON DISK");
    type_and_see(ESC, "Not saved");
    type_and_see("q", "QUIT?");
    type_and_see("s", "CHANGED ON DISK");
    rig_type(rig, SETTLEMENTS[_i].keys);
    see("Saved as");
    const Text mine = get_file(SETTLEMENTS[_i].mine);
    const Text theirs = get_file(SETTLEMENTS[_i].theirs);
    ASSERT_CONTAINS(mine.text, "level: Mine");
    ck_assert_str_eq(theirs.text, THEIRS);
}
END_TEST

static void assert_saved(const char *file, const char *part)
{
    see("Saved as");
    const Text pack = get_file(file);
    ASSERT_CONTAINS(pack.text, part);
}

static void from_menu(const char *entry, const char *then_shown)
{
    type_and_see("\r", "EDITOR");
    choose(entry, then_shown);
}

TEST(a_pack_is_made_from_the_home_screen_with_its_menus_alone)
{
    start_with((RigSetup){.kitty = true}, "exec breakout");
    choose_under("More games", "Editor", "A new pack");
    type_and_see("\r", "A NAME FOR THE PACK");
    type_and_see("\r", "A name cannot be empty");
    type_and_see("mine\r", "mine.pack  1/1");
    from_menu("Brush...", "BRUSH");
    choose("drops", "no capsule, except by luck");
    choose("laser", "BRUSH");
    type_and_see(ESC " ", "mine.pack*");
    from_menu("Select", "Select: the arrows");
    type_and_see(LEFT " ", "SELECTION");
    choose("Copy", "Place: the arrows");
    rig_type(rig, RIGHT DOWN " ");
    from_menu("This level...", "THIS LEVEL");
    type_and_see("\r", "LEVEL NAME");
    type_and_see(DOWN RIGHT " " DOWN DOWN LEFT " \r", "THIS LEVEL");
    choose("boss", "warden");
    choose("hive", "THIS LEVEL");
    choose("speed", "50 to 200");
    type_and_see(ESC RIGHT RIGHT ESC, "1/1 Ba");
    from_menu("Save", "Saved as");
    assert_saved(
        ".local/share/breakout/packs/mine.pack",
        "level: Ba\nboss: hive\nspeed: 102\nluck: 10\nscale: 6\n|.............|\n|.............|\n"
        "|......A......|\n|.......A.....|\nbrick A: red, drops laser\n");
    type_and_see(ESC, "Back");
    choose_under("More games", "Level packs", "mine");
}
END_TEST

static void drag(int from_x, int from_y, int to_x, int to_y)
{
    rig_mouse(rig, 0, from_x, from_y);
    rig_mouse(rig, 32, to_x, to_y);
    const Line release = line_format("\033[<0;%d;%dm", to_x + 1, to_y + 1);
    rig_type(rig, release.text);
}

TEST(bricks_are_dragged_moved_and_a_picture_added_with_the_mouse_alone)
{
    put_file("art/star.txt", "xy\n");
    start_with((RigSetup){.height = 23, .width = 80}, "exec breakout --edit=p.pack");
    see("Saving will write");
    drag(2, 1, 33, 1);
    click_and_see("? menu", "EDITOR");
    click_and_see("Select", "Select:");
    drag(14, 1, 8, 2);
    click_and_see("Move", "Place:");
    rig_mouse(rig, 0, 50, 2);
    click_and_see("? menu", "EDITOR");
    click_and_see("Add a picture", "ADD THE LEVELS");
    click_and_see("art", "star.txt");
    click_and_see("star.txt", "Added 1 level from");
    click_and_see("? menu", "EDITOR");
    click_and_see("The pack...", "THE PACK");
    click_and_see("name  ", "enter accept");
    click_and_see("Z [", "Z_");
    click_and_see("enter accept", "THE PACK");
    click_and_see("esc back", "2/2");
    click_and_see("s save", "Saved as");
    assert_saved("p.pack",
                 "name: Z\n\nlevel: \nluck: 10\nscale: 6\n|r..rrr.......|\n|........rr...|\n");
    assert_saved("p.pack", "shows U+0079");
}
END_TEST

TEST(a_field_larger_than_the_window_scrolls_and_a_bad_value_is_refused)
{
    start("exec breakout --edit=p.pack");
    see("Saving will write");
    type_and_see("E", "THIS LEVEL");
    choose("height", "12 to 200");
    type_and_see("999\r", "takes a number from 12");
    type_and_see("\025"
                 "30\r" ESC,
                 "p.pack*");
    for (int i = 0; i < 30; i++)
        rig_type(rig, DOWN);
    type_and_see("bbbbbbb s", "level 1 has nothing to break");
    see("^");
    see(">╬╬╬╬<");
    const Result checked = shell("breakout --check p.pack; grep -c '^|' p.pack");
    ck_assert_str_eq(checked.out.text, "p.pack: pack, 1 levels, 1 bricks\n27\n");
    ASSERT_CONTAINS(checked.err.text, "p.pack:3: warning: level 1 has nothing to break\n");
}
END_TEST

TEST(the_warnings_of_a_file_that_is_opened_or_added_show_until_a_key)
{
    put_file("art.txt", "ok\n\261\262\n");
    start("exec breakout --edit=art.txt");
    see("Line 2: not valid UTF-8; try --encoding=CP437");
    type_and_see("A", "ADD THE LEVELS");
    ck_assert(!rig_shows(rig, "--encoding"));
    choose("art.txt", "Added 1 level");
    see("Line 2: not valid UTF-8; try --encoding=CP437");
}
END_TEST

TEST(a_pack_that_cannot_be_opened_from_the_list_names_its_bad_line)
{
    put_file(".local/share/breakout/packs/bad.pack", "breakout pack 1\nlevel: A\n|Z|\n");
    start("exec breakout");
    choose_under("More games", "Editor", "A new pack");
    type_and_see("b\r", "line 3: unknown brick 'Z'");
}
END_TEST

TEST(a_long_message_is_shown_whole_in_a_narrow_window)
{
    put_file("p.pack", "breakout pack 1\nlevel: A\nat 0 17 78: red\n");
    start_with((RigSetup){.width = 46, .height = 19}, "exec breakout --edit=p.pack");
    see("Saving will write");
    type_and_see("a", " seconds");
}
END_TEST

TEST(the_editor_shows_a_levels_boss)
{
    put_file("p.pack", "breakout pack 1\nlevel: A\nboss: warden\n|.|\n");
    start("exec breakout --ascii --edit=p.pack");
    see("_IIIIIIIII_");
}
END_TEST

TEST(a_held_key_never_answers_the_editors_questions)
{
    put_file("p.pack", "breakout pack 1\nlevel: Mine\n|r|\n");
    start_with((RigSetup){.kitty = true}, "exec breakout --edit=p.pack");
    see("1/1 Mine");
    type_and_see("yq", "QUIT?");
    rig_type(rig, "\033[121;1:2u\033[115;1:2u\033[113;1:2u");
    await_silence();
    ck_assert(rig_shows(rig, "QUIT?") && !rig->exited);
}
END_TEST

TEST(a_guest_is_not_offered_the_editor)
{
    start("exec breakout --kiosk");
    choose("More games", "Level packs");
    await_silence();
    ck_assert(!rig_shows(rig, "Editor"));
}
END_TEST
