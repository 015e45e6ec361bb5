/* The reward for clearing a pack. */
#include "app/screens.h"
#include "view/logo.h"

#include <inttypes.h>

#define TWINKLE_TIME MILLIS(250)

enum { SPARKS = 70, TWINKLES = 24 };

typedef struct Ending {
    Autosave *autosave;
    Size window;
    int twinkle;
    Micros next_twinkle;
} Ending;

static void handle(void *state, App *app, Action action, const Report *report)
{
    (void)report;
    const Ending *ending = state;
    if (action_confirms(action) || action == ACTION_BACK) {
        Autosave *autosave = ending->autosave;
        app_pop(app);
        game_over_open(app, autosave);
    } else {
        app_handle_common(app, action);
    }
}

static Micros update(void *state, App *app)
{
    Ending *ending = state;
    if (ending->twinkle < TWINKLES && app->now >= ending->next_twinkle) {
        ending->twinkle++;
        ending->next_twinkle = app->now + TWINKLE_TIME;
        app->needs_frame = true;
    }
    return ending->twinkle < TWINKLES ? ending->next_twinkle : NEVER;
}

static void draw_sparks(Canvas *canvas, Rect page, int twinkle)
{
    static const wchar_t SHAPES[] = L".+*+";
    Random random = {1};
    for (int i = 0; i < SPARKS; i++) {
        const int x = page.x + random_between(&random, 0, page.width - 1);
        const int y = page.y + random_between(&random, 0, page.height - 1);
        canvas_put(canvas, x, y, SHAPES[(i + twinkle) % 4], INK(rainbow(i)));
    }
}

static void draw(void *state, App *app)
{
    const Ending *ending = state;
    const Run *run = ending->autosave->run;
    Canvas *canvas = &app->canvas;
    const Rect page = page_outline(canvas);
    draw_sparks(canvas, page, ending->twinkle);
    canvas_fill(canvas, rect_centred(canvas, 64, 15), L' ', INK(COLOUR_TEXT));
    draw_logo(canvas, page.y + 5, LOGO_VICTORY);
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%s is cleared.", run->set.title);
    draw_centred(canvas, page, page.y + 12, (Style){COLOUR_TEXT, BOLD}, text);
    snprintf(text, sizeof text, "%" PRId64 " points", run->game->player.score);
    draw_centred(canvas, page, page.y + 14, INK(COLOUR_ACCENT), text);
}

static Hints hints(const void *state, const App *app)
{
    (void)state;
    const Rect page = page_outline(&app->canvas);
    return hints_in(page, page.y + 17, "space scores|q quit");
}

static Size needs(const void *state)
{
    const Ending *ending = state;
    return ending->window;
}

static const ScreenType ENDING = {
    .handle = handle, .update = update, .needs = needs, .draw = draw, .hints = hints};

void ending_open(App *app, Autosave *autosave, Size window)
{
    Ending *ending = allocate(1, sizeof *ending);
    *ending = (Ending){autosave, window, .next_twinkle = app->now + TWINKLE_TIME};
    app_push(app, &ENDING, ending);
}
