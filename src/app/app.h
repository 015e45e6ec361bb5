/* The running program: a stack of screens, and what they share. */
#ifndef BREAKOUT_APP_APP_H
#define BREAKOUT_APP_APP_H

#include "app/keys.h"
#include "app/menu.h"
#include "app/options.h"
#include "app/run.h"
#include "app/steering.h"
#include "app/ticker.h"
#include "app/typing.h"
#include "editor/brush.h"
#include "editor/pack_file.h"
#include "game/autopilot.h"
#include "levels/library.h"
#include "store/save_folder.h"
#include "term/terminal.h"
#include "view/field.h"
#include "view/widgets.h"

typedef struct App App;

/* Only `handle` and `draw` are required. Input and ticks go to the top screen alone. */
typedef struct Screen {
    bool overlay; /* the screen under it shows */
    /* It has been pushed. */
    void (*open)(App *app);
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
    int ticks_alone; /* since the last input */
    Micros last_steered;
} Play;

/* The pack browser's own. */
typedef struct Browser {
    Library library;
    int opened; /* which pack `set` holds, or failed to */
    LevelSet set;
    Error error;
    int level, reached; /* from 1 */
    Level preview;
} Browser;

/* The editor screen's own. */
typedef struct Editing {
    PackFile pack;
    Brush brush;
    Viewport viewport;
    int column, row; /* of the cursor */
    Tool tool;       /* what the left button does */
    bool in_stroke;  /* a drag is one step to undo */
    char message[LINE_SIZE];
} Editing;

enum { MAX_LAYERS = 8, MAX_TROUBLES = 4 };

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

    Settings settings;
    Scores scores;
    SaveList saves;
    FileError troubles[MAX_TROUBLES];
    int trouble_count;
    Run run;
    bool run_is_shelved; /* it has been left for the title screen, and saved then */

    Play play;
    Browser browser;
    Editing editing;
    Typing typing;
    bool capturing; /* keys go to `typing`, or to the setting that waits for one */
    int page;       /* of the help or the scores; the new rank at a game's end */
    Micros help_round_trip;
};

App *app_create(const Options *options);
void app_destroy(App *app);

void app_push(App *app, const Screen *screen);
void app_pop(App *app);

/* Leaves only this screen, or with NULL ends the program. */
void app_show(App *app, const Screen *screen);

const Screen *app_top(const App *app);
Menu *app_menu(App *app, const Screen *screen);

Look app_look(const App *app);

/* How a picture is laid out in this window. */
ReadOptions app_reading(const App *app);

/* Takes the set over, and plays it from that level. */
void app_begin_run(App *app, LevelSet set, int level);
void app_resume_saved(App *app, const char *file);

/* Leaves the game for the title screen, or for the editor that it is a trial of. */
void app_go_home(App *app);

void app_change_setting(App *app, Setting setting, int value);

/* What keys do in the same way on most screens: help, quitting, the choice of controls. */
void app_handle_common(App *app, Action action);

/* Runs until the last screen is gone or a signal comes. Returns true if --idle ended it sooner. */
bool app_loop(App *app);

#endif
