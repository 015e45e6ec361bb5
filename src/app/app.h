/* The running program: a stack of screens, and what they share. */
#ifndef BREAKOUT_APP_APP_H
#define BREAKOUT_APP_APP_H

#include "app/keys.h"
#include "app/menu.h"
#include "app/options.h"
#include "app/run.h"
#include "app/steering.h"
#include "app/ticker.h"
#include "game/autopilot.h"
#include "term/terminal.h"
#include "view/field.h"

typedef struct App App;

/* Only `handle` and `draw` are required. Input and ticks go to the top screen alone. */
typedef struct Screen {
    bool overlay; /* the screen under it shows */
    /* It has come to the top, newly or again. */
    void (*enter)(App *app);
    /* Key releases do not come here. */
    void (*handle)(App *app, Action action, const Report *report);
    /* The player cannot see or cannot steer. */
    void (*interrupt)(App *app);
    bool (*wants_ticks)(const App *app);
    void (*tick)(App *app);
    /* Where it needs another window than the standard field does. */
    Rect (*needs)(const App *app);
    /* `fresh` says that the backdrop is blank. */
    void (*draw)(App *app, bool fresh);
} Screen;

typedef struct Layer {
    const Screen *screen;
    Menu menu; /* for a screen that has one */
} Layer;

/* The play screen's own. */
typedef struct Play {
    FieldView field;
    Autopilot autopilot;
    bool input_pending;
    bool serve;
    int hold_ticks;  /* before the ball moves again after a pause */
    int ended_ticks; /* since the level was cleared or lost */
    Micros last_steered;
} Play;

enum { MAX_LAYERS = 8 };

struct App {
    const Options *options;
    Terminal terminal;
    Canvas canvas;
    Ticker ticker;
    Steering steering;
    Micros now;

    Layer layers[MAX_LAYERS];
    int depth; /* the program ends at 0 */
    bool needs_frame, urgent_frame, backdrop_stale;

    bool gliding;
    Run run;
    Play play;
    Micros help_round_trip;
};

void app_push(App *app, const Screen *screen);
void app_pop(App *app);

/* Leaves only this screen, or with NULL ends the program. */
void app_show(App *app, const Screen *screen);

const Screen *app_top(const App *app);
Menu *app_menu(App *app, const Screen *screen);

Look app_look(const App *app);
bool app_gliding(const App *app);

/* What keys do in the same way on most screens: help, quitting, the choice of controls. */
void app_handle_common(App *app, Action action);

/* Runs until the last screen is gone or a signal ends it. The terminal must be open. */
void app_loop(App *app);

#endif
