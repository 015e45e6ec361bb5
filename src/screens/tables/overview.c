/* The list of all tables, the most active first, and beside it the top of the selected one. */
#include "screens/screens.h"
#include "screens/tables/table.h"

#include <stdlib.h>
#include <string.h>

enum { TAB_ROWS = 2, PREVIEW_WIDTH = 34, GAP = 2 };

static const struct {
    const char *name;
    unsigned kinds; /* a bit for each TableKind that it lists */
    const char *if_empty;
} TABS[] = {
    {"All", ~0U, "No scores yet."},
    {"Scores", 1U << TABLE_OF_SCORES, "No scores yet."},
    {"Times", 1U << TABLE_OF_TIMES, "Nobody has raced a level yet."},
    {"Challenge", 1U << TABLE_OF_DAY | 1U << TABLE_OF_WEEK, "Nobody has played one yet."},
    {"Versus", 1U << TABLE_OF_VERSUS, "No matches yet."},
};

typedef struct Overview {
    Rankings rankings;
    int tab;
    int *listed; /* places in the rankings' tables */
    Menu menu;
    Rows preview;
    const Table *previewed;
} Overview;

static const Table *table_at(const Overview *overview, int index)
{
    return &overview->rankings.tables[overview->listed[index]];
}

static void show_tab(Overview *overview, int tab)
{
    overview->tab = tab;
    overview->menu = (Menu){0};
    for (int i = 0; i < overview->rankings.count; i++) {
        if (TABS[tab].kinds >> overview->rankings.tables[i].kind & 1)
            overview->listed[overview->menu.count++] = i;
    }
}

static bool has_preview(const Canvas *canvas)
{
    return page_inside(canvas).width >= 2 * PREVIEW_WIDTH;
}

static Rect list_area(const Canvas *canvas)
{
    const Rect page = page_inside(canvas);
    return (Rect){page.x, page.y + TAB_ROWS,
                  page.width - (has_preview(canvas) ? PREVIEW_WIDTH + GAP : 0),
                  page.height - TAB_ROWS};
}

static Rect tab_area(const Canvas *canvas, int tab)
{
    const Rect page = page_inside(canvas);
    Rect area = {page.x, page.y, 0, 1};
    for (int i = 0; i <= tab; i++) {
        area.x += area.width;
        area.width = text_width(TABS[i].name) + 2;
    }
    return area;
}

static void enter(void *state, App *app)
{
    (void)app;
    ((Overview *)state)->previewed = NULL;
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    Overview *overview = state;
    const Rankings *rankings = &overview->rankings;
    for (int tab = 0; tab < COUNT_OF(TABS) && action == ACTION_CLICK; tab++) {
        if (rect_holds(tab_area(&app->canvas, tab), report->x, report->y))
            show_tab(overview, tab);
    }
    if (menu_handle(&overview->menu, list_area(&app->canvas), action, report))
        table_open(rankings, table_at(overview, overview->menu.selected));
    else if (action_across(action) != 0)
        show_tab(overview, cycled(overview->tab, action_across(action), COUNT_OF(TABS)));
    else if (key_is(report, 'p'))
        player_page_open(rankings, profile_identify(app->profile, app->profile->setup.player,
                                                    profile_name(app->profile)));
    else
        app_handle_page(app, action);
}

static MenuRow row_text(const void *context, int index)
{
    const Overview *overview = context;
    return (MenuRow){.label = table_title(&overview->rankings, table_at(overview, index))};
}

static void draw_preview_of(Overview *overview, Canvas *canvas, const Table *table)
{
    const bool games = shows_every_game(&overview->rankings, table);
    if (overview->previewed != table) {
        free(overview->preview.list);
        overview->preview = table_rows(&overview->rankings, table, games);
        overview->previewed = table;
    }
    const Rect list = list_area(canvas);
    const Rect area = {list.x + list.width + GAP, list.y, PREVIEW_WIDTH, list.height};
    const Rows rows = overview->preview;
    const bool today = strcmp(table->date, date_today().text) == 0;
    const Line title = table_title(&overview->rankings, table);
    if (text_width(title.text) > list.width - 3) /* so the list cuts it short */
        canvas_text_within(canvas, list.x + 2, list.y - 1, list.width + PREVIEW_WIDTH,
                           INK(COLOUR_QUIET), title.text);
    canvas_panel(canvas, area, COLOUR_LINE, OPAQUE / 7);
    draw_at_ends(canvas, rect_inset(area, 1, 0), (Style){COLOUR_ACCENT, BOLD},
                 rows_count(rows, games).text, INK(today ? COLOUR_GOOD : COLOUR_QUIET),
                 today ? "played today" : table->date);
    draw_rows(canvas, (Rect){area.x, area.y + 2, area.width, area.height - 2},
              &(Menu){rows.count, .inactive = true}, rows, overview->rankings.own);
}

static void draw(void *state, App *app)
{
    Overview *overview = state;
    Canvas *canvas = &app->canvas;
    const Rect page = draw_page(canvas, "SCORES");
    for (int tab = 0; tab < COUNT_OF(TABS); tab++)
        canvas_text(canvas, tab_area(canvas, tab).x, page.y,
                    tab == overview->tab ? (Style){COLOUR_ACCENT, FILLED} : INK(COLOUR_QUIET),
                    line_format(" %s ", TABS[tab].name).text);
    menu_draw(&overview->menu, canvas, list_area(canvas), row_text, overview);
    if (overview->menu.count == 0)
        draw_centred(canvas, page, page.y + page.height / 2, INK(COLOUR_TEXT),
                     TABS[overview->tab].if_empty);
    else if (has_preview(canvas))
        draw_preview_of(overview, canvas, table_at(overview, overview->menu.selected));
    app->hints = page_hints(canvas, "enter open|%s kind|p %s|esc back", canvas->look.left_right,
                            has_preview(canvas) ? "your page" : "you");
}

static void on_close(void *state, App *app)
{
    (void)app;
    Overview *overview = state;
    rankings_destroy(&overview->rankings);
    free(overview->listed);
    free(overview->preview.list);
}

static const ScreenType OVERVIEW = {
    .enter = enter, .handle = handle, .draw = draw, .close = on_close};

void scores_open(App *app)
{
    Overview *overview = allocate(1, sizeof *overview);
    rankings_load(&overview->rankings, app);
    overview->listed = allocate((size_t)overview->rankings.count + 1, sizeof(int));
    show_tab(overview, 0);
    app_push(app, &OVERVIEW, overview);
}
