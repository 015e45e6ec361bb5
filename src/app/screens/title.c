#include "app/keeping.h"
#include "app/screens.h"
#include "view/bricks.h"
#include "view/logo.h"

enum { MENU_WIDTH = 16 };

static bool can_continue(const App *app)
{
    return run_goes_on(&app->run) || app->saves.count > 0;
}

static bool has_several_saves(const App *app)
{
    return app->saves.count > 1;
}

static void continue_game(App *app)
{
    if (!run_goes_on(&app->run)) {
        app_resume_saved(app, app->saves.games[0].file);
        return;
    }
    run_serve_afresh(&app->run);
    play_begin(app);
}

static void play(App *app)
{
    LevelSet set;
    if (library_open_builtin(&set, DEFAULT_PACK, (ReadOptions){0}, &(Error){0}))
        app_begin_run(app, set, 1);
}

static void quit(App *app)
{
    app_show(app, NULL);
}

typedef struct Entry {
    const char *label;
    const Screen *screen;
    void (*choose)(App *app); /* if it has no screen */
    bool (*offered)(const App *app);
} Entry;

static const Entry ENTRIES[] = {
    {"Continue", .choose = continue_game, .offered = can_continue},
    {"Play", .choose = play},
    {"Packs", .screen = &BROWSER_SCREEN},
    {"Saved games", .screen = &SAVED_GAMES_SCREEN, .offered = has_several_saves},
    {"Scores", .screen = &SCORES_SCREEN},
    {"Settings", .screen = &SETTINGS_SCREEN},
    {"Help", .screen = &HELP_SCREEN},
    {"Quit", .choose = quit},
};

static const Entry *offered_entry(const App *app, int index)
{
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        if ((!ENTRIES[i].offered || ENTRIES[i].offered(app)) && index-- == 0)
            return &ENTRIES[i];
    }
    return NULL;
}

static void enter(App *app)
{
    Menu *menu = app_menu(app, &TITLE_SCREEN);
    recall_shelf(app);
    for (menu->count = 0; offered_entry(app, menu->count);)
        menu->count++;
    menu->selected = min_int(menu->selected, menu->count - 1);
}

static void handle(App *app, Action action, const Report *report)
{
    Menu *menu = app_menu(app, &TITLE_SCREEN);
    const Entry *entry =
        menu_handle(menu, action, report) ? offered_entry(app, menu->selected) : NULL;
    if (!entry)
        app_handle_common(app, action);
    else if (entry->screen)
        app_push(app, entry->screen);
    else
        entry->choose(app);
}

static void row_text(const void *context, int index, MenuRow *row)
{
    snprintf(row->label, sizeof row->label, "%s", offered_entry(context, index)->label);
}

/* A shot at the logo on the left, and what is left of a wall on the right. */
static void draw_scenery(Canvas *canvas, Rect page)
{
    static const char *const WALL[] = {"  vv", " ccc", "g gg"};
    static const Colour COLOURS[] = {HUE_VIOLET, HUE_CYAN, HUE_GREEN};
    canvas_fill(canvas, (Rect){page.x + 6, page.y + 18, 11, 1}, canvas_pick(canvas, L"=▀▀"),
                INK(COLOUR_PADDLE));
    for (int i = 0; i < 4; i++)
        canvas_put(canvas, page.x + 12 + 2 * i, page.y + 17 - 2 * i, canvas_pick(canvas, L".··"),
                   INK(COLOUR_QUIET));
    canvas_put(canvas, page.x + 20, page.y + 9, canvas_pick(canvas, L"o▄▄"), INK(COLOUR_TEXT));
    for (int row = 0; row < COUNT_OF(WALL); row++) {
        for (int column = 0; WALL[row][column]; column++) {
            if (WALL[row][column] != ' ')
                draw_brick(canvas, (Rect){page.x + 53 + 6 * column, page.y + 16 + row, 6, 1},
                           &(Brick){.colour = COLOURS[row]});
        }
    }
}

static void draw_saved_game(App *app, Rect list)
{
    const Run *run = &app->run;
    const bool live = run_goes_on(run);
    const char *pack = live ? run->category.pack : app->saves.games[0].category.pack;
    const int stage = live ? run->game->player.stage : app->saves.games[0].player.stage;
    char text[LINE_SIZE];
    snprintf(text, sizeof text, "%s, level %d", pack, stage + 1);
    canvas_text_within(&app->canvas, list.x + 12, list.y, 32, INK(COLOUR_QUIET), text);
}

static void draw(App *app, bool fresh)
{
    (void)fresh;
    Canvas *canvas = &app->canvas;
    const Rect page = rect_centred(canvas, PAGE_WIDTH, PAGE_HEIGHT);
    draw_logo(canvas, page.y + 2, LOGO_NAME);
    draw_scenery(canvas, page);
    const Rect list = {page.x + page.width / 2 - 6, page.y + 10, MENU_WIDTH, COUNT_OF(ENTRIES)};
    menu_draw(app_menu(app, &TITLE_SCREEN), canvas, list, row_text, app);
    if (can_continue(app))
        draw_saved_game(app, list);
    char hints[LINE_SIZE];
    snprintf(hints, sizeof hints, "%s choose|enter select|q quit", canvas->look.up_down);
    draw_hints(canvas, page, page.y + page.height - 2, hints);
}

const Screen TITLE_SCREEN = {.enter = enter, .handle = handle, .draw = draw};
