#include "app/screens.h"
#include "levels/library.h"
#include "view/logo.h"
#include "view/widgets.h"

static void play(App *app)
{
    const Options *options = app->options;
    LevelSet set;
    Problem problem;
    if (!library_open(&set, DEFAULT_PACK, &problem))
        return;
    run_begin(&app->run, set,
              standing_fresh(options->seed, options->difficulty, options->level - 1));
    play_begin(app);
}

static void help(App *app)
{
    app_push(app, &HELP_SCREEN);
}

static void quit(App *app)
{
    app_show(app, NULL);
}

static const struct {
    const char *label;
    void (*choose)(App *app);
} ENTRIES[] = {{"Play", play}, {"Help", help}, {"Quit", quit}};

static void enter(App *app)
{
    app_menu(app, &TITLE_SCREEN)->count = COUNT_OF(ENTRIES);
}

static void handle(App *app, Action action, const Report *report)
{
    Menu *menu = app_menu(app, &TITLE_SCREEN);
    if (menu_handle(menu, action, report))
        ENTRIES[menu->selected].choose(app);
    else
        app_handle_common(app, action);
}

static void row_text(const void *context, int index, MenuRow *row)
{
    (void)context;
    snprintf(row->label, sizeof row->label, "%s", ENTRIES[index].label);
}

static void draw(App *app, bool fresh)
{
    (void)fresh;
    Canvas *canvas = &app->canvas;
    const Rect page = rect_centred(canvas, LOGO_WIDTH, STANDARD_HEIGHT + FRAME_ROWS);
    draw_logo(canvas, page.x, page.y + 3);
    const Rect list = {page.x + page.width / 2 - 4, page.y + 11, 12, COUNT_OF(ENTRIES)};
    menu_draw(app_menu(app, &TITLE_SCREEN), canvas, list, row_text, NULL);
    char hints[LINE_SIZE];
    snprintf(hints, sizeof hints, "%s choose|enter select|q quit", canvas->look.glyphs->up_down);
    draw_hints(canvas, page, page.y + page.height - 2, hints);
}

const Screen TITLE_SCREEN = {.enter = enter, .handle = handle, .draw = draw};
