/* Recordings, and continuing a game exactly where it was left. */
#include "driver.h"

#include <signal.h>

#define SAMPLE "\"$SOURCE/tests/samples/castle.recording\""

TEST(a_recording_plays_pauses_and_jumps_both_ways)
{
    start("exec breakout " SAMPLE);
    see("9/30");
    type_and_see(" ", "PAUSED");
    type_and_see("]", "10/30");
    type_and_see("[", "9/30");
    see("0:00/");
    type_and_see(RIGHT RIGHT RIGHT, "0:30/");
    type_and_see(LEFT, "0:20/");
    ck_assert(!rig_shows(rig, "000000"));
    type_and_see(UP UP, "400%");
    type_and_see(DOWN DOWN DOWN, " 50%");
    for (int i = 0; i < 20; i++)
        rig_type(rig, RIGHT);
    see("THE END");
    rig_type(rig, ESC);
    ck_assert_int_eq(finish(), 0);
    ck_assert_int_ne(shell("ls .local").status, 0);
}
END_TEST

TEST(a_game_through_a_slow_and_stalling_link_is_recorded_and_can_be_watched)
{
    start_with((RigSetup){.round_trip = 200, .rate = 4000},
               "exec breakout --seed=1 --difficulty=hard --name=Ann --record=copy classic");
    see("serves");
    serve();
    rig->down.stalled = true;
    UNTIL(get_file(".local/state/breakout/recordings/last").text[0]) {
    }
    rig->down.stalled = false;
    see("PAUSED");
    type_and_see("t", "Continue");
    type_and_see("\r", "READY");
    lose_the_game();
    rig_type(rig, "t");
    choose_under("Records", "Scores", "enter open");
    type_and_see("\r", "enter watch");
    type_and_see("\r", "REPLAY");
    type_and_see(ESC, "SCORES");
    type_and_see(ESC, "enter open");
    rig_type(rig, ESC);
    choose_under("Records", "Last game", "REPLAY");
    type_and_see("q", "RECORDS");
    quit();
    const Result checked = shell("breakout --check - <copy");
    const Result scored = shell(
        "breakout --scores | awk '$1 == 1 { print \"-: recording, 1 levels, \" $2 \" points\" }'");
    ASSERT_CONTAINS(checked.out.text, "points");
    ck_assert_str_eq(checked.out.text, scored.out.text);
}
END_TEST

TEST_EACH(no_way_of_leaving_is_a_free_ball, 5)
{
    start(_i == 4 ? "exec breakout --kiosk --seed=1 classic" : "exec breakout --seed=1 classic");
    see("serves");
    serve();
    type_and_see("p", "PAUSED");
    await_silence();
    const int x = rig_ball_x(rig);
    const int y = rig_ball_y(rig);
    if (_i < 3) {
        kill(rig->pid, (const int[]){SIGHUP, SIGTERM, SIGKILL}[_i]);
        finish();
        start("exec breakout");
    } else {
        rig_type(rig, "t");
    }
    see("Continue");
    type_and_see("\rp", "PAUSED");
    await_silence();
    ck_assert(rig_ball_x(rig) == x && rig_ball_y(rig) == y && y > 0);
}
END_TEST
