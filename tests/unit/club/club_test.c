#include "club/ladder.h"
#include "club/match.h"
#include "club/visit.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static Club joined(void)
{
    Club club;
    ck_assert(club_join(&club, "club", &(FileError){0}));
    return club;
}

TEST_EACH(a_keys_hash_is_the_one_that_ssh_keygen_prints, 3)
{
    static const char *const TYPES[] = {"ed25519", "ecdsa", "rsa -b 1024"};
    const Result login = shell("ssh-keygen -q -t %s -N '' -C '' -f key\n"
                               "echo password; echo publickey $(cat key.pub)",
                               TYPES[_i]);
    const Result printed = shell("set -- $(ssh-keygen -lf key.pub); printf %%s $2");
    const KeyHash hash = key_hash_from_login(slice_of(login.out.text));
    ck_assert_uint_eq(strlen(hash.text), 50);
    ck_assert_str_eq(hash.text, printed.out.text);
}
END_TEST

TEST(the_sample_names_and_ladder_of_version_1_open_whole)
{
    Club club = joined();
    shell("for kind in names ladder; do cat \"$SOURCE/tests/samples/version-1.$kind\" >club/$kind; "
          "done");
    const KeyHash key = key_hash_from_login(slice_of("publickey ssh-ed25519 YWJj"));
    Roster roster = {0};
    roster_update(&roster, &club.folder);
    const Identity owner = roster_identify(&roster, key_id(&key));
    ck_assert_str_eq(owner.name, "Zoë 字");

    FileError failure;
    const Ladder ladder = ladder_load(&club.folder, &roster, &failure);
    ck_assert(ladder.count == 3 && !file_error_found(&failure));
    ck_assert(ladder.ratings[0].points == 1016 && ladder.ratings[2].points == 984);
    ck_assert(ladder.ratings[1].wins == 1 && ladder.ratings[1].losses == 1);
    ck_assert_str_eq(ladder.ratings[0].who.name, "ann");
    free(ladder.ratings);
    roster_destroy(&roster);
    club_leave(&club);
}
END_TEST

TEST(what_a_killed_game_left_is_not_a_member_and_is_removed)
{
    put_file("club/here/5", "breakout presence 1\n0 0 0 0 0\nghost\n\n\n");
    put_file("club/games/5-7", "breakout recording 1\n");
    put_file("club/rooms/1", "join 5 1 ghost\n");
    Club club = joined();
    const Members others = club_members(&club);
    free(others.list);
    ck_assert_int_eq(others.count, 0);
    club_leave(&club);
    shell("touch -d '2 days ago' club/*/*");
    club = joined();
    club_leave(&club);
    const Result left = shell("find club/*/ -type f");
    ck_assert_str_eq(left.out.text, "");
}
END_TEST

/* Another process, which gets ready in the room "den" and then stops. */
static pid_t stopped_member(const Club *club)
{
    const pid_t other = fork();
    if (other == 0) {
        Club own = joined();
        RoomLog log;
        ck_assert(room_log_open(&log, &own, "den", true, &(Error){0}));
        room_log_add(&log, "ready %llu 1", (unsigned long long)own.own.id);
        raise(SIGSTOP);
    }
    waitpid(other, NULL, WUNTRACED);
    const Members members = club_members(club);
    ck_assert_int_eq(members.count, 1);
    free(members.list);
    return other;
}

TEST(someone_who_keeps_a_ready_rival_waiting_loses_the_seat)
{
    static Match match;
    Club club = joined();
    Run run = {0};
    ck_assert(match_open(&match, &club, "den", true, &run, &(Error){0}));
    const pid_t other = stopped_member(&club);
    const Micros start = clock_now();
    for (int second = 0; second < 3; second++)
        match_update(&match, start + second * MILLIS(1000));
    const bool stayed = room_log_is_member(&match.log);
    match_update(&match, start + TIME_TO_GET_READY + MILLIS(2000));
    kill(other, SIGKILL);
    ck_assert(stayed && !room_log_is_member(&match.log));
    match_close(&match);
    club_leave(&club);
}
END_TEST

TEST(a_stopped_member_is_put_out_within_fifteen_seconds)
{
    Club club = joined();
    RoomLog log;
    ck_assert(room_log_open(&log, &club, "den", true, &(Error){0}));
    const pid_t other = stopped_member(&club);
    const Micros start = clock_now();
    for (int second = 0; second <= 15; second++) {
        room_log_update(&log, start + second * MILLIS(1000));
        if (second == 8)
            ck_assert_int_eq(log.room.occupant_count, 2);
    }
    kill(other, SIGKILL);
    ck_assert(log.room.occupant_count == 1 && room_log_is_member(&log));
    room_log_close(&log);
    club_leave(&club);
}
END_TEST

static Input do_nothing(void *context, Run *run)
{
    (void)context;
    (void)run;
    return (Input){.serve = true};
}

TEST(a_computer_beats_someone_who_does_nothing_and_enters_the_ladder)
{
    static Match match;
    Club club = joined();
    snprintf(club.own.name, sizeof club.own.name, "ann");
    Run run = {.source.take_input = do_nothing};
    ck_assert(match_open(&match, &club, "", true, &run, &(Error){0}));
    match_set_computers(&match, 1, STRENGTH_STRONG);
    room_log_add(&match.log, "ready %llu 1", (unsigned long long)club.own.id);
    for (Micros now = clock_now(); match.log.room.playing; now += TICK_TIME) {
        match_update(&match, now);
        run_tick_if_due(&run, now);
        match_report(&match);
    }
    match_update(&match, clock_now());
    ck_assert(match.log.room.winner == 1 && match.log.room.round == 2);
    ASSERT_CONTAINS(get_file("club/ladder").text, "\ncomputer: strong\tann\t");
    ASSERT_CONTAINS(shell("cat club/rooms/*").out.text, "\nrows ");
    match_close(&match);
    run_end(&run);
    club_leave(&club);
}
END_TEST

TEST(once_the_club_has_its_most_keys_a_newcomer_is_a_guest)
{
    shell("mkdir -p club/visitors; cd club/visitors; seq %d | xargs mkdir", MOST_VISITORS);
    put_file("auth", "publickey ssh-ed25519 AAAA\n");
    setenv("SSH_USER_AUTH", "auth", 1);
    Visit visit;
    ck_assert(visit_begin(&visit, (VisitSetup){"club", .kiosk = true}, &(FileError){0}));
    ck_assert_int_eq(visit.profile->setup.home, HOME_MEMORY);
    ASSERT_CONTAINS(visit.notice, "no more room");
    visit_end(&visit);
}
END_TEST

TEST(a_visitors_list_stops_growing_at_its_bound)
{
    put_file("auth", "publickey ssh-ed25519 AAAA\n");
    setenv("SSH_USER_AUTH", "auth", 1);
    Visit visit;
    ck_assert(visit_begin(&visit, (VisitSetup){"club", .kiosk = true}, &(FileError){0}));
    const Journal journal = {"results", .version = 1};
    ck_assert(profile_append(visit.profile, &journal, "one"));
    shell("truncate -s 17M club/visitors/*/results");
    ck_assert(!profile_append(visit.profile, &journal, "two"));
    ASSERT_CONTAINS(visit.profile->warnings[0].error.cause, "limit of 15 MiB");
    visit_end(&visit);
}
END_TEST

TEST(a_clubs_folders_take_its_sticky_bit_and_its_files_its_group)
{
    /* Only root can give a folder to a group that it is not in. */
    shell("install -d -m 1770 club; chgrp 1 club");
    Club club = joined();
    const Result odd = shell("find club ! -group $(stat -c %%g club) -o -type d ! -perm -1770");
    ck_assert(odd.status == 0 && !odd.out.text[0]);
    club_leave(&club);
}
END_TEST
