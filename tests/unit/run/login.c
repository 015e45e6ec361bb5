#include "login.h"

#include "run/recording/playback.h"

void log_in(Login *login, Home home)
{
    login->profile = profile_open((ProfileSetup){.home = home, .name = "Ann"});
    login->run.source = script_source(&login->script);
    autosave_settle(login->profile);
}

void login_play(Login *login, int ticks)
{
    Run *run = &login->run;
    for (int i = 0; i < ticks && !login->autosave.lost && !run_is_over(run); i++) {
        if (run_level_is_done(run)) {
            run_next_level(run);
            autosave_reach_level(&login->autosave);
        }
        run_tick(run);
        autosave_tick(&login->autosave);
    }
}

void login_begin(Login *login, const char *levels, int level_index, int seconds)
{
    begin_levels(&login->run, levels, level_index, 3);
    login->autosave = autosave_begin(&login->run, login->profile);
    login_play(login, SECONDS(seconds));
}

void login_leave(Login *login)
{
    autosave_end(&login->autosave);
    run_end(&login->run);
    login->run.source = script_source(&login->script);
}

int count_saves(Login *login)
{
    SaveList saves = saved_games_list(login->profile);
    const int count = saves.count;
    save_list_destroy(&saves);
    return count;
}

void continue_latest(Login *login)
{
    SaveList saves = saved_games_list(login->profile);
    ck_assert_int_gt(saves.count, 0);
    ck_assert(
        autosave_continue(&login->autosave, &login->run, login->profile, saves.games[0].file));
    save_list_destroy(&saves);
}

void assert_recording_reproduces(Slice text, int64_t score)
{
    Playback playback = {0};
    ck_assert(recording_read(&playback.recording, bytes_copy(text), &(Error){0}));
    playback_begin(&playback, 0);
    ck_assert_msg(playback_finish(&playback), "%s", playback.error.cause);
    ck_assert_int_eq(playback.run.game->player.score, score);
    playback_destroy(&playback);
}

int saves_after(Login *login, const char *levels, int level_index, int seconds)
{
    login_begin(login, levels, level_index, seconds);
    login_leave(login);
    return count_saves(login);
}
