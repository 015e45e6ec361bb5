#include "store/progress.h"
#include "store/saves/saved_games.h"
#include "store/scores.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <stdlib.h>

#define STATE ".local/state/breakout/"
#define SETTINGS_FILE ".config/breakout/settings"

TEST(the_progress_of_version_1_is_read)
{
    put_file(STATE "progress", get_sample("version-1.progress").text);
    Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG});
    ck_assert_int_eq(profile_level_reached(profile, "campaign"), 12);
    profile_close(profile);
}
END_TEST

TEST(progress_is_written_only_when_it_goes_further)
{
    static const int LEVELS[] = {3, 3, 2, 4};
    Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG});
    for (int i = 0; i < COUNT_OF(LEVELS); i++)
        profile_reach_level(profile, "p", LEVELS[i]);
    const Text text = get_file(STATE "progress");
    ck_assert_str_eq(text.text, "breakout progress 1\np\t3\np\t4\n");
    profile_close(profile);
}
END_TEST

TEST(a_pipe_in_place_of_a_stored_file_holds_nothing_up)
{
    shell("mkdir -p .config/breakout " STATE "saves; mkfifo " SETTINGS_FILE " " STATE
          "scores " STATE "saves/a-1");
    Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG});
    ck_assert_int_eq(scores_load(profile, false).count, 0);
    SaveList saves = saved_games_list(profile);
    ck_assert_int_eq(profile->warning_count, 3);
    for (int i = 0; i < profile->warning_count; i++)
        ck_assert_str_eq(profile->warnings[i].error.cause, "not a regular file");
    save_list_destroy(&saves);
    profile_close(profile);
}
END_TEST

TEST_EACH(with_no_usable_home_each_store_says_why, 2)
{
    put_file("file", "");
    Path blocked;
    path_format(&blocked, "%s/file", getenv("HOME"));
    setenv("HOME", _i ? blocked.text : "", 1);
    const char *cause = _i ? "Not a directory" : "no home folder";
    for (int store = 0; store < 3; store++) {
        Profile *profile = profile_open((ProfileSetup){.home = HOME_XDG});
        const Score score = {{"classic", NORMAL, .first_level = 1}, .points = 1};
        profile->warning_count = 0;
        if (store == 0)
            scores_enter(profile, score);
        else if (store == 1)
            profile_set(profile, SETTING_BELL, ON);
        else
            profile_reach_level(profile, "campaign", 2);
        ASSERT_CONTAINS(profile->warnings[0].error.cause, cause);
        profile_close(profile);
    }
}
END_TEST
