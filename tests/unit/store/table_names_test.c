#include "levels/library.h"
#include "store/table_names.h"
#include "support/sandbox.h"
#include "support/test.h"

#define TABLES ".local/state/breakout/tables"

static Text table_for(const char *source)
{
    LevelSet set;
    ck_assert(library_open(&set, source, (ReadOptions){0}, &(Error){0}));
    Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG});
    profile_claim_table(profile, &set);
    ck_assert_msg(profile->warning_count == 0, "%s", profile->warnings[0].error.cause);
    profile_close(profile);
    Text table;
    snprintf(table.text, sizeof table.text, "%s", set.name);
    level_set_destroy(&set);
    return table;
}

static void assert_table(const char *source, const char *expected)
{
    const Text table = table_for(source);
    ck_assert_str_eq(table.text, expected);
}

TEST(the_first_file_keeps_the_name_and_each_keeps_its_table_when_edited_or_moved)
{
    put_file("a/art", "one");
    put_file("b/art", "two");
    assert_table("a/art", "art");
    assert_table("b/art", "art #7c9709");
    put_file("a/art", "one, edited");
    put_file("b/art", "two, edited");
    assert_table("./b/../a/art", "art");
    assert_table("b/art", "art #7c9709");
    shell("mv a c; mv b d");
    assert_table("d/art", "art #7c9709");
    assert_table("c/art", "art");

    const Text before = get_file(TABLES);
    assert_table("c/art", "art");
    ck_assert(strcmp(get_file(TABLES).text, before.text) == 0);
}
END_TEST

TEST(a_pack_of_the_library_keeps_its_name_though_another_is_played_first)
{
    put_file(".local/share/breakout/packs/art", "one");
    put_file("b/art", "two");
    assert_table("b/art", "art #7c9709");
    assert_table("art", "art");
}
END_TEST

TEST(the_first_version_of_the_file_is_read)
{
    put_file(TABLES, get_sample("version-1.tables").text);
    put_file("b/art", "two");
    assert_table("b/art", "art #abcdef");
}
END_TEST
