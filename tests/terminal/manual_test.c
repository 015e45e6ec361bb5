/* The manual, the completions and the desktop's files agree with the program. */
#include "driver.h"
#include "game/bricks/brick.h"
#include "levels/pack/keywords.h"
#include "store/settings.h"

TEST(the_manuals_example_pack_loads_and_can_be_cleared)
{
    const Result result =
        shell("sed -n '/^.Sh EXAMPLES/,$p' \"$SOURCE/man/breakout.5\" | sed -n '/^breakout "
              "pack/,/^.Ed/p' | sed '$d' >f;"
              "breakout --check f | cut -d, -f1,2; breakout --simulate f | grep -c yes");
    ck_assert_str_eq(result.out.text, "f: pack, 2 levels\n2\n");
}
END_TEST

static const char *const OPTION_LISTS[] = {
    "sed -n 's/^\\.It Fl -\\([a-z-]*\\).*/\\1/p' \"$SOURCE/man/breakout.6\"",
    "bash -c '. \"$SHARE/bash-completion/completions/breakout\"; COMP_WORDS=(breakout --); "
    "COMP_CWORD=1;"
    " _breakout; printf \"%s\\n\" \"${COMPREPLY[@]}\"' | sed 's/^--//; s/=$//'",
    "sed -n \"s/^ *'--\\([a-z-]*\\).*/\\1/p\" \"$SHARE/zsh/site-functions/_breakout\"",
    "sed -n 's/.* -l \\([a-z-]*\\).*/\\1/p' \"$SHARE/fish/vendor_completions.d/breakout.fish\"",
};

TEST_EACH(help_the_manual_and_the_completions_name_the_same_options, COUNT_OF(OPTION_LISTS))
{
    const Result help = shell("breakout --help | sed -n 's/^  --\\([a-z-]*\\).*/\\1/p' | sort");
    const Result other = shell("%s | sort", OPTION_LISTS[_i]);
    ASSERT_CONTAINS(help.out.text, "score-file\n");
    ck_assert_str_eq(other.out.text, help.out.text);
}
END_TEST

TEST(the_version_is_the_latest_release_that_the_desktop_knows_and_names_the_licence)
{
    const Result compared =
        shell("set -e; breakout --version >said\n"
              "sed -n '1s/^breakout \\(.*\\)/<release version=\"\\1\"/p' said >release\n"
              "grep -qFf release \"$SHARE\"/metainfo/*\n"
              "grep -qxF \"$(sed -n 2p said)\" \"$SOURCE/COPYING\"; sed -n 3p said");
    ASSERT_CONTAINS(compared.out.text, "Licence: MIT");
}
END_TEST

TEST(bash_completes_the_names_of_packs)
{
    const Result result = shell(
        "bash -c '. \"$SHARE/bash-completion/completions/breakout\"; COMP_WORDS=(breakout cam);"
        " COMP_CWORD=1; _breakout; echo \"${COMPREPLY[@]}\"'");
    ck_assert_str_eq(result.out.text, "campaign\n");
}
END_TEST

TEST(bash_completes_an_option_its_value_and_a_file_with_a_space_in_its_name)
{
    put_file("my levels.pack", "");
    put_file("bashrc", "PS1='$ '; . \"$SHARE/bash-completion/completions/breakout\"");
    start("INPUTRC=/dev/null exec bash --rcfile bashrc");
    see("$ ");
    type_and_see("breakout --diff\th\tmy\t", "$ breakout --difficulty=hard my\\ levels.pack ");
}
END_TEST

static void assert_documented(const char *page, const char *word)
{
    ck_assert_msg(
        !word ||
            shell("grep -qE '^\\.It .*(Cm|Ic) .*\\b%s\\b' \"$SOURCE/man/%s\"", word, page).status ==
                0,
        "%s lacks '%s'", page, word);
}

TEST(the_manual_has_every_power_brick_keyword_and_setting)
{
    for (int i = 0; i < POWER_COUNT; i++)
        assert_documented("breakout.6", POWERS[i].name);
    for (int i = 0; i < BRICK_KIND_COUNT; i++)
        assert_documented("breakout.5", BRICK_KINDS[i].name);
    for (int i = 0; i < PACK_KEYWORD_COUNT; i++)
        assert_documented("breakout.5", PACK_KEYWORDS[i].name);
    for (int i = 0; i < LEVEL_KEYWORD_COUNT; i++)
        assert_documented("breakout.5", LEVEL_KEYWORDS[i].name);
    for (int i = 0; i < SETTING_COUNT; i++)
        assert_documented("breakout.5", SETTINGS[i].name);
}
END_TEST
