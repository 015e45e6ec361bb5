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
    see("***** *****");
    rig_type(rig, "u");
    UNTIL(!rig_shows(rig, "***** *****")) {
    }
    type_and_see("re", "LEVEL NAME");
    type_and_see("Fuse\r", "1/1 Fuse");
    type_and_see("a", "cleared it in 5 of 5");
    type_and_see("p", "serves");
    type_and_see(ESC, "mirror on");
    type_and_see("y<", "1/2 Fuse");
    type_and_see("X", "1/1 Fuse");
    type_and_see("q", "The pack has changed");
    rig_type(rig, "s");
    ck_assert_int_eq(finish(), 0);
    const Text pack = get_file("mine.pack");
    ASSERT_CONTAINS(pack.text,
                    "level: Fuse\nscale: 6\n|**.........**|\n|.............|\n|......r......|\n");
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
