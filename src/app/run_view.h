/* A run on screen: it drives the run by the clock, follows its events, and draws it. */
#ifndef BREAKOUT_APP_RUN_VIEW_H
#define BREAKOUT_APP_RUN_VIEW_H

#include "app/app.h"
#include "run/run.h"
#include "view/effects.h"
#include "view/field.h"

typedef struct RunView {
    Run *run;
    int level_seen; /* the run's `levels_entered` when the field was last reset */
    FieldView field;
    Effects effects;
    Ticker effects_ticker;
} RunView;

/* What is written around and over the field. */
typedef struct Captions {
    const char *hints;
    bool banner;   /* the level's name, or its result */
    bool resuming; /* the ball is held, so that the player can find it */
    bool steering; /* a person plays, and is told how to serve */
} Captions;

RunView run_view_create(Run *run);
void run_view_destroy(RunView *view);

/*
 * Runs one tick if it is due, and returns whether it did. No tick is due while the link is too far
 * behind for the player to follow.
 */
bool run_view_tick(RunView *view, App *app);

/* Moves the effects on, and returns when there will next be something to do. */
Micros run_view_animate(RunView *view, App *app);

/* Call when ticks have been stopped for a while, so that they are not made up for. */
void run_view_resume(RunView *view);

bool link_is_stalled(const App *app);

Size window_for_field(int width, int height);
Size run_view_size(const RunView *view);
Viewport run_view_viewport(const RunView *view, const App *app);
void run_view_draw(RunView *view, App *app, Captions captions);

#endif
