#include "app/screens.h"
#include "view/logo.h"

#include <inttypes.h>

enum { SPARKS = 70, SHOW = SECONDS(6), TICKS_PER_TWINKLE = SECONDS(1) / 4 };

static void on_open(App *app)
{
    app->play.ended_ticks = 0;
}

static void handle(App *app, Action action, const Report *report)
{
    (void)report;
    if (action == ACTION_SERVE || action == ACTION_ENTER || action == ACTION_CLICK ||
        action == ACTION_BACK) {
        app_pop(app);
        app_push(app, &GAME_OVER_SCREEN);
    } else {
        app_handle_common(app, action);
    }
}

static bool wants_ticks(const App *app)
{
    return app->play.ended_ticks < SHOW;
}

static void tick(App *app)
{
    app->play.ended_ticks++;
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

static void draw(App *app, bool fresh)
{
    (void)fresh;
    Canvas *canvas = &app->canvas;
    const Rect page = rect_centred(canvas, min_int(PAGE_WIDTH, canvas->width), PAGE_HEIGHT);
    draw_sparks(canvas, page, app->play.ended_ticks / TICKS_PER_TWINKLE);
    canvas_fill(canvas, rect_centred(canvas, 64, 15), L' ', INK(COLOUR_TEXT));
    draw_logo(canvas, page.y + 5, LOGO_VICTORY);
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%s is cleared.", app->run.set.title);
    draw_centred(canvas, page, page.y + 12, (Style){COLOUR_TEXT, BOLD}, text);
    snprintf(text, sizeof text, "%" PRId64 " points", app->run.game->player.score);
    draw_centred(canvas, page, page.y + 14, INK(COLOUR_ACCENT), text);
    draw_hints(canvas, page, page.y + 17, "space scores|q quit");
}

static Rect needs(const App *app)
{
    return PLAY_SCREEN.needs(app);
}

const Screen ENDING_SCREEN = {.open = on_open,
                              .handle = handle,
                              .wants_ticks = wants_ticks,
                              .tick = tick,
                              .needs = needs,
                              .draw = draw};
