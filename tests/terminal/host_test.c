/* What a host relies on: the report, bars, seats, and a club that release 2.0 has left. */
#include "driver.h"

#include <signal.h>

static Rig *visit_with_key(const char *key, const char *options)
{
    put_file(key, line_format("publickey ssh-ed25519 %s\n", key).text);
    return start_beside(
        (RigSetup){0},
        line_format("SSH_USER_AUTH=%s exec breakout --kiosk --club=club %s", key, options).text);
}

/* The key YWJj is Zoë's, and ZGVm is bob's. */
static void copy_club_of_release_2(void)
{
    const Result copied =
        shell("set -e; cp -R \"$SOURCE/tests/samples/release-2-club\" club; chmod -R u+w club\n"
              "mkdir club/visitors\n"
              "mv club/visitor club/visitors/ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD_YfIAFa0");
    ck_assert_int_eq(copied.status, 0);
}

TEST(a_club_of_release_2_opens_whole)
{
    copy_club_of_release_2();
    visit_with_key("ZGVm", "");
    choose_under("Records", "Scores", "easy, normal");
    type_and_see("\r", "Zoë");
    type_and_see("\r", "REPLAY");
    type_and_see("q", "SCORES");
    type_and_see("p", "versus ladder");
    see("1st of 2");
    visit_with_key("YWJj", "");
    see("Here now: bob");
    choose("Continue", "1/30");
    ASSERT_CONTAINS(shell("breakout --club=club --report").out.text, "Nothing is wrong.");
}
END_TEST

TEST(the_report_tells_who_is_here_and_what_is_wrong_and_changes_nothing)
{
    copy_club_of_release_2();
    visit_with_key("ZGVm", "--watch");
    see("THE CLUB");
    shell("ln club/names backup; echo junk >>club/scores; ln -s nowhere club/message; chmod a-w "
          "club/ladder");
    const char *listing = "find club -printf '%p %s %T@\n' | sort";
    const Result before = shell("%s", listing);
    const Result report = shell("breakout --club=club --report");
    static const char *const SHOWN[] = {"Here now: 1\n  bob",
                                        "in the lobby",
                                        "  bob  SHA256:y4N5",
                                        "kB  visitors",
                                        "names: it has a second hard link",
                                        "scores:3: the line is damaged",
                                        "message: a symbolic link",
                                        "ladder: the players cannot"};
    for (int i = 0; i < COUNT_OF(SHOWN); i++)
        ASSERT_CONTAINS(report.out.text, SHOWN[i]);
    ck_assert(strcmp(shell("%s", listing).out.text, before.out.text) == 0);
    ck_assert_int_eq(shell("breakout --club=missing --report || test -e missing").status, 1);
    ck_assert_int_eq(shell("breakout --report").status, 2);
}
END_TEST

TEST(a_bar_ends_the_keys_visits_keeps_it_out_and_hides_the_name)
{
    copy_club_of_release_2();
    visit_with_key("YWJj", "");
    see("Settings");
    ck_assert_int_eq(shell("breakout --club=club --bar=nobody").status, 1);
    ASSERT_CONTAINS(shell("breakout --club=club --bar=zoë").out.text, "Visits ended: 1");
    ck_assert_int_eq(finish(), -SIGHUP);
    visit_with_key("YWJj", "");
    ck_assert_int_eq(finish(), 1);
    see("barred");
    ASSERT_CONTAINS(shell("breakout --club=club --scores").out.text, "No scores yet.");
    visit_with_key("ZGVm", "");
    choose_under("Records", "Scores", "versus ladder");
    see("1 player");
    ASSERT_LACKS(rig->screen, "Zoë");
}
END_TEST

TEST(a_guests_name_can_be_barred_too)
{
    put_file("club/scores", "70\tclassic\tnormal\t1\t2\tRude\t2026-01-02\n");
    ASSERT_CONTAINS(shell("breakout --club=club --bar=Rude").out.text, "forbidden");
    ASSERT_LACKS(shell("breakout --club=club --scores").out.text, "Rude");
    visit_with_key("YWJj", "--versus=rude");
    see("YOUR NAME");
    type_and_see(ESC, "does not allow");
}
END_TEST

TEST(one_key_holds_only_a_few_seats_and_its_oldest_visits_give_way)
{
    Rig *oldest = visit_with_key("YWJj", "--seats=4");
    see("Settings");
    for (int i = 0; i < 3; i++) {
        visit_with_key("YWJj", "--seats=4");
        see("Settings");
    }
    visit_with_key("ZGVm", "--seats=4 --watch");
    see("YOU AND 2 MORE");
    visit_with_key("YWJj", "--seats=4 --key-seats=1 --watch");
    see("YOU AND 1 MORE");
    rig = oldest;
    ck_assert_int_eq(finish(), -SIGHUP);
}
END_TEST

TEST_EACH(a_visitor_who_comes_back_replaces_the_login_that_hung_in_a_room, 2)
{
    copy_club_of_release_2();
    Rig *hung = visit_with_key("YWJj", _i ? "--seats=1 --versus" : "--versus");
    see("Zoë (you)");
    stall(hung);
    visit_with_key("YWJj", _i ? "--seats=1 --versus" : "--versus");
    see("Zoë (you)");
    see("computer: fair");
}
END_TEST

TEST(with_a_full_disk_the_seats_still_count)
{
    start_beside((RigSetup){0}, "ulimit -f 0; exec breakout --club=club --seats=1");
    see("Settings");
    shell("touch -d '1 hour ago' club/here/*");
    start_beside((RigSetup){0}, "ulimit -f 0; exec breakout --club=club --seats=1");
    ck_assert_int_eq(finish(), 1);
    see("the club is full");
}
END_TEST
