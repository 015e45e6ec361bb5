/*
 * The autopilot plays, over and over, until a key is pressed. A home screen that is left alone
 * shows it for a while too, at first under the best scores.
 */
#include "app/ui/score_row.h"
#include "levels/library.h"
#include "run/simulation.h"
#include "screens/screens.h"

#define SCORES_TIME MILLIS(7000)
#define ATTRACT_TIME MILLIS(35000)

enum { SCORES_SHOWN = 5 };

typedef struct Demo {
    RunView view;
    Bot bot;
    Run run;
    Micros ends;       /* or NEVER */
    Scores scores;     /* which cover the game */
    Micros scores_end; /* until this time */
} Demo;

static void handle(void *state, App *app, Action action, const Report *report)
{
    (void)state;
    (void)action;
    (void)report;
    app_pop(app);
}

static Micros update(void *state, App *app)
{
    Demo *demo = state;
    Run *run = &demo->run;
    if (app->now >= demo->ends) {
        app_pop(app);
        return app->now;
    }
    while (run_view_tick(&demo->view, app)) {
        if (!run_level_is_done(run))
            continue;
        if (run_is_over(run))
            run_again(run, app->setup.seed++, run->category.first_level);
        else
            run_next_level(run);
        demo->bot.pilot = (Autopilot){0};
    }
    return run_view_animate(&demo->view, app);
}

/* The table of the last game played, or else the first. */
static void draw_best_scores(const Demo *demo, App *app)
{
    Canvas *canvas = &app->canvas;
    Scores table = scores_table(&demo->scores, &app->profile->last_played);
    if (table.count == 0)
        table = scores_table_at(&demo->scores, 0);
    const int rows = min_int(table.count, SCORES_SHOWN);
    const Rect panel = rect_centred(canvas, score_row_width(canvas) + 6, rows + 6);
    const Line text = category_describe(&table.list->category);
    canvas->capitals = false;
    draw_sheet(canvas, panel, "BEST SCORES");
    draw_centred(canvas, rect_inset(panel, 1, 0), panel.y + 2, (Style){COLOUR_PADDLE, BOLD},
                 text.text);
    for (int rank = 0; rank < rows; rank++)
        draw_score_row(canvas, panel.x + 3, panel.y + 4 + rank, rank, &table.list[rank],
                       rank == 0 ? (Style){COLOUR_ACCENT, BOLD} : INK(COLOUR_TEXT));
}

static void draw(void *state, App *app)
{
    Demo *demo = state;
    run_view_draw(&demo->view, app, (Captions){"DEMO press any key", .banner = true});
    if (demo->scores.count > 0 && app->now < demo->scores_end)
        draw_best_scores(demo, app);
}

static void on_close(void *state, App *app)
{
    (void)app;
    Demo *demo = state;
    run_view_destroy(&demo->view);
    run_end(&demo->run);
    scores_destroy(&demo->scores);
}

#define DEMO_SCREEN RUN_SCREEN, .handle = handle, .update = update, .draw = draw, .close = on_close

static const ScreenType DEMO = {DEMO_SCREEN, .ignores_mouse = true};
static const ScreenType ATTRACT = {DEMO_SCREEN};

static Demo *demo_create(void)
{
    Demo *demo = allocate(1, sizeof *demo);
    demo->bot.script = SCRIPT_AUTOPILOT;
    demo->run.source = bot_source(&demo->bot);
    demo->view = run_view_create(&demo->run);
    return demo;
}

void demo_open(App *app, LevelSet set, int level)
{
    Demo *demo = demo_create();
    demo->ends = NEVER;
    demo->run.copy = app->setup.copy;
    run_begin(&demo->run, set, app_new_player(app, level));
    app_push(app, &DEMO, demo);
}

/* It takes no seed of the player's, so that waiting changes no game that follows. */
void attract_open(App *app, int round)
{
    static const int LEVELS[] = {3, 12, 28};
    Demo *demo = demo_create();
    demo->ends = app->now + ATTRACT_TIME;
    demo->scores_end = app->now + SCORES_TIME;
    demo->scores = scores_load(app->profile, false);
    run_begin(&demo->run, library_built_in(DEFAULT_PACK),
              player_new(app->setup.seed, NORMAL, LEVELS[round % COUNT_OF(LEVELS)]));
    app_push(app, &ATTRACT, demo);
}
