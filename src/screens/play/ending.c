/* The reward for clearing a pack, and the sum of the game that did it. */
#include "run/result.h"
#include "screens/screens.h"
#include "view/field/scenery.h"
#include "view/paint/lettering.h"
#include "view/paint/pixels.h"
#include "view/ui/medals.h"

#include <inttypes.h>
#include <stdlib.h>

#define FRAME_TIME MILLIS(120)

/* The fireworks end, so that a screen that is left open sends nothing. */
enum { FRAMES = 64, BURSTS = 6, BURST_FRAMES = 8, BOX_WIDTH = 46, BOX_HEIGHT = 13, TOP_ROWS = 6 };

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

typedef struct Ending {
    Autosave *autosave;
    Size window;
    LevelResult last;
    Best best; /* of the last level, before this game */
    Totals totals;
    const char *world;
    int frame;
    Micros next_frame;
} Ending;

static void handle(void *state, App *app, Action action, const Report *report)
{
    const Ending *ending = state;
    if (!action_confirms(action) && action != ACTION_BACK) {
        app_handle_common(app, action);
    } else if (!app_ignore_if_repeated(app, report)) {
        Autosave *autosave = ending->autosave;
        app_pop(app);
        game_over_open(app, autosave);
    }
}

static Micros update(void *state, App *app)
{
    Ending *ending = state;
    if (ending->frame < FRAMES && app->now >= ending->next_frame) {
        ending->frame++;
        ending->next_frame = app->now + FRAME_TIME;
        app->needs_frame = true;
    }
    return ending->frame < FRAMES ? ending->next_frame : NEVER;
}

static void draw_burst(Canvas *canvas, int x, int half_row, int age, Colour colour)
{
    /* Twelve directions, in eighths. */
    static const int COSINES[] = {8, 7, 4, 0, -4, -7, -8, -7, -4, 0, 4, 7};
    const int count = COUNT_OF(COSINES);
    const Shade shade = age < 3 ? SHADE_LIGHT : age < 6 ? SHADE_PLAIN : SHADE_FADED;
    for (int i = 0; i < count; i++) {
        const int sine = COSINES[(i + count / 4) % count];
        fill_pixels(canvas, (Rect){x + COSINES[i] * age / 8, half_row + sine * age / 8, 1, 1},
                    shaded(colour, shade));
    }
}

/* Each burst has its own turn, and comes back in a new place on its side of the box. */
static void draw_fireworks(Canvas *canvas, int frame)
{
    const int side = (canvas->width - BOX_WIDTH) / 2;
    for (int burst = 0; burst < BURSTS && side > BURST_FRAMES; burst++) {
        const int time = frame + burst * 3;
        const int turn = time / (2 * BURST_FRAMES);
        const int age = time % (2 * BURST_FRAMES);
        Random random = {(uint64_t)(turn * BURSTS + burst)};
        const int x = random_between(&random, side / 3, side * 2 / 3);
        const int half_row = random_between(&random, 6, canvas->height * 4 / 3);
        if (age < BURST_FRAMES)
            draw_burst(canvas, burst % 2 ? x : canvas->width - 1 - x, half_row, age,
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

static void draw(void *state, App *app)
{
    const Ending *ending = state;
    const Run *run = ending->autosave->run;
    Canvas *canvas = &app->canvas;
    const Rect box = box_of(canvas);
    const Rect inside = rect_inset(box, 1, 1);
    if (canvas->bare)
        draw_scenery_behind(canvas, ending->world);
    draw_fireworks(canvas, ending->frame);
    draw_heading(canvas, box);
    draw_box(canvas, box, BORDER_DOUBLE, HUE_YELLOW, COLOUR_PANEL);

    draw_centred(canvas, inside, box.y + 2, (Style){COLOUR_TEXT, BOLD},
                 line_format("%.30s is cleared.", run->set.title).text);
    draw_centred(canvas, inside, box.y + 3, (Style){COLOUR_ACCENT, BOLD},
                 line_format("%" PRId64 " points", run->game->player.score).text);
    draw_totals(canvas, box, &ending->totals);

    const bool beaten = ending->last.points > ending->best.points;
    if (ending->best.clears > 0)
        draw_centred(canvas, inside, box.y + 9, INK(beaten ? COLOUR_GOOD : COLOUR_QUIET),
                     line_format("last level %d, %s %d", ending->last.points,
                                 beaten ? "beats" : "best", ending->best.points)
                         .text);
    app->hints = hints_in(box, box.y + box.height - 2, "space scores|q quit");
}

static Size needs(const void *state)
{
    const Ending *ending = state;
    return ending->window;
}

static const ScreenType ENDING = {.handle = handle, .update = update, .needs = needs, .draw = draw};

void ending_open(App *app, Autosave *autosave, Size window)
{
    const Run *run = autosave->run;
    const LevelResult last = run_result(run);
    const Results earlier = results_load_others(app->profile, &last);
    const int asked = world_asked_for(&run->game->level);
    const Look *look = &app->canvas.look;
    Ending *ending = allocate(1, sizeof *ending);
    *ending = (Ending){autosave,
                       window,
                       last,
                       results_best(earlier, &last.category, last.level),
                       results_total_of_game(earlier, &last),
                       asked >= 0 ? world_name(asked) : PAGE_WORLD,
                       look->rich && !look->calm ? 0 : FRAMES,
                       app->now + FRAME_TIME};
    free(earlier.list);
    app_push(app, &ENDING, ending);
}
