/* One table, with a row for each player. */
#include "screens/tables/table.h"

#include "screens/screens.h"

#include <stdlib.h>

enum {
    HEADING_ROWS = 2,
    PLACE_WIDTH = 8,
    DETAIL_WIDTH = 18,
    FULL_WIDTH = 66,
};

typedef struct TablePage {
    const Rankings *rankings;
    const Table *table;
    Rows rows;
    Menu menu;
    bool every_game;
    const char *refusal; /* of the last key, or NULL */
} TablePage;

static void draw_row(Canvas *canvas, Rect area, const Row *row, int place, PlayerId own)
{
    static const Colour PODIUM[] = {HUE_YELLOW, COLOUR_TEXT, HUE_ORANGE};
    const bool is_own = row->who.id == own;
    const Style style = is_own ? (Style){COLOUR_PADDLE, BOLD} : INK(COLOUR_TEXT);
    const int extra = area.width >= FULL_WIDTH ? DETAIL_WIDTH + DATE_SIZE : 0;
    canvas_text(canvas, area.x + 1, area.y,
                place < COUNT_OF(PODIUM) ? (Style){PODIUM[place], BOLD} : INK(COLOUR_QUIET),
                line_format("%5d", place + 1).text);
    draw_at_ends(
        canvas, (Rect){area.x + PLACE_WIDTH, area.y, area.width - PLACE_WIDTH - extra - 1, 1},
        style, line_format("%s%s", row->who.name, is_own ? " (you)" : "").text, style, row->figure);
    if (extra > 0)
        draw_at_ends(canvas, (Rect){area.x + area.width - extra + 2, area.y, extra - 3, 1},
                     INK(COLOUR_QUIET), row->detail, INK(COLOUR_QUIET), row->date);
}

Line rows_count(Rows rows, bool games)
{
    return line_format("%d %s%s", rows.count, games ? "game" : "player",
                       rows.count == 1 ? "" : "s");
}

static MenuRow blank_row(const void *context, int index)
{
    (void)context;
    (void)index;
    return (MenuRow){0};
}

/* Under a long table, one row is a gap and the next is for the player's own place. */
static Rect scrolled_part(Rect area, int count)
{
    area.height -= count > area.height ? 2 : 0;
    return area;
}

void draw_rows(Canvas *canvas, Rect area, const Menu *menu, Rows rows, PlayerId own)
{
    const Rect part = scrolled_part(area, rows.count);
    const int first = menu_first_in_view(menu, part);
    menu_draw(menu, canvas, part, blank_row, NULL);
    for (int i = first; i < min_int(rows.count, first + part.height); i++)
        draw_row(canvas, (Rect){area.x, area.y + i - first, area.width, 1}, &rows.list[i], i, own);
    const int place = rows_place(rows, own);
    if (place >= 0 && (place < first || place >= first + part.height))
        draw_row(canvas, (Rect){area.x, area.y + area.height - 1, area.width, 1}, &rows.list[place],
                 place, own);
}

static Rect rows_area(const Canvas *canvas)
{
    const Rect page = page_inside(canvas);
    return (Rect){page.x, page.y + HEADING_ROWS, page.width, page.height - HEADING_ROWS};
}

/* A race may have changed the table. */
static void enter(void *state, App *app)
{
    (void)app;
    TablePage *page = state;
    free(page->rows.list);
    page->rows = table_rows(page->rankings, page->table, page->every_game);
    page->menu.count = page->rows.count;
    page->menu.selected = clamp(page->menu.selected, 0, page->rows.count - 1);
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    TablePage *page = state;
    const Rankings *rankings = page->rankings;
    Menu *menu = &page->menu;
    const bool chosen =
        menu_handle(menu, scrolled_part(rows_area(&app->canvas), menu->count), action, report);
    const Row *row = menu->count > 0 ? &page->rows.list[menu->selected] : NULL;
    page->refusal = NULL;
    if (row && chosen && table_has_recordings(page->table)) {
        page->refusal = row_watch(rankings, page->table, row);
    } else if (row && (chosen || key_is(report, 'p'))) {
        player_page_open(rankings, row->who);
    } else if (row && key_is(report, 'r')) {
        page->refusal = row_race(rankings, page->table, row);
    } else if (key_is(report, 'y')) {
        menu->selected = max_int(rows_place(page->rows, rankings->own), 0);
    } else if (key_is(report, 'e')) {
        page->every_game = !page->every_game;
        enter(page, app);
    } else {
        app_handle_page(app, action);
    }
}

static void draw(void *state, App *app)
{
    const TablePage *page = state;
    const TableKind kind = page->table->kind;
    Canvas *canvas = &app->canvas;
    const Rect inside = draw_page(canvas, "SCORES");
    const bool games = page->every_game && kind == TABLE_OF_SCORES;
    draw_at_ends(canvas, rect_inset(inside, 1, 0), (Style){COLOUR_ACCENT, BOLD},
                 table_title(page->rankings, page->table).text, INK(COLOUR_QUIET),
                 rows_count(page->rows, games).text);
    if (page->refusal)
        draw_centred(canvas, inside, inside.y + 1, INK(COLOUR_BAD), page->refusal);
    draw_rows(canvas, rows_area(canvas), &page->menu, page->rows, page->rankings->own);
    const bool wide = canvas->width >= PAGE_WIDTH;
    const char *other = games ? "e each player|" : "e every game|";
    app->hints =
        page_hints(canvas, "%s%s%s%sesc back",
                   table_has_recordings(page->table) ? "enter watch|p player|" : "enter player|",
                   kind == TABLE_OF_TIMES ? "r race|" : "", wide ? "y your row|" : "",
                   wide && kind == TABLE_OF_SCORES ? other : "");
}

static void on_close(void *state, App *app)
{
    (void)app;
    free(((TablePage *)state)->rows.list);
}

static const ScreenType TABLE = {.enter = enter, .handle = handle, .draw = draw, .close = on_close};

bool shows_every_game(const Rankings *rankings, const Table *table)
{
    const VisitSetup *setup = &rankings->app->visit->setup;
    return table->kind == TABLE_OF_SCORES && rankings->book.name_count == 1 && !setup->club &&
           !setup->score_file;
}

void table_open(const Rankings *rankings, const Table *table)
{
    TablePage *page = allocate(1, sizeof *page);
    *page = (TablePage){rankings, .table = table, .every_game = shows_every_game(rankings, table)};
    app_push(rankings->app, &TABLE, page);
}
