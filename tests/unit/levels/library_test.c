#include "levels/library.h"
#include "reading.h"

#include <stdlib.h>

#define OWN ".local/share/breakout/packs/"
#define LONG_NAME "a-name-that-goes-on-for-longer-than-the-sixty-three-bytes-of-a-table-"

static int times_listed(const char *name)
{
    Library library = library_scan();
    int count = 0;
    for (int i = 0; i < library.count; i++)
        count += strcmp(library.packs[i].name, name) == 0;
    library_destroy(&library);
    return count;
}

static int64_t bricks_in(const char *source)
{
    LevelSet set;
    Error error;
    ck_assert_msg(library_open(&set, source, (ReadOptions){0}, &error), "%s", error.cause);
    const int64_t count = set.brick_count;
    level_set_destroy(&set);
    return count;
}

TEST(names_that_differ_only_in_case_or_far_along_are_all_listed_and_found)
{
    static const char *const NAMES[] = {"mine", "Mine", "Classic", LONG_NAME "1", LONG_NAME "2"};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        shell("mkdir -p " OWN "; printf %%0%dd 0 >" OWN "%s", i + 1, NAMES[i]);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        ck_assert_int_eq(times_listed(NAMES[i]), 1);
        ck_assert_int_eq(bricks_in(NAMES[i]), i + 1);
    }
    ck_assert_int_eq(bricks_in("CLASSIC"), bricks_in("classic"));
    ck_assert_int_le(bricks_in("MINE"), 2);
}
END_TEST

TEST(a_pack_with_the_name_of_a_built_in_one_is_listed_with_its_extension)
{
    put_file(OWN "ascent.pack", "breakout pack 1\nlevel: Mine\n|rg|\n");
    ck_assert_int_eq(times_listed("ascent"), 1);
    ck_assert_int_eq(times_listed("ascent.pack"), 1);
    ck_assert_int_eq(bricks_in("ascent.pack"), 2);
    ck_assert_int_gt(bricks_in("ascent"), 2);
}
END_TEST

TEST(lbreakouts_own_folders_and_the_xdg_ones_are_searched_in_order)
{
    put_file(".lgames/lbreakout2-levels/Homemade", "1");
    put_file(".lbreakouthd/levels/Newer", "12");
    put_file("first/breakout/packs/shared", "123");
    put_file("second/breakout/packs/shared", "hidden by the first");
    put_file("second/games/lbreakout2/levels/Debian", "1234");
    put_file("second/lbreakouthd/levels/Upstream", "12345");
    put_file("relative/breakout/packs/ignored", "x");
    Path folders;
    path_format(&folders, "%s/first/::relative:%s/second", getenv("HOME"), getenv("HOME"));
    setenv("XDG_DATA_DIRS", folders.text, 1);
    static const char *const NAMES[] = {"Homemade", "Newer", "shared", "Debian", "Upstream"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        ck_assert_int_eq(times_listed(NAMES[i]), 1);
        ck_assert_int_eq(bricks_in(NAMES[i]), i + 1);
    }
    ck_assert(!library_has("ignored"));
}
END_TEST

TEST(only_another_file_with_other_levels_is_a_namesake)
{
    put_file(OWN "mine", "one");
    put_file("copy/mine", "one");
    put_file("other/mine", "two");
    put_file("other/yours", "two");
    static const char *const SOURCES[] = {"mine", "copy/mine", "other/yours", "other/mine"};
    for (int i = 0; i < COUNT_OF(SOURCES); i++) {
        LevelSet set;
        ck_assert(library_open(&set, SOURCES[i], (ReadOptions){0}, &(Error){0}));
        ck_assert_int_eq(library_has_namesake(&set), i == 3);
        level_set_destroy(&set);
    }
}
END_TEST

static const struct {
    const char *name, *ending;
    int rows;
} WIDE_PICTURES[] = {
    {"art.ans", "", 3}, {"ART.ANS", "\r\n", 3}, {"art.txt", "", 2}, {"lines.ans", "\n#", 3}};

TEST_EACH(ansi_art_with_no_line_ends_wraps_at_80_in_a_wider_window, COUNT_OF(WIDE_PICTURES))
{
    char art[250];
    snprintf(art, sizeof art, "%0240d%s", 0, WIDE_PICTURES[_i].ending);
    put_file(WIDE_PICTURES[_i].name, art);
    LevelSet set;
    ck_assert(library_open(&set, WIDE_PICTURES[_i].name, (ReadOptions){.width = 120}, &(Error){0}));
    LevelSet saved = level_set_copy(&set);
    Level level = level_set_level(&saved, 0);
    ck_assert_int_eq(level.width, _i < 2 ? 80 : 120);
    ck_assert_int_eq(level.bricks[level.brick_count - 1].span.row - level.bricks[0].span.row + 1,
                     WIDE_PICTURES[_i].rows);
    level_destroy(&level);
    level_set_destroy(&saved);
    level_set_destroy(&set);
}
END_TEST
