/* The running program: a stack of screens, and the terminal and profile that they share. */
#ifndef BREAKOUT_APP_APP_H
#define BREAKOUT_APP_APP_H

#include "app/frame_budget.h"
#include "app/input/keys.h"
#include "app/input/steering.h"
#include "app/look_choice.h"
#include "club/visit.h"
#include "levels/level_set.h"
#include "run/recording/copy.h"
#include "store/profile.h"
#include "term/terminal.h"
#include "view/paint/window.h"
#include "view/ui/hints.h"

typedef struct App App;

/*
 * What a kind of screen does. Each function gets the screen's own state, which is freed when the
 * screen is popped. Only `handle` and `draw` are required. Input and time go to the top screen.
 */
typedef struct ScreenType {
    bool overlay;        /* the screen underneath stays visible */
    bool any_window;     /* it works even when the window is too small for the screen under it */
    bool hides_warnings; /* it needs the bottom row for itself */
    bool never_stops;    /* it is updated even under other screens, or in too small a window */
    bool steered;        /* a move of the mouse changes nothing until the next tick */
    bool ignores_mouse;
    bool uses_right_button; /* if false, the right button acts as Esc */

    /* Called when the screen comes to the top of the stack, for the first time or again. */
    void (*enter)(void *state, App *app);
    /* Called just before another screen goes on top of this one. */
    void (*cover)(void *state, App *app);
    void (*handle)(void *state, App *app, Action action, const Report *report);
    void (*release_key)(void *state, Key position);
    /* Whether a steered screen has a paddle just now, if it does not always have one. */
    bool (*has_paddle)(const void *state);
    /* Called when the player can no longer see the screen or steer. */
    void (*interrupt)(void *state, App *app);
    /* Does whatever is due at app->now, and returns when to be called again, or NEVER. */
    Micros (*update)(void *state, App *app);

    /* The size of window that the screen needs, if that differs from a page's. */
    Size (*needs)(const void *state);
    void (*draw)(void *state, App *app);

    /* Asks its own question in place of the usual "Quit?". */
    void (*ask_to_quit)(void *state, App *app);
    /* Stores what must not be lost, and frees what the state points to. */
    void (*close)(void *state, App *app);
} ScreenType;

typedef struct Screen {
    const ScreenType *type;
    void *state;
} Screen;

/* What the command line says about the games to be played. */
typedef struct AppSetup {
    uint64_t seed; /* of the next game */
    bool difficulty_given;
    Difficulty difficulty;
    bool ascii, look_given; /* these override the settings until the player changes them */
    int look;
    ReadOptions reading;
    RecordingCopy *copy; /* or NULL */
    int idle_seconds;    /* the program ends after this long with no key; 0 for never */
} AppSetup;

struct App {
    AppSetup setup;
    Visit *visit;
    Profile *profile; /* the visit's */
    Terminal terminal;
    Canvas canvas;
    Window window;
    LookChoice look_choice;
    FrameBudget budget;
    Micros now;
    Micros last_key;
    Micros idle_at;                /* when the program ends if no key comes */
    void (*go_to_match)(App *app); /* what Tab does while the visit has a challenger */

    Screen *screens;
    int depth; /* the program ends at 0 */

    /* The key hints, which a screen sets as it draws. Clicking a hint presses its key. */
    Hints hints;

    Micros last_visit; /* when the player saw the news on an earlier visit, or 0 */
    bool knows_last_visit;
    Bytes farewell; /* printed on leaving */

    bool capsule_explained[POWER_COUNT];

    bool drew_key_releases; /* whether the last frame's hints assumed key releases */
    bool needs_frame;
    bool urgent_frame;   /* the next frame may be drawn early */
    bool backdrop_stale; /* it is cleared before the next frame, so screens must paint it again */
};

App *app_create(AppSetup setup, Visit *visit);
void app_destroy(App *app);

/* Takes over `state`, which is allocated or NULL. */
void app_push(App *app, const ScreenType *type, void *state);

/* After these calls, a screen that has been removed must not use its state. */
void app_pop(App *app);
void app_pop_to(App *app, int depth);
void app_pop_all(App *app);

const Screen *app_top(const App *app);

int app_setting(const App *app, Setting setting);
void app_change_setting(App *app, Setting setting, int value);

/* The look that the settings, the terminal and the link call for now. */
Look app_look(App *app);

/* How a picture is laid out in this window. */
ReadOptions app_read_options(const App *app);

Difficulty app_difficulty(const App *app);

/* The percentage of the usual rate of ticks that the player has chosen. */
int app_speed(const App *app);

Method app_steering_method(const App *app);

/* What the settings give a new game. */
Assist app_assist(const App *app);

/* The start of a new game at this level, from 1. Each call takes the next seed. */
Player app_new_player(App *app, int level);

/* Keeps a key that is merely being held down from answering a question. */
bool app_ignore_if_repeated(App *app, const Report *report);

/* Makes the idle limit much longer. Screens that are only watched call it as they update. */
void app_excuse_idleness(App *app);

/* Runs until the last screen is gone or a signal comes. Returns true if the player was idle. */
bool app_loop(App *app);

#endif
