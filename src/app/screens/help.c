#include "app/screens.h"
#include "view/widgets.h"

enum { WIDTH = 60, HEIGHT = 18, MEANING_COLUMN = 26 };

static const char *const KEYS[][2] = {
    {"arrows, a d, h l, mouse", "move the paddle"},
    {"space, click", "serve"},
    {"p, esc", "pause"},
    {"g", "gliding on or off"},
    {"m", "mouse on or off"},
    {"q", "quit"},
};

static const char *const METHOD_NAMES[] = {
    [METHOD_PLAIN] = "plain keys",
    [METHOD_RELEASE] = "key release",
    [METHOD_GLIDE] = "gliding (down stops)",
};

static void handle(App *app, Action action, const Report *report)
{
    if (action == ACTION_GLIDE || action == ACTION_MOUSE || action == ACTION_QUIT)
        app_handle_common(app, action);
    else if (action == ACTION_CLICK ||
             (report->kind == REPORT_KEY && report->stroke == STROKE_PRESS))
        app_pop(app);
}

static void draw_row(Canvas *canvas, Rect panel, int row, const char *left, const char *right)
{
    canvas_text(canvas, panel.x + 3, panel.y + row, INK(COLOUR_PADDLE), left);
    canvas_text(canvas, panel.x + 3 + MEANING_COLUMN, panel.y + row, INK(COLOUR_TEXT), right);
}

static void draw_link(App *app, Rect panel, int row)
{
    const Pacer *pacer = &app->terminal.pacer;
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%s%s", METHOD_NAMES[app->steering.method],
             app->terminal.mouse ? ", mouse" : "");
    draw_row(&app->canvas, panel, row, "input", text);
    if (pacer_round_trip(pacer) > 0)
        snprintf(text, sizeof text, "%d ms", (int)(app->help_round_trip / MILLIS(1)));
    else
        snprintf(text, sizeof text, "unknown");
    draw_row(&app->canvas, panel, row + 1, "round trip", text);
}

/* Taken once: each redraw would be measured too, and the figure would never settle. */
static void enter(App *app)
{
    app->help_round_trip = pacer_round_trip(&app->terminal.pacer);
}

static void draw(App *app, bool fresh)
{
    (void)fresh;
    Canvas *canvas = &app->canvas;
    const Rect panel = rect_centred(canvas, WIDTH, HEIGHT);
    draw_panel(canvas, panel, "HELP");
    draw_centred(canvas, panel, panel.y + 2, INK(COLOUR_TEXT),
                 "Keep the ball in play and break every brick.");
    draw_centred(canvas, panel, panel.y + 3, INK(COLOUR_TEXT),
                 "The paddle's ends send it sideways, its middle up.");
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        draw_row(canvas, panel, 5 + i, KEYS[i][0], KEYS[i][1]);
    draw_link(app, panel, 6 + COUNT_OF(KEYS));
    draw_hints(canvas, panel, panel.y + HEIGHT - 3, "esc back");
}

const Screen HELP_SCREEN = {.overlay = true, .enter = enter, .handle = handle, .draw = draw};
