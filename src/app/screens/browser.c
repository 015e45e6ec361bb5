/* The packs, with a preview of the level that play would start from. */
#include "app/menu.h"
#include "app/screens.h"
#include "levels/library.h"
#include "view/preview.h"

enum { LIST_WIDTH = 26, PREVIEW_WIDTH = STANDARD_WIDTH / 2, PREVIEW_HEIGHT = 10 };

typedef struct Browser {
    Library library;
    Menu menu;
    LevelSet set;       /* the selected pack, */
    Error error;        /* or why it could not be opened */
    int level, reached; /* from 1 */
    Level preview;
} Browser;

static void show_level(Browser *browser, int level)
{
    level_destroy(&browser->preview);
    if (browser->set.level_count == 0)
        return;
    browser->level = clamp(level, 1, browser->reached);
    /* A level that descends gets its first rows only when a game of it begins. */
    Level start = level_set_level(&browser->set, browser->level - 1);
    Game *game = game_create(&start, player_new(run_seed(&browser->set, 1), NORMAL, 0));
    browser->preview = game_snapshot(game);
    game_destroy(game);
    level_destroy(&start);
}

static void show_pack(Browser *browser, App *app)
{
    level_set_destroy(&browser->set);
    if (library_open_entry(&browser->set, &browser->library.packs[browser->menu.selected],
                           app_read_options(app), &browser->error))
        browser->reached = min_int(profile_level_reached(app->profile, browser->set.name),
                                   browser->set.level_count);
    show_level(browser, 1);
}

static Rect list_area(const Canvas *canvas)
{
    const Rect page = page_inside(canvas);
    return (Rect){page.x, page.y, LIST_WIDTH, page.height};
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Browser *browser = state;
    const int before = browser->menu.selected;
    const bool chosen = menu_handle(&browser->menu, list_area(&app->canvas), action, report);
    if (browser->menu.selected != before)
        show_pack(browser, app);
    if (chosen && browser->set.level_count > 0) {
        const LevelSet set = browser->set;
        browser->set = (LevelSet){0};
        play_new_game(app, set, browser->level);
    } else if (action_across(action) != 0) {
        show_level(browser, browser->level + action_across(action));
    } else if (action == ACTION_BACK) {
        app_pop(app);
    } else {
        app_handle_common(app, action);
    }
}

static void row_text(const void *context, int index, MenuRow *row)
{
    const Library *library = context;
    snprintf(row->label, sizeof row->label, "%s", library->packs[index].name);
}

static void draw_details(Canvas *canvas, Rect area, const Browser *browser)
{
    char text[2 * LINE_SIZE];
    if (browser->set.level_count == 0) {
        snprintf(text, sizeof text, "This pack is damaged at line %d:", browser->error.line);
        draw_centred(canvas, area, area.y, INK(COLOUR_BAD),
                     browser->error.line > 0 ? text : "This pack cannot be played:");
        draw_centred(canvas, area, area.y + 1, INK(COLOUR_TEXT), browser->error.cause);
        return;
    }
    const Level *level = &browser->preview;
    draw_centred(canvas, area, area.y, (Style){COLOUR_ACCENT, BOLD}, level->name);
    snprintf(text, sizeof text, "by %s", level->author);
    if (level->author[0])
        draw_centred(canvas, area, area.y + 1, INK(COLOUR_QUIET), text);
    snprintf(text, sizeof text, "level %d of %d, reached %d", browser->level,
             browser->set.level_count, browser->reached);
    draw_centred(canvas, area, area.y + 3, INK(COLOUR_TEXT), text);
}

static void draw(void *state, App *app)
{
    const Browser *browser = state;
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, "PACKS");
    menu_draw(&browser->menu, canvas, list_area(canvas), row_text, &browser->library);

    const Rect box = {page.x + LIST_WIDTH + 4, page.y, PREVIEW_WIDTH + 2, PREVIEW_HEIGHT + 2};
    draw_panel(canvas, box, browser->set.title[0] ? browser->set.title : NULL);
    draw_preview(canvas, (Rect){box.x + 1, box.y + 1, PREVIEW_WIDTH, PREVIEW_HEIGHT},
                 &browser->preview);
    draw_details(canvas, (Rect){box.x - 3, box.y + box.height + 1, box.width + 6, 1}, browser);
}

static Hints hints(const void *state, const App *app)
{
    (void)state;
    const Look *look = &app->canvas.look;
    return page_hints(&app->canvas, "%s pack|%s level|enter play|esc back", look->up_down,
                      look->left_right);
}

static void on_close(void *state, App *app)
{
    (void)app;
    Browser *browser = state;
    library_destroy(&browser->library);
    level_set_destroy(&browser->set);
    level_destroy(&browser->preview);
}

static const ScreenType BROWSER = {
    .handle = handle, .draw = draw, .hints = hints, .close = on_close};

void browser_open(App *app)
{
    Browser *browser = allocate(1, sizeof *browser);
    browser->library = library_scan();
    browser->menu.count = browser->library.count;
    show_pack(browser, app);
    app_push(app, &BROWSER, browser);
}
