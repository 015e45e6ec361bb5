/* Recordings, continuing exactly, and the ways of using a screen without letters. */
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

TEST(record_writes_over_no_other_kind_of_file)
{
    put_file("mine", "notes\n");
    const Result result = shell("breakout --record=mine classic; echo $?; cat mine");
    ck_assert_str_eq(result.out.text, "1\nnotes\n");
    ck_assert_str_eq(result.err.text, "mine: the file exists, and is not a recording\n");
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

/* Clicks on the first place where the screen shows this text, which must be ASCII. */
static void click_on(const char *text)
{
    see(text);
    await_silence();
    for (int y = 0; y < rig->setup.height; y++) {
        for (int x = 0; x + (int)strlen(text) <= rig->setup.width; x++) {
            size_t same = 0;
            while (text[same] &&
                   (rig->cells[y][x + same].chars[0] == (uint32_t)text[same] || text[same] == ' '))
                same++;
            if (!text[same]) {
                rig_mouse(rig, 0, x, y);
                return;
            }
        }
    }
    ck_abort_msg("'%s' has gone", text);
}

TEST(the_mouse_alone_pauses_resumes_and_quits)
{
    start("exec breakout classic");
    see("serves");
    rig_mouse(rig, 2, 40, 10);
    click_on("Resume");
    see("serves");
    rig_mouse(rig, 2, 40, 10);
    click_on("Home");
    see("Records");
    click_on("Settings");
    see("SETTINGS");
    rig_mouse(rig, 2, 0, 0);
    click_on("q quit");
    click_on("y quit");
    ck_assert_int_eq(finish(), 0);
}
END_TEST

TEST(the_arrows_enter_and_escape_alone_pause_resume_and_quit)
{
    start("exec breakout --level=1");
    see("serves");
    type_and_see(ESC, "PAUSED");
    type_and_see("\r", "serves");
    type_and_see(ESC, "PAUSED");
    type_and_see(UP "\r", "QUIT?");
    rig_type(rig, RIGHT "\r");
    ck_assert_int_eq(finish(), 0);
}
END_TEST

TEST(a_held_q_does_not_answer_its_own_question)
{
    start("exec breakout classic");
    see("serves");
    type_and_see("q", "QUIT?");
    rig_pump_for(rig, MILLIS(100)); /* the keyboard's delay before it repeats */
    rig_type(rig, "qqqqqqqqqq");
    await_silence();
    await_silence();
    ck_assert(!rig->exited && rig_shows(rig, "QUIT?"));
}
END_TEST
