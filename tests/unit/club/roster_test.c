/* Names, keys and bars, and how results follow them. */
#include "club/ladder.h"
#include "club/players/link_code.h"
#include "club/players/roster_changes.h"
#include "club/replays.h"
#include "club/visit.h"
#include "run/result.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define ANN "SHA256:ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0" /* of the key YWJj */

static FileError failure;
static Error refusal;

static bool try_to_come_in(Visit *visit, const char *key)
{
    put_file("auth", line_format("publickey ssh-ed25519 %s\n", key).text);
    setenv("SSH_USER_AUTH", "auth", 1);
    return visit_begin(visit, (VisitSetup){"club", .kiosk = true}, &failure);
}

static void come_in(Visit *visit, const char *key, const char *name)
{
    ck_assert_msg(try_to_come_in(visit, key), "%s", failure.error.cause);
    ck_assert_msg(!name || visit_take_name(visit, name, &refusal), "%s", refusal.cause);
}

static void finish_game(Visit *visit, int points)
{
    const SaveHeading game = {.category = {"classic", NORMAL, 1, .built_in = true},
                              .player.score = points,
                              .game = unique_number()};
    ck_assert(store_earnings(visit->profile, &game, NULL, slice_of("recording")));
}

/* As in "Ann 300,Bob 200,". */
static Line describe_scores(Visit *visit)
{
    Scores scores = scores_load(visit->profile, true);
    Line text = {""};
    for (int i = 0; i < scores.count; i++)
        text = line_format("%s%s %d,", text.text, scores.list[i].name, (int)scores.list[i].points);
    scores_destroy(&scores);
    return text;
}

#define ASSERT_SCORES(visit, expected)                                                             \
    ck_assert_msg(strcmp(describe_scores(visit).text, expected) == 0, "%s",                        \
                  describe_scores(visit).text)

static const struct {
    const char *name;
    const char *refusal; /* NULL if it is granted */
} NAMES[] = {
    {"émile", "too like"},
    {"Emile", "too like"},
    {"пЁТР", "too like"},
    {"E\xCC\x81mile", "too like"},
    {"\xD0\x90lder", "too like"},
    {"A1der", "too like"},
    {"Al der", "too like"},
    {"Ald\xE2\x80\x8B"
     "er",
     "too like"},
    {"Ａlder", "too like"},
    {"ALDER", "is taken"},
    {"guest", "itself"},
    {"Guest007", "itself"},
    {"computer: fair", "itself"},
    {"newcomer12", "itself"},
    {"...", "needs a letter"},
    {"R00T", "does not allow"},
    {"MrRude99", "does not allow"},
    {"computergal", NULL},
    {"Guesthouse", NULL},
    {"Rooter", NULL},
    {"Alden", NULL},
    {"字", NULL},
};

TEST_EACH(a_name_is_refused_only_if_it_is_reserved_forbidden_or_like_another, COUNT_OF(NAMES))
{
    put_file("club/forbidden", "\xEF\xBB\xBFRoot # the host\r\n\r\n*rude* \r\n");
    put_file("club/names",
             "breakout names 1\nSHA256:one\tÉmile\nSHA256:two\tAlder\nSHA256:three\tПётр\n");
    Visit visit;
    come_in(&visit, "YWJj", NULL);
    ck_assert_int_eq(visit_take_name(&visit, NAMES[_i].name, &refusal), !NAMES[_i].refusal);
    if (NAMES[_i].refusal)
        ASSERT_CONTAINS(refusal.cause, NAMES[_i].refusal);
    visit_end(&visit);
}
END_TEST

TEST(of_keys_that_claim_one_name_at_once_one_gets_it)
{
    enum { KEYS = 12 };
    ClubFolder club;
    ck_assert(club_folder_open(&club, "club", &refusal));
    /* With so many names to check, the claims overlap. */
    shell("seq 4000 | sed 's/.*/key&\tname&/' >club/names");
    for (int i = 0; i < KEYS; i++) {
        const KeyHash key = {{(char)('a' + i)}};
        static Roster roster;
        if (fork() == 0)
            _exit(roster_claim(&roster, &club, &key,
                               i % 3 == 0 ? "Ann"
                               : i % 2    ? "ann"
                                          : "Änn",
                               &failure));
    }
    int owners = 0;
    for (int status = 0; wait(&status) > 0;)
        owners += WEXITSTATUS(status);
    ck_assert_int_eq(owners, 1);
}
END_TEST

TEST(results_follow_a_player_who_takes_a_new_name_and_the_old_one_stays_theirs)
{
    Visit ann;
    Visit bob;
    come_in(&ann, "YWJj", NULL);
    ASSERT_CONTAINS(ann.club.own.name, "newcomer");
    finish_game(&ann, 300);
    ck_assert(visit_take_name(&ann, "Ann", &refusal));
    ladder_add(&ann.club.folder, "Ann", "computer: fair", &failure);
    ck_assert(visit_take_name(&ann, "Nan", &refusal));
    finish_game(&ann, 100);
    ASSERT_SCORES(&ann, "Nan 300,");
    const Ladder ladder = ladder_load(&ann.club.folder, visit_roster(&ann), &failure);
    ck_assert_str_eq(ladder.ratings[0].who.name, "Nan");
    free(ladder.ratings);
    visit_end(&ann);

    come_in(&bob, "ZGVm", NULL);
    ck_assert(!visit_take_name(&bob, "Ann", &refusal));
    for (int i = 0; i < MOST_NAMES_EACH; i++)
        ck_assert(visit_take_name(&bob, line_format("Bob %c", 'a' + i).text, &refusal));
    ck_assert(!visit_take_name(&bob, "Bobby", &refusal));
    visit_end(&bob);
}
END_TEST

TEST(a_name_that_the_host_deletes_is_gone_and_its_results_follow_the_key)
{
    Visit visit;
    come_in(&visit, "YWJj", "Rude");
    finish_game(&visit, 300);
    shell("sed -i /Rude/d club/names");
    ASSERT_SCORES(&visit, "(no name) 300,");
    visit_end(&visit);

    come_in(&visit, "ZGVm", NULL);
    ck_assert(!visit_take_name(&visit, "rude", &refusal));
    visit_end(&visit);
    come_in(&visit, "YWJj", NULL);
    ck_assert(visit_needs_name(&visit) && !visit_take_name(&visit, "Rude", &refusal));
    ck_assert(visit_take_name(&visit, "Polite", &refusal));
    ASSERT_SCORES(&visit, "Polite 300,");
    visit_end(&visit);
}
END_TEST

TEST(nobody_inherits_the_rating_of_a_name_that_was_deleted_under_release_2)
{
    put_file("club/ladder", "breakout ladder 1\nGone\tcomputer: fair\t2026-01-02\n");
    Visit visit;
    come_in(&visit, "YWJj", NULL);
    ck_assert(!visit_take_name(&visit, "gone", &refusal));
    visit_end(&visit);
}
END_TEST

TEST(a_name_that_cannot_be_stored_gives_the_true_cause_and_the_visit_goes_on)
{
    Visit visit;
    come_in(&visit, "YWJj", "Ann");
    visit_end(&visit);
    shell("rm club/names; mkdir club/names");
    come_in(&visit, "YWJj", NULL);
    ck_assert(visit_take_name(&visit, "Ann", &refusal) && visit_needs_name(&visit));
    ASSERT_CONTAINS(visit.profile->warnings[0].file.text, "club/names");
    visit_end(&visit);
}
END_TEST

TEST(a_code_links_a_second_key_once_and_only_while_it_is_fresh)
{
    Visit first;
    Visit second;
    Line code;
    come_in(&first, "YWJj", "Ann");
    finish_game(&first, 200);
    profile_set(first.profile, SETTING_BELL, ON);
    come_in(&second, "ZGVm", "Laptop");
    finish_game(&second, 300);

    ck_assert(link_code_make(&first.club.folder, &first.key, &code, &refusal));
    shell("touch -d '2 hours ago' club/codes/*");
    ck_assert(!visit_link_key(&second, code.text, &refusal));
    ck_assert(link_code_make(&first.club.folder, &first.key, &code, &refusal));
    ck_assert(!visit_link_key(&second, "", &refusal) &&
              !visit_link_key(&second, "2222-2222", &refusal));
    ck_assert(
        visit_link_key(&second, line_format("%.4s%s", code.text, code.text + 5).text, &refusal));
    ck_assert(!link_code_take(&first.club.folder, code.text).text[0]);
    ASSERT_SCORES(&second, "Ann 300,");
    visit_end(&second);

    come_in(&second, "ZGVm", NULL);
    ck_assert(second.profile->settings.values[SETTING_BELL] == ON);
    ck_assert(visit_player(&second) == visit_player(&first));
    visit_end(&second);
    ck_assert(roster_bar(&first.roster, &first.club.folder, "Ann", &failure));
    ck_assert(!try_to_come_in(&second, "ZGVm"));
    visit_end(&first);
}
END_TEST

static const char *const BARS[] = {
    "echo '" ANN "#reason' >club/barred",
    "printf '256 " ANN " ann@home (ED25519)\\r\\n' >club/barred",
    "echo '" ANN ",' >club/barred; ln club/barred copy",
    "echo '" ANN "' >list; ln -s ../list club/barred",
    "echo 'breakout barred 99' >club/barred",
    "echo '" ANN "' >club/barred; chmod 0 club/barred",
};

TEST_EACH(a_barred_key_stays_out_however_the_list_is_kept, COUNT_OF(BARS))
{
    Visit visit;
    put_file("club/barred", "# " ANN "\n");
    come_in(&visit, "YWJj", NULL);
    visit_end(&visit);
    shell("rm club/barred; %s", BARS[_i]);
    ck_assert(!try_to_come_in(&visit, "YWJj"));
    ASSERT_CONTAINS(failure.error.cause, "barred");
}
END_TEST

TEST(after_a_backup_with_hard_links_the_files_are_read_and_a_write_names_the_cause)
{
    Visit visit;
    come_in(&visit, "YWJj", "Ann");
    finish_game(&visit, 300);
    visit_end(&visit);
    shell("cp -al club backup");
    come_in(&visit, "ZGVm", NULL);
    ASSERT_SCORES(&visit, "Ann 300,");
    ck_assert(visit_take_name(&visit, "Bob", &refusal));
    ASSERT_CONTAINS(visit.profile->warnings[0].error.cause, "cp -al");
    visit_end(&visit);
}
END_TEST

TEST(root_is_refused_in_a_club_of_another_user)
{
    ck_assert(mkdir("club", S_IRWXU) == 0);
    const bool is_root = chown("club", 1, 1) == 0;
    Visit visit;
    ck_assert_int_eq(try_to_come_in(&visit, "YWJj"), !is_root);
    if (is_root)
        ck_assert(strstr(failure.error.cause, "root") && rmdir("club") == 0);
    else
        visit_end(&visit);
}
END_TEST

TEST(the_samples_of_players_and_of_a_code_open_whole)
{
    shell("mkdir -p club/codes; cd \"$SOURCE/tests/samples\"; cat version-1.players "
          ">\"$HOME/club/players\"; "
          "cat version-1.names >\"$HOME/club/names\"; cat version-1.code >\"$HOME/club/codes/1\"; "
          "cat edition-1.scores >\"$HOME/club/scores\"");
    Visit visit;
    come_in(&visit, "ZGVm", NULL);
    ck_assert_str_eq(profile_name(visit.profile), "Zoë 字");
    ck_assert(!visit_take_name(&visit, "Deleted", &refusal) &&
              !visit_take_name(&visit, "Local", &refusal));
    const KeyHash key = link_code_take(&visit.club.folder, "k7fd3qxm");
    ck_assert_str_eq(key.text, ANN);
    ASSERT_SCORES(&visit, "Zoë 字 900,Local 1200,Local 50,");
    Scores scores = scores_load(visit.profile, false);
    ck_assert(scores.list[0].category.edition == 1 && scores.list[0].game == 7);
    ck_assert(!scores.list[1].category.built_in && scores.list[2].row == 63);
    scores_destroy(&scores);
    visit_end(&visit);
}
END_TEST

TEST(the_club_keeps_the_recording_of_each_players_best_within_its_bound)
{
    Visit visit;
    ck_assert(visit_begin(&visit, (VisitSetup){"club", .name = "Ann"}, &failure));
    shell("mkdir club/replays; cd club/replays; touch -t 202001010000 oldest; seq %d | xargs touch",
          MOST_SHARED_REPLAYS - 1);
    finish_game(&visit, 1);
    ck_assert(access("club/replays/oldest", F_OK) != 0 && access("club/replays/1", F_OK) == 0);
    Scores scores = scores_load(visit.profile, false);
    Path path;
    ck_assert(replay_locate(&visit.club.folder, &visit.roster, scores.list, &path));
    for (int i = 0; i < TOP_SCORES; i++)
        finish_game(&visit, 2);
    ck_assert(!replay_locate(&visit.club.folder, &visit.roster, scores.list, &path));
    scores_destroy(&scores);
    visit_end(&visit);
}
END_TEST
