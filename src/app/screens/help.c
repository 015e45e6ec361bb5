#include "app/screens.h"
#include "view/legend_page.h"

typedef enum HelpPage { PAGE_OF_KEYS, PAGE_OF_BRICKS, PAGE_OF_CAPSULES, PAGE_COUNT } HelpPage;

static const char *const KEYS[][2] = {
    {"arrows, a d, h l, mouse", "move the paddle"},
    {"space, click", "serve"},
    {"p, esc", "pause"},
    {"g", "gliding on or off"},
    {"m", "mouse on or off"},
    {"q", "quit"},
};

static const char *const ADVICE[] = {
    "Keep the ball in play and break every brick.",
    "The paddle's ends send it sideways, its middle up.",
    "Returns that go straight to a brick build a combo.",
};

static const char *const METHOD_NAMES[] = {
    [METHOD_PLAIN] = "plain keys",
    [METHOD_RELEASE] = "key release",
    [METHOD_GLIDE] = "gliding (down stops)",
};

/* The round trip is taken once: each redraw would be measured too, and it would never settle. */
static void on_open(App *app)
{
    app->page = PAGE_OF_KEYS;
    app->help_round_trip = pacer_round_trip(&app->terminal.pacer);
}

static void handle(App *app, Action action, const Report *report)
{
    if (action_across(action) != 0)
        app->page = cycled(app->page, action_across(action), PAGE_COUNT);
    else if (action == ACTION_GLIDE || action == ACTION_MOUSE || action == ACTION_QUIT)
        app_handle_common(app, action);
    else if (action == ACTION_CLICK ||
             (report->kind == REPORT_KEY && report->stroke == STROKE_PRESS))
        app_pop(app);
}

static void draw_keys(App *app, Rect page)
{
    Canvas *canvas = &app->canvas;
    for (int i = 0; i < COUNT_OF(ADVICE); i++)
        draw_centred(canvas, page, page.y + 1 + i, INK(COLOUR_TEXT), ADVICE[i]);
    const int x = page.x + page.width / 2 - 24;
    int y = page.y + 3 + COUNT_OF(ADVICE);
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        draw_pair(canvas, x, y++, 26, KEYS[i][0], KEYS[i][1]);

    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%s%s", METHOD_NAMES[app->steering.method],
             app->terminal.mouse ? ", mouse" : "");
    draw_pair(canvas, x, y + 2, 26, "input", text);
    snprintf(text, sizeof text, "%d ms", (int)(app->help_round_trip / MILLIS(1)));
    draw_pair(canvas, x, y + 3, 26, "round trip", app->help_round_trip > 0 ? text : "unknown");
}

static void draw(App *app, bool fresh)
{
    static const char *const TITLES[PAGE_COUNT] = {"HELP", "BRICKS", "CAPSULES"};
    (void)fresh;
    Canvas *canvas = &app->canvas;
    char hints[LINE_SIZE];
    snprintf(hints, sizeof hints, "%s keys, bricks, capsules|esc back", canvas->look.left_right);
    const Rect page = draw_page(canvas, TITLES[app->page], hints);
    if (app->page == PAGE_OF_KEYS)
        draw_keys(app, page);
    else if (app->page == PAGE_OF_BRICKS)
        draw_brick_legend(canvas, page);
    else
        draw_capsule_legend(canvas, page);
}

const Screen HELP_SCREEN = {.overlay = true, .open = on_open, .handle = handle, .draw = draw};
