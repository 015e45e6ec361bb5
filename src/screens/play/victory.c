/* The two screens that celebrate: for beating a boss, and for clearing a whole pack. */
#include "run/result.h"
#include "screens/screens.h"
#include "view/field/enemies.h"
#include "view/field/scenery.h"
#include "view/paint/lettering.h"
#include "view/paint/pixels.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#define FRAME_TIME MILLIS(60)

/* The fireworks end, so that a screen that is left open sends nothing. */
enum { FRAMES = 128, BURSTS = 4, BURST_FRAMES = 20 };
enum { BOX_WIDTH = 46, BOX_HEIGHT = 13, TOP_ROWS = 6, REWARD_HEIGHT = 8 };

/* clang-format off */
static const char *const TROPHY[] = {
    "..+++++##..",
    "##+++####-#",
    "#.++#####-#",
    "#.+######-#",
    ".##+####-#.",
    "...####-...",
    "....##-....",
    ".....#.....",
    "....+#-....",
    "..NnnnnnN..",
    NULL,
};
/* clang-format on */

typedef struct Victory {
    Autosave *autosave;
    const RunView *view;     /* of the screen underneath */
    void (*go_on)(App *app); /* or NULL for the table of scores */
    int frame;
    Micros next_frame;

    /* For a pack. */
    LevelResult last;
    Best best; /* of the last level, before this game */
    Totals totals;

    World opened; /* by beating a boss; its name is NULL if there is none */
} Victory;

static void handle(void *state, App *app, Action action, const Report *report)
{
    const Victory victory = *(const Victory *)state;
    if (!action_confirms(action) && action != ACTION_BACK) {
        app_handle_common(app, action);
    } else if (!app_ignore_if_repeated(app, report)) {
        app_pop(app);
        if (victory.go_on)
            victory.go_on(app);
        else
            game_over_open(app, victory.autosave);
    }
}

static Micros update(void *state, App *app)
{
    Victory *victory = state;
    if (victory->frame < FRAMES && app->now >= victory->next_frame) {
        victory->frame++;
        victory->next_frame = app->now + FRAME_TIME;
        app->needs_frame = true;
    }
    return victory->frame < FRAMES ? victory->next_frame : NEVER;
}

/* Two rings of sparks that slow down, sink and fade. */
static void draw_burst(Canvas *canvas, int x, int half_row, int age, Colour colour)
{
    /* Twelve directions, in eighths. */
    static const int COSINES[] = {8, 7, 4, 0, -4, -7, -8, -7, -4, 0, 4, 7};
    const int count = COUNT_OF(COSINES);
    const int left = BURST_FRAMES - age;
    const int reach = canvas->height * (BURST_FRAMES * BURST_FRAMES - left * left) / 120;
    for (int i = 0; i < 2 * count; i += i < count ? 1 : 2) {
        const int radius = i < count ? reach : reach / 2;
        blend_pixel(canvas, x + COSINES[i % count] * radius / 80,
                    half_row + COSINES[(i + count / 4) % count] * radius / 80 + age * age / 100,
                    i < count ? colour : shaded(colour, SHADE_LIGHT),
                    min_int(2 * OPAQUE * left / BURST_FRAMES, OPAQUE));
    }
}

/* Each burst has its own turn, and comes back in a new place on its side of the box. */
static void draw_sky(Canvas *canvas, const Victory *victory)
{
    const char *world = victory->view->field.world.name; /* NULL if the level was never drawn */
    if (canvas->bare)
        draw_scenery_behind(canvas, world ? world : PAGE_WORLD);
    const int side = max_int((canvas->width - BOX_WIDTH) / 2, BOX_WIDTH / 4);
    for (int burst = 0; burst < BURSTS; burst++) {
        const int time = victory->frame + burst * BURST_FRAMES / BURSTS;
        const int turn = time / BURST_FRAMES;
        Random random = {(uint64_t)(turn * BURSTS + burst)};
        const int x = random_between(&random, side / 3, side * 2 / 3);
        const int half_row = random_between(&random, 6, canvas->height);
        if (victory->frame < FRAMES && (turn + 1) * BURST_FRAMES <= FRAMES)
            draw_burst(canvas, burst % 2 ? x : canvas->width - 1 - x, half_row, time % BURST_FRAMES,
                       rainbow(turn + burst));
    }
}

static Rect box_of(const Canvas *canvas)
{
    const Rect whole = rect_centred(canvas, BOX_WIDTH, TOP_ROWS + BOX_HEIGHT);
    return (Rect){whole.x, whole.y + TOP_ROWS, whole.width, BOX_HEIGHT};
}

static void draw_heading(Canvas *canvas, Rect box)
{
    static const char WORD[] = "VICTORY";
    const int trophy = bitmap_size(TROPHY).width + 3;
    const int zoom = trophy + 2 * lettering_width(WORD) < canvas->width ? 2 : 1;
    const int x = box.x + (box.width - trophy - zoom * lettering_width(WORD)) / 2;
    const int top = 2 * (box.y - TOP_ROWS);
    draw_bitmap(canvas, x, top, 1, TROPHY, HUE_YELLOW);
    for (int i = 0; WORD[i]; i++) {
        const char letter[] = {WORD[i], '\0'};
        draw_lettering(canvas, x + trophy + i * zoom * (lettering_width(letter) + 1),
                       top + (zoom == 1 ? 3 : 0), zoom, letter, rainbow(i));
    }
}

static void draw_totals(Canvas *canvas, Rect box, const Totals *totals)
{
    Rect left = {box.x + 3, box.y + 5, 18, 1};
    Rect right = {box.x + box.width - 3 - left.width, left.y, left.width, 1};
    draw_labelled(canvas, left, "levels", line_format("%d", totals->levels_cleared));
    draw_labelled(canvas, right, "time", time_describe(totals->ticks));
    left.y = ++right.y;
    draw_labelled(canvas, left, "bricks", line_format("%" PRId64, totals->bricks));
    draw_labelled(canvas, right, "balls lost", line_format("%" PRId64, totals->balls_lost));
    left.y = ++right.y;
    draw_labelled(canvas, left, "best combo", line_format("x%d", totals->best_combo));
    if (totals->medals > 0)
        draw_labelled(canvas, right, "medals", line_format("%d", totals->medals));
}

static void draw_ending(void *state, App *app)
{
    const Victory *ending = state;
    const Run *run = ending->autosave->run;
    Canvas *canvas = &app->canvas;
    const Rect box = box_of(canvas);
    const Rect inside = rect_inset(box, 1, 1);
    draw_sky(canvas, ending);
    draw_heading(canvas, box);
    draw_sheet(canvas, box, NULL);

    draw_centred(canvas, inside, box.y + 2, (Style){COLOUR_TEXT, BOLD},
                 line_format("%.30s is cleared.", run->set.title).text);
    draw_centred(canvas, inside, box.y + 3, (Style){COLOUR_ACCENT, BOLD},
                 line_format("%" PRId64 " points", run->game->player.score).text);
    draw_totals(canvas, box, &ending->totals);

    const bool beaten = ending->last.points > ending->best.points;
    const Line comparison = line_format("last level %d, %s %d", ending->last.points,
                                        beaten ? "beats" : "best", ending->best.points);
    if (ending->best.clears > 0)
        draw_centred(canvas, inside, box.y + 9, INK(beaten ? COLOUR_GOOD : COLOUR_QUIET),
                     comparison.text);
    app->hints = hints_in(box, box.y + box.height - 2, "space scores|q quit");
}

static int portrait_rows(const Canvas *canvas)
{
    return look_has_pixels(&canvas->look) ? clamp(canvas->height - 16, 5, 20) : 5;
}

/* Above it are a heading in large letters, and the boss's portrait. */
static Rect reward_box(const Canvas *canvas)
{
    const Rect whole =
        rect_centred(canvas, BOX_WIDTH - 6, TOP_ROWS + portrait_rows(canvas) + REWARD_HEIGHT);
    return (Rect){whole.x, whole.y + whole.height - REWARD_HEIGHT, whole.width, REWARD_HEIGHT};
}

static void draw_boss_beaten(void *state, App *app)
{
    const Victory *victory = state;
    const Game *game = victory->autosave->run->game;
    const char *name = SPECIES[game->level.boss].name;
    Canvas *canvas = &app->canvas;
    const Rect box = reward_box(canvas);
    const int rows = portrait_rows(canvas);
    draw_sky(canvas, victory);
    const int width = 2 * rows * FIGURE_WIDTH / FIGURE_HEIGHT;
    draw_beaten_boss(canvas,
                     (Rect){(canvas->width - width) / 2, 2 * (box.y - 1 - rows), width, 2 * rows},
                     game->level.boss);
    const char *heading = "BOSS BEATEN";
    draw_lettering(canvas, (canvas->width - lettering_width(heading)) / 2,
                   2 * (box.y - rows - TOP_ROWS) + 1, 1, heading, COLOUR_ACCENT);

    draw_sheet(
        canvas, box,
        line_format("You have beaten the %c%s", toupper((unsigned char)*name), name + 1).text);
    const Rect left = {box.x + 5, box.y + 2, box.width - 10, 1};
    const int64_t reward = game->stats.tally[PAID_BOSS].points;
    draw_labelled(canvas, left, "reward",
                  line_format("+%" PRId64 " points%s",
                              reward > 0 ? reward : game->stats.tally[PAID_ENEMIES].points,
                              reward > 0 ? ", a life" : ""));
    draw_labelled(canvas, (Rect){left.x, left.y + 1, left.width, 1}, "fought for",
                  time_describe(game->ticks));
    if (victory->opened.name)
        draw_labelled(canvas, (Rect){left.x, left.y + 2, left.width, 1}, "now open",
                      line_format("%s", victory->opened.title));
    app->hints = hints_in(box, box.y + box.height - 2, "space next");
}

static Size needs(const void *state)
{
    const Victory *victory = state;
    return run_view_size(victory->view);
}

#define VICTORY_SCREEN .handle = handle, .update = update, .needs = needs

static const ScreenType ENDING = {VICTORY_SCREEN, .draw = draw_ending};
static const ScreenType BOSS_BEATEN = {VICTORY_SCREEN, .draw = draw_boss_beaten};

static Victory *victory_create(const App *app, Autosave *autosave, const RunView *view)
{
    const Look *look = &app->canvas.look;
    Victory *victory = allocate(1, sizeof *victory);
    *victory = (Victory){autosave, view, .frame = look->rich && !look->calm ? 0 : FRAMES,
                         app->now + FRAME_TIME};
    return victory;
}

void boss_beaten_open(App *app, Autosave *autosave, const RunView *view, void (*go_on)(App *app))
{
    const Run *run = autosave->run;
    Victory *victory = victory_create(app, autosave, view);
    victory->go_on = go_on;
    if (run->game->player.level_index + 1 < run->set.level_count) {
        Level next = level_set_level(&run->set, run->game->player.level_index + 1);
        const int world = world_asked_for(&next);
        if (world >= 0 && world != world_asked_for(&run->game->level))
            victory->opened = world_at(world);
        level_destroy(&next);
    }
    app_push(app, &BOSS_BEATEN, victory);
}

void ending_open(App *app, Autosave *autosave, const RunView *view)
{
    const Run *run = autosave->run;
    const LevelResult last = run_result(run);
    const Results earlier = results_load_others(app->profile, &last);
    Victory *ending = victory_create(app, autosave, view);
    ending->last = last;
    ending->best = results_best(earlier, &last.category, last.level);
    ending->totals = results_total_of_game(earlier, &last);
    free(earlier.list);
    app_push(app, &ENDING, ending);
}
