#include "app/screens.h"
#include "app/seat.h"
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

typedef struct Help {
    HelpPage page;
    Micros round_trip; /* taken once, since redrawing a new figure would change the figure again */
} Help;

static void handle(void *state, App *app, Action action, const Report *report)
{
    Help *help = state;
    if (action_across(action) != 0)
        help->page = (HelpPage)cycled((int)help->page, action_across(action), PAGE_COUNT);
    else if (action == ACTION_GLIDE || action == ACTION_MOUSE || action == ACTION_QUIT)
        app_handle_common(app, action);
    else if (action == ACTION_CLICK ||
             (report->kind == REPORT_KEY && report->stroke == STROKE_PRESS))
        app_pop(app);
}

static void draw_keys(const Help *help, App *app, Rect page)
{
    Canvas *canvas = &app->canvas;
    for (int i = 0; i < COUNT_OF(ADVICE); i++)
        draw_centred(canvas, page, page.y + 1 + i, INK(COLOUR_TEXT), ADVICE[i]);
    const int x = page.x + page.width / 2 - 24;
    int y = page.y + 3 + COUNT_OF(ADVICE);
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        draw_pair(canvas, x, y++, 26, KEYS[i][0], KEYS[i][1]);

    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%s%s", METHOD_NAMES[steering_method(app)],
             app->terminal.mouse ? ", mouse" : "");
    draw_pair(canvas, x, y + 2, 26, "input", text);
    snprintf(text, sizeof text, "%d ms", (int)(help->round_trip / MILLIS(1)));
    draw_pair(canvas, x, y + 3, 26, "round trip", help->round_trip > 0 ? text : "unknown");
}

static void draw(void *state, App *app)
{
    static const char *const TITLES[PAGE_COUNT] = {"HELP", "BRICKS", "CAPSULES"};
    const Help *help = state;
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, TITLES[help->page]);
    if (help->page == PAGE_OF_KEYS)
        draw_keys(help, app, page);
    else if (help->page == PAGE_OF_BRICKS)
        draw_brick_legend(canvas, page);
    else
        draw_capsule_legend(canvas, page);
}

static Hints hints(const void *state, const App *app)
{
    (void)state;
    return page_hints(&app->canvas, "%s keys, bricks, capsules|esc back",
                      app->canvas.look.left_right);
}

static const ScreenType HELP = {.overlay = true, .handle = handle, .draw = draw, .hints = hints};

void help_open(App *app)
{
    Help *help = allocate(1, sizeof *help);
    help->round_trip = pacer_round_trip(&app->terminal.pacer);
    app_push(app, &HELP, help);
}
