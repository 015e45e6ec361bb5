#include "store/profile.h"
#include "support/sandbox.h"
#include "support/test.h"

#define SETTINGS_FILE ".config/breakout/settings"

static FileError failure;

TEST(the_settings_of_version_1_open_whole)
{
    Settings settings;
    ck_assert(
        settings_load(&settings, source_file("tests/samples/version-1.settings").text, &failure));
    const int expected[SETTING_COUNT] = {[SETTING_DIFFICULTY] = HARD,
                                         [SETTING_SPEED] = FULL_SPEED,
                                         [SETTING_CONTROL] = CONTROL_GLIDE,
                                         [SETTING_AIM_GUIDE] = ON,
                                         [SETTING_THEME] = 2,
                                         [SETTING_EFFECTS] = EFFECTS_REDUCED,
                                         [SETTING_BELL] = ON,
                                         [SETTING_WATCHERS] = ON,
                                         [SETTING_LEFT_KEY] = 'q',
                                         [SETTING_RIGHT_KEY] = L'é',
                                         [SETTING_PAUSE_KEY] = 'z'};
    ck_assert_mem_eq(settings.values, expected, sizeof expected);
    ck_assert_str_eq(settings.name, "Zoë");
}
END_TEST

TEST(settings_from_a_later_release_are_never_written_to)
{
    put_file(SETTINGS_FILE, "breakout settings 2\n");
    const Settings settings = settings_usual();
    ck_assert(!settings_save(&settings, SETTINGS_FILE, &failure));
    ASSERT_CONTAINS(failure.error.cause, "version 2");
    ck_assert(strcmp(get_file(SETTINGS_FILE).text, "breakout settings 2\n") == 0);
}
END_TEST

TEST(damaged_settings_keep_their_good_lines_and_their_bad_ones)
{
    put_file(SETTINGS_FILE, "\xEF\xBB\xBF"
                            "Breakout Settings 1\r\n\r\n# mine\r\ntheme: plaid\r\nBELL: On \r\n");
    Settings settings;
    ck_assert(!settings_load(&settings, SETTINGS_FILE, &failure));
    ck_assert_int_eq(failure.error.line, 4);
    ck_assert_int_eq(settings.values[SETTING_BELL], ON);
    ck_assert(settings_save(&settings, SETTINGS_FILE, &failure));
    const Text text = get_file(SETTINGS_FILE);
    ASSERT_CONTAINS(text.text, "bell: on\n");
    ASSERT_CONTAINS(text.text, "# mine\ntheme: plaid\n");
}
END_TEST

static const char *const BAD_SETTINGS[][2] = {
    {"breakout settings 1\nlook: x\n", "'look' takes auto, rich, lean or glow, not 'x'"},
    {"breakout settings 1\nleft key: up\n", "'left key' takes one character or none, not 'up'"},
    {"\xFF\xFE", "the file is UTF-16; save it as UTF-8"},
};

TEST_EACH(an_error_in_the_settings_says_what_would_be_right, COUNT_OF(BAD_SETTINGS))
{
    put_file(SETTINGS_FILE, BAD_SETTINGS[_i][0]);
    ck_assert(!settings_load(&(Settings){0}, SETTINGS_FILE, &failure));
    ck_assert_str_eq(failure.error.cause, BAD_SETTINGS[_i][1]);
}
END_TEST

TEST(two_processes_each_change_only_their_own_setting)
{
    Profile *one = profile_open((ProfileSetup){.home = HOME_XDG});
    Profile *other = profile_open((ProfileSetup){.home = HOME_XDG});
    profile_set(one, SETTING_THEME, 2);
    profile_set_name(one, "Ann");
    profile_set(other, SETTING_MOUSE, OFF);
    Settings stored;
    ck_assert(settings_load(&stored, SETTINGS_FILE, &failure));
    ck_assert(stored.values[SETTING_THEME] == 2 && stored.values[SETTING_MOUSE] == OFF);
    ck_assert_str_eq(stored.name, "Ann");
    profile_close(one);
    profile_close(other);
}
END_TEST
