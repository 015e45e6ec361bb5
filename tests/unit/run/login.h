/* A player's process, as far as storing goes: it plays games, leaves them and continues them. */
#ifndef BREAKOUT_UNIT_RUN_LOGIN_H
#define BREAKOUT_UNIT_RUN_LOGIN_H

#include "run/autosave.h"
#include "script.h"

#define SAVES ".local/state/breakout/saves/"

/* Tests keep these in static variables, so that one can be abandoned, as in a kill, with no leak.
 */
typedef struct Login {
    Profile *profile;
    Script script;
    Run run;
    Autosave autosave;
} Login;

void log_in(Login *login, Home home);

/* Begins a game, and plays it for this long. */
void login_begin(Login *login, const char *levels, int level_index, int seconds);
void login_play(Login *login, int ticks);
void login_leave(Login *login);
void continue_latest(Login *login);

int count_saves(Login *login);

/* Plays a new game, leaves it, and counts the saved games. */
int saves_after(Login *login, const char *levels, int level_index, int seconds);

void assert_recording_reproduces(Slice text, int64_t score);

#endif
