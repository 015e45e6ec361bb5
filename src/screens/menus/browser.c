/* The packs in groups, with a preview of the level that play would start from. Typing searches. */
#include "app/ui/menu.h"
#include "levels/library.h"
#include "screens/screens.h"
#include "store/progress.h"
#include "view/field/preview.h"
#include "view/field/scenery.h"

#include <stdlib.h>

enum { LIST_WIDTH = 26, NARROW_LIST_WIDTH = 18, PREVIEW_WIDTH = STANDARD_WIDTH / 2 };

static const char *const HEADINGS[ORIGIN_COUNT] = {
    [ORIGIN_BUILT_IN] = "BUILT IN",
    [ORIGIN_OWN] = "YOURS",
    [ORIGIN_INSTALLED] = "INSTALLED",
    [ORIGIN_LBREAKOUT] = "LBREAKOUT",
};

typedef struct Browser {
    Library library;
    Typing search;
    const LibraryEntry **rows; /* the packs that match it, with NULL for the heading of a group */
    Menu menu;
    const LibraryEntry *shown; /* the selected pack, or NULL if none matches */
    LevelSet set;              /* its levels, */
    Error error;               /* or why it could not be opened */
    int level, reached;        /* from 1 */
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

static void show_selected_pack(Browser *browser, App *app)
{
    const LibraryEntry *pack =
        browser->menu.count > 0 ? browser->rows[browser->menu.selected] : NULL;
    if (pack == browser->shown)
        return;
    browser->shown = pack;
    level_set_destroy(&browser->set);
    if (pack && library_open_entry(&browser->set, pack, app_read_options(app), &browser->error))
        browser->reached = min_int(profile_level_reached(app->profile, browser->set.name),
                                   browser->set.level_count);
    show_level(browser, 1);
}

static bool contains(const char *name, const char *part)
{
    for (Slice rest = slice_of(name); rest.length > 0; rest = slice_after(rest, 1)) {
        if (slice_starts(rest, part))
            return true;
    }
    return false;
}

static void list_matches(Browser *browser)
{
    int count = 0;
    for (Origin origin = 0; origin < ORIGIN_COUNT; origin++) {
        const int heading = count;
        for (int i = 0; i < browser->library.count; i++) {
            const LibraryEntry *pack = &browser->library.packs[i];
            if (pack->origin != origin || !contains(pack->name, browser->search.text))
                continue;
            if (count == heading)
                browser->rows[count++] = NULL;
            browser->rows[count++] = pack;
        }
    }
    browser->menu = (Menu){.count = count, .selected = 1};
}

/* Under the line of the search. */
static Rect list_area(const Canvas *canvas)
{
    const Rect page = page_inside(canvas);
    const bool roomy = page.width >= LIST_WIDTH + PREVIEW_WIDTH + 4;
    return (Rect){page.x, page.y + 1, roomy ? LIST_WIDTH : NARROW_LIST_WIDTH, page.height - 1};
}

/* Returns whether a pack was chosen. A heading passes the selection on to the next pack. */
static bool use_list(Browser *browser, Rect area, Action action, const Report *report)
{
    Menu *menu = &browser->menu;
    const bool chosen = menu_handle(menu, area, action, report);
    if (menu->count == 0 || browser->rows[menu->selected])
        return chosen;
    menu->first = min_int(menu->first, menu->selected);
    menu->selected = cycled(menu->selected, action == ACTION_UP ? -1 : 1, menu->count);
    return false;
}

static bool use_search(Browser *browser, Action action, const Report *report)
{
    const bool clears = action == ACTION_BACK && browser->search.text[0];
    const bool types = report->kind == REPORT_KEY && report->key > ' ' && report->key < KEYSYM_LEFT;
    if (clears)
        browser->search = typing_begin("", NAME_SIZE, NARROW_LIST_WIDTH - 3);
    else if (types && action != ACTION_HELP)
        typing_take(&browser->search, report);
    else
        return false;
    list_matches(browser);
    return true;
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Browser *browser = state;
    if (use_search(browser, action, report)) {
        show_selected_pack(browser, app);
        return;
    }
    const bool chosen = use_list(browser, list_area(&app->canvas), action, report);
    show_selected_pack(browser, app);
    if (chosen && browser->set.level_count > 0) {
        const LevelSet set = browser->set;
        browser->set = (LevelSet){0};
        play_new_game(app, set, browser->level);
    } else if (action_across(action) != 0) {
        show_level(browser, browser->level + action_across(action));
    } else {
        app_handle_page(app, action);
    }
}

static MenuRow row_text(const void *context, int index)
{
    const LibraryEntry *const *rows = context;
    return (MenuRow){
        line_format("%s", rows[index] ? rows[index]->name : HEADINGS[rows[index + 1]->origin]),
        .is_heading = !rows[index]};
}

static void draw_details(Canvas *canvas, Rect area, const Browser *browser)
{
    if (!browser->shown) {
        draw_wrapped(canvas, area, INK(COLOUR_QUIET), "No pack has that in its name.");
        return;
    }
    if (browser->set.level_count == 0) {
        const int line = browser->error.line;
        const int lines =
            draw_wrapped(canvas, area, INK(COLOUR_BAD),
                         line > 0 ? line_format("This pack is damaged at line %d:", line).text
                                  : "This pack cannot be played:");
        draw_wrapped(canvas, (Rect){area.x, area.y + lines, area.width, area.height - lines},
                     INK(COLOUR_TEXT), browser->error.cause);
        return;
    }
    const Level *level = &browser->preview;
    draw_centred(canvas, area, area.y, (Style){COLOUR_ACCENT, BOLD}, level->name);
    if (level->author[0])
        draw_centred(canvas, area, area.y + 1, INK(COLOUR_QUIET),
                     line_format("by %s", level->author).text);
    const Line place = line_format("level %d of %d, reached %d", browser->level,
                                   browser->set.level_count, browser->reached);
    draw_wrapped(canvas, (Rect){area.x + 2, area.y + 3, area.width - 4, 2}, INK(COLOUR_TEXT),
                 place.text);
}

static void draw(void *state, App *app)
{
    const Browser *browser = state;
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, "PACKS");
    const Rect list = list_area(canvas);
    if (browser->search.text[0])
        typing_draw(&browser->search, canvas, list.x + 2, page.y);
    else
        canvas_text(canvas, list.x + 2, page.y, INK(COLOUR_QUIET), "type to search");
    menu_draw(&browser->menu, canvas, list, row_text, browser->rows);

    const Rect rest = {list.x + list.width + 1, page.y, page.width - list.width - 1, page.height};
    const int width = min_int(PREVIEW_WIDTH + 2, rest.width);
    const Rect box = {rest.x + (rest.width - width) / 2, rest.y, width, (width + 9) / 4};
    draw_panel(canvas, box, browser->set.title[0] ? browser->set.title : NULL);
    const Rect picture = rect_inset(box, 1, 1);
    if (browser->set.level_count > 0)
        draw_scenery_of(canvas, picture, &browser->preview, browser->level - 1);
    draw_preview(canvas, picture, &browser->preview);
    draw_details(canvas,
                 (Rect){rest.x, box.y + box.height + 1, rest.width, rest.height - box.height - 1},
                 browser);
    const Look *look = &canvas->look;
    app->hints =
        page_hints(canvas, "%s pack|%s level|enter play|esc back", look->up_down, look->left_right);
}

static void on_close(void *state, App *app)
{
    (void)app;
    Browser *browser = state;
    library_destroy(&browser->library);
    free(browser->rows);
    level_set_destroy(&browser->set);
    level_destroy(&browser->preview);
}

static const ScreenType BROWSER = {.handle = handle, .draw = draw, .close = on_close};

void browser_open(App *app)
{
    Browser *browser = allocate(1, sizeof *browser);
    browser->library = library_scan();
    browser->rows =
        allocate((size_t)browser->library.count + ORIGIN_COUNT, sizeof(const LibraryEntry *));
    browser->search = typing_begin("", NAME_SIZE, NARROW_LIST_WIDTH - 3);
    list_matches(browser);
    show_selected_pack(browser, app);
    app_push(app, &BROWSER, browser);
}
