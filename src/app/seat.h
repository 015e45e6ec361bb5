/*
 * A person playing a run: their keys and mouse are its source of input, and they see it on screen.
 */
#ifndef BREAKOUT_APP_SEAT_H
#define BREAKOUT_APP_SEAT_H

#include "app/run_view.h"
#include "app/steering.h"

/* It must stay where it is once it is set up, since its parts point to each other. */
typedef struct Seat {
    App *app;
    Run run;
    RunView view;
    Steering steering;
    bool input_pending; /* that no tick has taken yet */
    bool serve;
    int hold_ticks;  /* before the ball moves again after a pause */
    int ticks_alone; /* since the last input */
    Micros last_steered;
} Seat;

/* The caller then begins the run, or loads one into it. */
void seat_set_up(Seat *seat, App *app);
void seat_destroy(Seat *seat);

/* Applies the settings for speed and practice. Call it before the run begins. */
void seat_allow_assists(Seat *seat);

/* Call when play starts, or goes on after a pause. */
void seat_resume(Seat *seat);

/* Steers or serves. Returns the action if it is some other one, and else ACTION_NONE. */
Action seat_handle(Seat *seat, const Report *report);

/* Whether the player has lost their link, or has long stopped playing. */
bool seat_is_unattended(const Seat *seat);

/* `last_hint` says how to leave, as in "q quit". */
void seat_draw(Seat *seat, bool on_top, const char *last_hint);

/* For the ScreenType of a screen whose state begins with a Seat. */
void seat_enter(void *state, App *app);
void seat_release_key(void *state, Key position);
Size seat_needs(const void *state);

Method steering_method(const App *app);

#endif
