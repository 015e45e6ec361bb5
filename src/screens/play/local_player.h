/* A person playing a run: they see it on screen, and their keys and mouse are its input. */
#ifndef BREAKOUT_SCREENS_PLAY_LOCAL_PLAYER_H
#define BREAKOUT_SCREENS_PLAY_LOCAL_PLAYER_H

#include "screens/play/lessons.h"
#include "screens/play/run_view.h"

/* Do not move or copy a LocalPlayer once it is set up, because its parts point to each other. */
typedef struct LocalPlayer {
    RunView view;
    App *app;
    Run run;
    Steering steering;
    Lessons lessons;
    bool input_pending; /* that no tick has taken yet */
    bool serve;
    int hold_ticks;  /* before the ball moves again after a pause */
    int ticks_alone; /* since the last input */
    Micros last_steered;
    bool timed;       /* the clock runs on after the first serve, even while the ball waits */
    bool ranked;      /* so only lag that is measured counts, and only within a race's limits */
    int unseen_ticks; /* in a row */
    bool shares_keys; /* with a second player at this terminal */
} LocalPlayer;

/* The caller then begins the run, or loads one into it. */
void local_player_set_up(LocalPlayer *local, App *app);

/* Applies the speed setting at once, and the practice setting to the next game. */
void local_player_allow_assists(LocalPlayer *local);

/* How the player steers just now. */
Method local_player_method(const LocalPlayer *local);

/* Call when play starts, or goes on after a pause. */
void local_player_resume(LocalPlayer *local);

/* Handles steering and serving, and then returns ACTION_NONE. Any other action is returned. */
Action local_player_handle(LocalPlayer *local, const Report *report);

/* Whether the player has lost their link, or has long stopped playing. */
bool local_player_is_unattended(const LocalPlayer *local);

/* The screen's state must begin with `local`. `last_hint` says how to leave, as in "q quit". */
void local_player_draw(LocalPlayer *local, bool banner, const char *last_hint);

/* For the ScreenType of a screen whose state begins with a LocalPlayer. */
void local_player_enter(void *state, App *app);
void local_player_release_key(void *state, Key position);
void local_player_close(void *state, App *app);

#define STEERED_SCREEN .steered = true, .release_key = local_player_release_key

#endif
