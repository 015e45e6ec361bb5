/* A run on screen: it drives the run by the clock, follows its events, and draws it. */
#ifndef BREAKOUT_SCREENS_PLAY_RUN_VIEW_H
#define BREAKOUT_SCREENS_PLAY_RUN_VIEW_H

#include "app/app.h"
#include "run/run.h"
#include "view/effects/effects.h"
#include "view/field/field.h"
#include "view/field/lane_marks.h"
#include "view/ui/banner.h"
#include "view/ui/notices.h"
#include "view/ui/race_bars.h"

typedef struct RunView {
    Run *run;
    Rect area;      /* that it may draw in; all of the canvas while its width is 0 */
    int level_seen; /* the run's `levels_entered` when the field was last reset */
    FieldView field;
    Effects effects;
    Ticker effects_ticker;
    int world_asked; /* by the level, or -1 */
    bool new_world;  /* the world differs from the last level's, so its card is shown */
    Notice notice;

    /* For a person at play. */
    bool steered;
    bool knows_best;
    int64_t best;     /* in the run's score table */
    Event attack;     /* the last rows that were sent or cancelled in versus, */
    int attack_until; /* which are announced up to this tick of play */

    /* For a race or a challenge, which has no score table and no medals. Each may be NULL. */
    const Card *card;
    const RaceBars *race;

    const LaneLabels *labels; /* of a team at play, or NULL */
} RunView;

/* What is written around and over the field. */
typedef struct Captions {
    const char *hints;    /* empty under another screen, which hides the notices too */
    bool banner;          /* the level's card, or its result */
    bool resuming;        /* the ball is held, so that the player can find it */
    bool steering;        /* a person plays, and is told how to serve */
    bool aiming;          /* the aim guide shows */
    const char *title;    /* NULL for the level's number and name */
    const char *player;   /* whose game is being watched, or NULL */
    const Notice *lesson; /* shown while there is no other notice; may be NULL */
} Captions;

RunView run_view_create(Run *run);
void run_view_destroy(RunView *view);

/*
 * Runs one tick if it is due, and returns whether it did. No tick is due while the link is too far
 * behind for the player to follow.
 */
bool run_view_tick(RunView *view, App *app);

/* Shows what has happened in a tick that the caller has run. */
void run_view_notice(RunView *view, App *app);

/* Moves the effects on, and returns when there will next be something to do. */
Micros run_view_animate(RunView *view, App *app);

/* Runs every tick that is due, and then does as run_view_animate. */
Micros run_view_advance(RunView *view, App *app);

/* Call after a pause, so that the run does not try to catch up on the missed ticks. */
void run_view_resume(RunView *view);

bool link_is_stalled(const App *app);

/* The window that the run needs. The argument is a RunView, or a state that begins with one. */
Size run_view_size(const void *view);
Viewport run_view_viewport(const RunView *view, const App *app);
void run_view_draw(RunView *view, App *app, Captions captions);

/* Begins the ScreenType of a screen that a run fills. Its state must begin with the RunView. */
#define RUN_SCREEN .hides_warnings = true, .needs = run_view_size

#endif
