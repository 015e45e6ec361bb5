/* The packs, with a preview of the level that play would start from. */
#include "app/keeping.h"
#include "app/screens.h"
#include "view/preview.h"

enum { LIST_WIDTH = 26, PREVIEW_WIDTH = STANDARD_WIDTH / 2, PREVIEW_HEIGHT = 10 };

void browser_close(Browser *browser)
{
    library_destroy(&browser->library);
    level_set_destroy(&browser->set);
    level_destroy(&browser->preview);
}

static void show_level(Browser *browser, int level)
{
    level_destroy(&browser->preview);
    if (browser->set.level_count == 0)
        return;
    browser->level = clamp(level, 1, browser->reached);
    /* Through a game, so that a level which makes its own first rows shows them. */
    Level start = level_set_level(&browser->set, browser->level - 1);
    Game *game = game_create(&start, player_new(run_seed(&browser->set, 1), NORMAL, 0));
    browser->preview = game_snapshot(game);
    game_destroy(game);
    level_destroy(&start);
}

static void show_pack(App *app, int index)
{
    Browser *browser = &app->browser;
    browser->opened = index;
    level_set_destroy(&browser->set);
    if (library_open_entry(&browser->set, &browser->library.packs[index], app_reading(app),
                           &browser->error))
        browser->reached =
            min_int(recall_level_reached(app, browser->set.name), browser->set.level_count);
    show_level(browser, 1);
}

static void on_open(App *app)
{
    browser_close(&app->browser);
    app->browser.library = library_scan();
    app_menu(app, &BROWSER_SCREEN)->count = app->browser.library.count;
    show_pack(app, 0);
}

static void handle(App *app, Action action, const Report *report)
{
    Browser *browser = &app->browser;
    Menu *menu = app_menu(app, &BROWSER_SCREEN);
    const bool chosen = menu_handle(menu, action, report);
    if (menu->selected != browser->opened)
        show_pack(app, menu->selected);
    if (chosen && browser->set.level_count > 0) {
        const LevelSet set = browser->set;
        browser->set = (LevelSet){0};
        app_begin_run(app, set, browser->level);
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

static void draw(App *app, bool fresh)
{
    (void)fresh;
    Canvas *canvas = &app->canvas;
    const Browser *browser = &app->browser;
    char hints[LINE_SIZE];
    snprintf(hints, sizeof hints, "%s pack|%s level|enter play|esc back", canvas->look.up_down,
             canvas->look.left_right);
    const Rect page = draw_page(canvas, "PACKS", hints);
    menu_draw(app_menu(app, &BROWSER_SCREEN), canvas,
              (Rect){page.x, page.y, LIST_WIDTH, page.height}, row_text, &browser->library);

    const Rect box = {page.x + LIST_WIDTH + 4, page.y, PREVIEW_WIDTH + 2, PREVIEW_HEIGHT + 2};
    draw_panel(canvas, box, browser->set.title[0] ? browser->set.title : NULL);
    draw_preview(canvas, (Rect){box.x + 1, box.y + 1, PREVIEW_WIDTH, PREVIEW_HEIGHT},
                 &browser->preview);
    draw_details(canvas, (Rect){box.x - 3, box.y + box.height + 1, box.width + 6, 1}, browser);
}

const Screen BROWSER_SCREEN = {.open = on_open, .handle = handle, .draw = draw};
