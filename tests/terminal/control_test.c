#include "driver.h"

#include <signal.h>

#define SHIFT_LEFT "\033[1;2D"

static void start_classic(RigSetup setup)
{
    start_with(setup, "exec breakout --seed=1 classic");
    see("serves");
    await_silence();
}

TEST(a_tap_moves_the_paddle_four_columns_even_if_it_arrives_in_pieces)
{
    start_classic((RigSetup){0});
    const int before = rig_paddle_x(rig);
    rig_type(rig, "\033[");
    await_silence();
    rig_type(rig, "D");
    UNTIL(rig_paddle_x(rig) == before - 4) {
    }
    await_silence();
    ck_assert_int_eq(rig_paddle_x(rig), before - 4);
}
END_TEST

TEST(with_key_release_the_paddle_moves_while_the_key_is_down)
{
    start_classic((RigSetup){.kitty = true});
    ck_assert_int_eq(rig->keyboard_flags, 31);
    rig_type(rig, "\033[97u");
    UNTIL(rig_paddle_x(rig) == 6) {
    }
    rig_type(rig, "\033[97;1:3u" RIGHT "\033[1;1:3C");
    UNTIL(rig_paddle_x(rig) > 6) {
    }
    await_silence();
    ck_assert_int_le(rig_paddle_x(rig), 8);
    rig_type(rig, "\033[99;5u");
    ck_assert_int_eq(finish(), -SIGINT);
    ASSERT_CONTAINS(rig->transcript, "\033[<u");
}
END_TEST

static void await_keyboard_flags(int flags)
{
    UNTIL(rig->keyboard_flags == flags) {
    }
    await_silence();
    ck_assert_int_eq(rig->keyboard_flags, flags);
}

TEST(the_keyboard_flags_are_on_only_while_there_is_a_paddle_to_steer)
{
    start_with((RigSetup){.kitty = true}, "exec breakout --look=lean classic");
    see("serves");
    await_keyboard_flags(31);
    type_and_see("\033[112u", "PAUSED");
    await_keyboard_flags(0);
    type_and_see("\r", "serves");
    await_keyboard_flags(31);

    start_with((RigSetup){.kitty = true}, "exec breakout --look=lean --versus");
    see("open seat");
    UNTIL(strstr(rig->transcript, "\033[<u")) {
    }
    await_keyboard_flags(0);
    type_and_see(" ", "Round 1");
    UNTIL(rig->keyboard_flags == 31) {
    }
}
END_TEST

TEST(a_tap_made_before_releases_are_on_again_does_not_run_on)
{
    start_classic((RigSetup){.kitty = true});
    const int before = rig_paddle_x(rig);
    type_and_see("\033[112u", "PAUSED");
    await_keyboard_flags(0);
    type_and_see("\r" LEFT, "serves");
    await_keyboard_flags(31);
    ASSERT_BETWEEN(rig_paddle_x(rig), before - 4, before);
}
END_TEST

TEST(the_pause_names_enter_which_works_on_any_layout_and_counts_once_as_cr_lf)
{
    start_classic((RigSetup){0});
    type_and_see("\033", "PAUSED");
    see("enter");
    type_and_see("\r\n", "serves");
    await_silence(); /* a second Enter would have served */
    ck_assert(rig_shows(rig, "serves"));
}
END_TEST

TEST(a_terminal_that_knows_the_protocol_but_grants_no_releases_is_steered_by_taps)
{
    start_classic((RigSetup){.kitty = true, .no_releases = true});
    const int before = rig_paddle_x(rig);
    rig_type(rig, LEFT);
    UNTIL(rig_paddle_x(rig) < before) {
    }
    await_silence();
    ASSERT_BETWEEN(rig_paddle_x(rig), before - 4, before - 1);
    rig_type(rig, "\033[92;5u");
    ck_assert_int_eq(finish(), -SIGQUIT);
    ck_assert_int_eq(rig->keyboard_flags, 0);
}
END_TEST

TEST(a_long_paste_into_the_editor_over_a_slow_link_does_nothing)
{
    start("exec breakout --edit=new.pack");
    see("mirror");
    await_silence();
    const int pictures = rig->pictures;
    rig->up.rate = 960;
    rig_type(rig, "\033[200~");
    for (int i = 0; i < 500; i++)
        rig_type(rig, " s\r" RIGHT);
    rig_type(rig, "\033[201~");
    UNTIL(link_next_arrival(&rig->up) == NEVER) {
    }
    await_silence();
    ck_assert_int_eq(rig->pictures, pictures);
    ck_assert_str_eq(get_file("new.pack").text, "");
    rig_type(rig, "\003");
    ck_assert_int_eq(finish(), -SIGINT);
}
END_TEST

TEST(the_paddle_follows_the_mouse_a_click_serves_and_it_can_be_switched_off)
{
    start_classic((RigSetup){0});
    rig_mouse(rig, 35, 20, 5);
    UNTIL(rig_paddle_x(rig) == 20) {
    }
    rig_type(rig, RIGHT);
    UNTIL(rig_paddle_x(rig) == 24) {
    }
    rig_mouse(rig, 0, 60, 5);
    UNTIL(rig_paddle_x(rig) == 60 && rig_ball_y(rig) < 19) {
    }
    ASSERT_CONTAINS(rig->transcript, "\033[?1002h\033[?1003h"); /* old PuTTY knows only the first */
    rig_type(rig, "m");
    rig_mouse(rig, 35, 20, 5);
    type_and_see("p", "PAUSED");
    ck_assert_int_eq(rig_paddle_x(rig), 60);
    ASSERT_CONTAINS(rig->transcript, "\033[?1003l");
}
END_TEST

TEST(pasted_text_unknown_sequences_and_a_stray_q_are_harmless)
{
    start_classic((RigSetup){0});
    const int pictures = rig->pictures;
    rig_type(rig, "\033[200~qy \033[201~\033[15~\033]11;qy\007zxc");
    await_silence();
    rig_type(rig, "a quick brown fox, qy, jumps over");
    await_silence();
    ck_assert_int_eq(rig->pictures, pictures);
    type_and_see("q", "QUIT?");
    type_and_see("n", "serves");
}
END_TEST

TEST_EACH(escape_and_a_loss_of_focus_pause_and_resuming_gives_a_moment, 2)
{
    start_classic((RigSetup){0});
    serve();
    type_and_see(_i ? "\033[O" : "\033", "PAUSED");
    type_and_see("p", "READY");
}
END_TEST

TEST(a_stalled_link_pauses_the_game_and_costs_no_life)
{
    start_classic((RigSetup){.round_trip = 60});
    serve();
    rig->down.stalled = true;
    rig_pump_for(rig, MILLIS(4000)); /* the outage, which is longer than the ball's flight */
    rig->down.stalled = false;
    see("PAUSED");
    ck_assert(rig_shows(rig, "♥♥♥"));
    await_silence();
    ASSERT_BETWEEN(rig_ball_y(rig), 1, 22);
    type_and_see("p", "READY");
}
END_TEST

TEST_EACH(a_slow_link_and_a_terminal_that_never_replies_both_play, 2)
{
    start_classic(_i ? (RigSetup){.mute = true} : (RigSetup){.round_trip = 100, .rate = 960});
    rig_type(rig, " ");
    see_no("000000");
    ASSERT_LACKS(rig->transcript, "PAUSED");
    quit();
}
END_TEST

TEST(a_frame_is_one_write_of_the_cells_that_changed)
{
    put_file(".config/breakout/settings", "breakout settings 1\nwatchers: off\naim guide: off\n");
    start_classic((RigSetup){0});
    const int64_t writes = process_figure(rig->pid, "io", "syscw:");
    const size_t bytes = rig->bytes;
    rig_mouse(rig, 35, 20, 5);
    UNTIL(rig_paddle_x(rig) == 20) {
    }
    await_silence();
    ck_assert_int_eq(process_figure(rig->pid, "io", "syscw:") - writes, 2); /* and its query */
    ck_assert_uint_lt(rig->bytes - bytes, 300);
}
END_TEST

TEST(a_stopped_process_comes_back_paused_and_ctrl_l_repaints)
{
    start_classic((RigSetup){0});
    serve();
    kill(rig->pid, SIGSTOP);
    await_silence();
    kill(rig->pid, SIGCONT);
    see("PAUSED");
    await_silence();
    vterm_input_write(rig->vterm, "\033[2J", 4);
    const size_t bytes = rig->bytes;
    rig_type(rig, "\014");
    UNTIL(rig->bytes > bytes && rig_shows(rig, "PAUSED") && rig_shows(rig, "▂▂▂▂▂")) {
    }
}
END_TEST

TEST(quitting_behind_a_long_repaint_on_a_slow_link_leaks_no_reply)
{
    start_with((RigSetup){.round_trip = 100, .rate = 960},
               "trap : INT; breakout classic; echo ended; read -r line; echo \"read [$line]\"");
    UNTIL(rig->down.busy_until > clock_now() + MILLIS(2000)) {
    }
    rig_type(rig, "\003");
    see("ended");
    type_and_see("\n", "read []");
}
END_TEST

TEST(the_pause_does_not_hide_the_ball)
{
    start_classic((RigSetup){0});
    serve();
    UNTIL(rig_ball_y(rig) <= 14) {
    }
    type_and_see("p", "PAUSED");
    await_silence();
    ck_assert_int_gt(rig_ball_y(rig), 0);
}
END_TEST

TEST(the_mouse_alone_pauses_resumes_and_quits)
{
    start("exec breakout classic");
    see("serves");
    rig_mouse(rig, 2, 40, 10);
    click_and_see("Resume", "serves");
    rig_mouse(rig, 2, 40, 10);
    click_and_see("Home", "Records");
    click_and_see("Settings", "SETTINGS");
    rig_mouse(rig, 2, 0, 0);
    click_and_see("q quit", "QUIT?");
    click("y quit");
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

TEST(shift_with_an_arrow_or_a_full_stop_moves_the_paddle_one_column)
{
    start("exec breakout --look=lean classic");
    see("serves");
    await_silence();
    const int before = rig_paddle_x(rig);
    rig_type(rig, SHIFT_LEFT SHIFT_LEFT SHIFT_LEFT);
    UNTIL(rig_paddle_x(rig) == before - 3) {
    }
    rig_type(rig, ".");
    UNTIL(rig_paddle_x(rig) == before - 2) {
    }
    await_silence();
    ck_assert_int_eq(rig_paddle_x(rig), before - 2);
}
END_TEST
