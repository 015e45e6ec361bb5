/* Each topic has two halves, which a wide window shows together and a narrow one in turn. */
#include "screens/screens.h"
#include "view/ui/legend_page.h"

enum { HALF_WIDTH = 36, HALF_HEIGHT = 15, MEANING_COLUMN = 15 };

static const char *const KEYS[][2] = {
    {"arrows, mouse", "move (or a d, h l)"},
    {"shift arrows", "one column (or , .)"},
    {"space, click", "serve"},
    {"p, esc", "pause"},
    {"g", "gliding on or off"},
    {"m", "mouse on or off"},
    {"v", "watchers on or off"},
    {"q", "quit"},
};

static const char *const METHOD_NAMES[] = {
    [METHOD_PLAIN] = "plain keys",
    [METHOD_RELEASE] = "key release",
    [METHOD_GLIDE] = "gliding (down stops)",
};

typedef struct Help {
    int half;
    Micros round_trip; /* taken once, since redrawing a new figure would change the figure again */
} Help;

static void draw_keys(Canvas *canvas, Rect area)
{
    area = draw_section(
        canvas, area, "The game",
        "Aim at the bricks: the dots show where the ball will go. Each return "
        "that hits one builds the combo. One that hits none, or a lost ball, ends it.");
    draw_section(canvas, area, "Keys", "");
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        draw_pair(canvas, area.x, area.y + 1 + i, MEANING_COLUMN, KEYS[i][0], KEYS[i][1]);
}

static void draw_steering(const Help *help, App *app, Rect area)
{
    enum { GAP = 7 };
    Canvas *canvas = &app->canvas;
    area = draw_section(canvas, area, "Steering by keys",
                        "Tap quickly to run. The opposite key brakes. With gliding on, one press "
                        "runs the paddle until you brake.");
    draw_section(canvas, area, "This terminal", "");
    const Line input = line_format("%s%s", METHOD_NAMES[app_steering_method(app)],
                                   app->terminal.mouse ? ", mouse" : "");
    const Line link = line_format("%d ms round trip", (int)(help->round_trip / MILLIS(1)));
    draw_pair(canvas, area.x, area.y + 1, GAP, "input", input.text);
    draw_pair(canvas, area.x, area.y + 2, GAP, "look", look_describe(&canvas->look).text);
    draw_pair(canvas, area.x, area.y + 3, GAP, "link",
              help->round_trip > 0 ? link.text : "unknown");
    if (pacer_unmeasurable(&app->terminal.pacer, app->now))
        draw_paragraph(
            canvas, (Rect){area.x, area.y + 4, area.width, area.height - 4}, INK(COLOUR_ACCENT),
            "The link cannot be measured here. State a delay with --lag=MS, slow it with "
            "--fps=N, or on a fast one use --look=rich.");
}

static void draw_combo(Canvas *canvas, Rect area)
{
    area = draw_section(canvas, area, "The combo",
                        "It multiplies all your points, and stands beside your score.");
    area = draw_section(canvas, area, "Building it",
                        "Each return that goes straight to a brick fills its bar. One from the "
                        "paddle's side fills it four times as fast as one from the middle.");
    draw_section(canvas, area, "Losing it",
                 "It ends when a ball comes back without a hit, or when you lose a life.");
}

static void draw_trick_shots(Canvas *canvas, Rect area)
{
    area = draw_section(canvas, area, "Bank shot",
                        "Play off a side wall, and the ball cuts through the next three bricks, "
                        "however strong they are.");
    area = draw_section(
        canvas, area, "Tunnel",
        "Get the ball above the bricks. Each hit on their tops pays extra, after the first.");
    draw_section(
        canvas, area, "Cut loose",
        "Break what holds a group of bricks up. They all fall, and pay half as much again.");
}

/* NULL stands for draw_steering, which needs more than the canvas. */
static const struct {
    const char *title;
    void (*halves[2])(Canvas *canvas, Rect area);
} TOPICS[] = {
    {"HELP", {draw_keys, NULL}},
    {"BRICKS", {draw_legend_of_bricks, draw_legend_of_walls}},
    {"ENEMIES", {draw_legend_of_bosses, draw_legend_of_drifters}},
    {"CAPSULES", {draw_legend_of_good_capsules, draw_legend_of_other_capsules}},
    {"SCORING", {draw_combo, draw_trick_shots}},
};

static int halves_shown(const Canvas *canvas)
{
    return page_inside(canvas).width >= 2 * HALF_WIDTH + 2 ? 2 : 1;
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Help *help = state;
    const int step = action_across(action) * halves_shown(&app->canvas);
    if (step != 0)
        help->half = cycled(help->half, step, 2 * COUNT_OF(TOPICS));
    else if (action == ACTION_GLIDE || action == ACTION_MOUSE || action == ACTION_QUIT)
        app_handle_common(app, action);
    else if (action == ACTION_CLICK ||
             (report->kind == REPORT_KEY && report->stroke == STROKE_PRESS))
        app_pop(app);
}

static void draw(void *state, App *app)
{
    const Help *help = state;
    Canvas *canvas = &app->canvas;
    canvas->capitals = false; /* an option must be shown as it is typed */
    const int shown = halves_shown(canvas);
    const int topic = help->half / 2;
    canvas_paint(canvas, page_outline(canvas), COLOUR_PANEL); /* hides the screen under it */
    const Rect page = draw_page(canvas, TOPICS[topic].title);
    const int width = shown == 2 ? HALF_WIDTH : min_int(page.width, HALF_WIDTH + 6);
    for (int i = 0; i < shown; i++) {
        const int half = shown == 2 ? i : help->half % 2;
        const int indent = shown == 2 ? i * (page.width - width) : (page.width - width) / 2;
        const Rect area = {page.x + indent, page.y + (page.height - HALF_HEIGHT) / 2, width,
                           HALF_HEIGHT};
        if (TOPICS[topic].halves[half])
            TOPICS[topic].halves[half](canvas, area);
        else
            draw_steering(help, app, area);
    }
    app->hints = page_hints(canvas, "%s page %d of %d|esc back", canvas->look.left_right,
                            help->half / shown + 1, 2 * COUNT_OF(TOPICS) / shown);
}

static const ScreenType HELP = {.overlay = true, .handle = handle, .draw = draw};

void help_open(App *app)
{
    Help *help = allocate(1, sizeof *help);
    help->round_trip = pacer_round_trip(&app->terminal.pacer);
    app_push(app, &HELP, help);
}
