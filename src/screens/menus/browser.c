/* The packs in groups, with a preview of the level that play would start from. Typing searches. */
#include "app/ui/menu.h"
#include "levels/library.h"
#include "screens/menus/club_packs.h"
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

/* A heading, or else one of the other two. */
typedef struct Row {
    const char *heading;
    const LibraryEntry *file;
    Published *published;
} Row;

typedef struct Browser {
    Library library;
    ClubPacks club;
    Hints club_hints; /* as last drawn */
    Typing search;
    Row *rows; /* the packs that match it */
    Menu menu;
    Row shown;          /* the selected pack; zeroed if none matches */
    LevelSet set;       /* its levels, */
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

static void show_selected_pack(Browser *browser, App *app)
{
    const Row row = browser->menu.count > 0 ? browser->rows[browser->menu.selected] : (Row){0};
    LevelSet *set = &browser->set;
    if (row.file == browser->shown.file && row.published == browser->shown.published)
        return;
    browser->shown = row;
    level_set_destroy(set);
    if (row.file && library_open_entry(set, row.file, app_read_options(app), &browser->error))
        browser->reached =
            min_int(profile_level_reached(app->profile, set->name), set->level_count);
    if (row.published) {
        club_packs_select(&browser->club, app->visit, row.published);
        published_open(visit_folder(app->visit), row.published, set, &browser->error);
        browser->reached = set->level_count;
    }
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

static const char *name_of(const Row *row)
{
    return row->heading ? row->heading : row->file ? row->file->name : row->published->name;
}

/* A group gets its heading with its first match. */
static void add_if_matching(Browser *browser, const char **heading, Row row)
{
    if (!contains(name_of(&row), browser->search.text))
        return;
    if (*heading)
        browser->rows[browser->menu.count++] = (Row){.heading = *heading};
    *heading = NULL;
    browser->rows[browser->menu.count++] = row;
}

/* The club's packs come last, since there may be a thousand. */
static void list_matches(Browser *browser)
{
    browser->menu = (Menu){.selected = 1};
    for (Origin origin = 0; origin < ORIGIN_COUNT; origin++) {
        const char *heading = HEADINGS[origin];
        for (int i = 0; i < browser->library.count; i++) {
            if (browser->library.packs[i].origin == origin)
                add_if_matching(browser, &heading, (Row){.file = &browser->library.packs[i]});
        }
    }
    const char *heading = club_packs_heading(&browser->club);
    for (int i = 0; i < browser->club.list.count; i++)
        add_if_matching(browser, &heading, (Row){.published = &browser->club.list.packs[i]});
}

/* Selects the club's first pack if asked to. */
static void load_club(Browser *browser, App *app, bool selects)
{
    Menu *menu = &browser->menu;
    club_packs_load(&browser->club, app->visit);
    browser->rows = reallocate(browser->rows,
                               (size_t)browser->library.count + (size_t)browser->club.list.count +
                                   ORIGIN_COUNT + 1,
                               sizeof(Row));
    list_matches(browser);
    for (int i = 1; selects && i < menu->count; i++) {
        if (browser->rows[i].published && browser->rows[i - 1].heading)
            *menu = (Menu){menu->count, i, .first = i - 1};
    }
    browser->shown = (Row){0};
    level_set_destroy(&browser->set);
    show_level(browser, 1);
    show_selected_pack(browser, app);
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
    if (menu->count == 0 || !browser->rows[menu->selected].heading)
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

static void withdraw_if_confirmed(void *state, App *app, const Report *key)
{
    Browser *browser = state;
    if (action_of(key) != ACTION_YES)
        return;
    published_withdraw(visit_folder(app->visit), browser->shown.published->entry.id);
    load_club(browser, app, true);
}

static bool use_pack(Browser *browser, App *app, const Report *report)
{
    Published *pack = browser->shown.published;
    if (key_is(report, '\t') && browser->set.level_count > 0) {
        race_open_level(app, level_set_copy(&browser->set), browser->level, app_difficulty(app));
    } else if (pack && key_is(report, '/')) {
        browser->club.order = (PackOrder)cycled((int)browser->club.order, 1, ORDER_COUNT);
        load_club(browser, app, true);
    } else if (pack && key_is(report, '+')) {
        club_packs_like(&browser->club, app->visit, pack);
    } else if (pack && key_is(report, '!') && browser->club.own) {
        ask(app, (Question){"WITHDRAW THIS PACK?", "Its best times will go with it.",
                            "y withdraw|n keep", withdraw_if_confirmed, browser});
    } else {
        return false;
    }
    return true;
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Browser *browser = state;
    const Hints *hints = &browser->club_hints;
    const int clicked = action == ACTION_CLICK ? hints_find(hints, report->x, report->y) : -1;
    const Report key = clicked < 0 ? *report : key_press(key_named(hints_key_name(hints, clicked)));
    if (use_pack(browser, app, &key))
        return;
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

static MenuRow row_text(const void *rows, int index)
{
    const Row *row = (const Row *)rows + index;
    return (MenuRow){line_format("%s", name_of(row)), .is_heading = row->heading != NULL};
}

static void draw_details(App *app, Rect area, Browser *browser)
{
    Canvas *canvas = &app->canvas;
    if (browser->shown.published)
        browser->club_hints =
            club_packs_draw(&browser->club, browser->shown.published, app,
                            (Rect){area.x, area.y + area.height - 3, area.width, 3});
    if (browser->menu.count == 0) {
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
    if (level->author[0] && !browser->shown.published)
        draw_centred(canvas, area, area.y + 1, INK(COLOUR_QUIET),
                     line_format("by %s", level->author).text);
    const bool published = browser->shown.published != NULL;
    const bool in_progress = !published && browser->reached > 1;
    const Line reached = in_progress ? line_format(", reached %d", browser->reached) : (Line){""};
    const Line place =
        line_format("level %d of %d%s", browser->level, browser->set.level_count, reached.text);
    draw_wrapped(canvas, (Rect){area.x + 2, area.y + (published ? 1 : 3), area.width - 4, 2},
                 INK(COLOUR_TEXT), place.text);
}

static void draw(void *state, App *app)
{
    Browser *browser = state;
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
    draw_details(app,
                 (Rect){rest.x, box.y + box.height + 1, rest.width, rest.height - box.height - 1},
                 browser);
    const Look *look = &canvas->look;
    const Line pack =
        page.width < PAGE_WIDTH / 4 * 3 ? (Line){""} : line_format("%s pack|", look->up_down);
    app->hints =
        page_hints(canvas, "%s%s level|enter play|tab race|esc back", pack.text, look->left_right);
}

static void on_close(void *state, App *app)
{
    (void)app;
    Browser *browser = state;
    library_destroy(&browser->library);
    free(browser->club.list.packs);
    free(browser->rows);
    level_set_destroy(&browser->set);
    level_destroy(&browser->preview);
}

static const ScreenType BROWSER = {.handle = handle, .draw = draw, .close = on_close};

static void open_browser(App *app, bool at_club)
{
    Browser *browser = allocate(1, sizeof *browser);
    browser->library = library_scan();
    browser->search = typing_begin("", NAME_SIZE, NARROW_LIST_WIDTH - 3);
    load_club(browser, app, at_club);
    app_push(app, &BROWSER, browser);
}

void browser_open(App *app)
{
    open_browser(app, false);
}

void browser_open_at_club(App *app)
{
    open_browser(app, true);
}
