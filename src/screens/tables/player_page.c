/* One player's page: their latest games, and their place in each table that they are in. */
#include "screens/screens.h"
#include "screens/tables/table.h"

#include <stdlib.h>

enum { RECENT_GAMES = 5 };

typedef struct Item {
    const Table *table; /* NULL for a heading */
    const char *heading;
    Row row;
    int place, players; /* for a best result, once it has been in view */
    bool known;         /* `row` has been looked up */
} Item;

typedef struct PlayerPage {
    const Rankings *rankings;
    Identity who;
    Item *items;
    Menu menu;
    const char *refusal; /* of the last key, or NULL */
} PlayerPage;

static void add_item(PlayerPage *page, Item item)
{
    page->items = make_room(page->items, page->menu.count, sizeof item);
    page->items[page->menu.count++] = item;
}

/* Finding a place means reading a whole table, so that waits until the row is needed. */
static const Item *item_at(const PlayerPage *page, int index)
{
    Item *item = &page->items[index];
    if (item->table && !item->known) {
        const Rows rows = table_rows(page->rankings, item->table, false);
        item->known = true;
        item->place = rows_place(rows, page->who.id);
        if (item->place >= 0) {
            item->row = rows.list[item->place];
            item->players = rows.count;
        }
        free(rows.list);
    }
    return item;
}

static void add_recent_games(PlayerPage *page)
{
    const Rankings *rankings = page->rankings;
    const ScoreBook *book = &rankings->book;
    for (int i = book->count - 1; i >= 0 && page->menu.count <= RECENT_GAMES; i--) {
        const BookEntry *score = &book->entries[i];
        if (book->names[score->who].id != page->who.id)
            continue;
        const Table *table = rankings->tables;
        while (table->kind != TABLE_OF_SCORES || table->entry.id != (uint64_t)score->table)
            table++;
        if (page->menu.count == 0)
            add_item(page, (Item){.heading = "Latest games"});
        add_item(page, (Item){table, .row = row_of_score(rankings, score), .known = true});
    }
}

static void add_bests(PlayerPage *page)
{
    const Rankings *rankings = page->rankings;
    const PlayerId player = page->who.id;
    Index entered = {0}; /* the ids of tracks and of the book's tables */
    const Entries tracks = board_list(board_of(rankings->club, BOARD_PLAYER, player), NULL);
    for (int i = 0; i < tracks.count; i++)
        index_set(&entered, tracks.list[i].id, 0);
    for (int i = 0; i < rankings->book.count; i++) {
        const BookEntry *score = &rankings->book.entries[i];
        if (rankings->book.names[score->who].id == player)
            index_set(&entered, (uint64_t)score->table, 0);
    }
    if (page->menu.count > 0)
        add_item(page, (Item){.heading = ""});
    add_item(page, (Item){.heading = "Best results"});
    for (int i = 0; i < rankings->count; i++) {
        const Table *table = &rankings->tables[i];
        const bool indexed = table->kind == TABLE_OF_SCORES || table->kind == TABLE_OF_TIMES;
        const bool current =
            table->kind == TABLE_OF_VERSUS || table->entry.id + 1 >= (uint64_t)challenge_today();
        if (indexed ? index_find(&entered, table->entry.id) < 0 : !current)
            continue;
        add_item(page, (Item){.table = table});
        page->menu.count -= !indexed && item_at(page, page->menu.count - 1)->place < 0;
    }
    free(entered.slots);
    free(tracks.list);
}

static Rect list_area(const Canvas *canvas)
{
    const Rect inside = page_inside(canvas);
    return (Rect){inside.x, inside.y, inside.width, inside.height - 1};
}

static void handle(void *state, App *app, Action action, const Report *report)
{
    PlayerPage *page = state;
    Menu *menu = &page->menu;
    const bool chosen = menu_handle(menu, list_area(&app->canvas), action, report);
    for (int i = 0; i < menu->count && page->items[menu->selected].heading; i++)
        menu->selected = cycled(menu->selected, action == ACTION_UP ? -1 : 1, menu->count);
    if (menu->selected == 1)
        menu->first = 0;
    const Item *item = item_at(page, menu->selected);
    const bool has_row = item->row.who.id != 0;
    page->refusal = NULL;
    if (has_row && chosen)
        page->refusal = row_watch(page->rankings, item->table, &item->row);
    else if (has_row && key_is(report, 'r'))
        page->refusal = row_race(page->rankings, item->table, &item->row);
    else if (has_row && action == ACTION_HOME)
        table_open(page->rankings, item->table);
    else
        app_handle_page(app, action);
}

static MenuRow row_text(const void *context, int index)
{
    const PlayerPage *page = context;
    const Item *item = item_at(page, index);
    if (item->heading)
        return (MenuRow){line_format("%s", item->heading), .is_heading = true};
    const Line standing = item->players > 0 ? place_describe(item->place, item->players)
                                            : line_format("%s", item->row.date);
    const bool wide = page->rankings->app->canvas.width >= PAGE_WIDTH;
    return (MenuRow){
        table_title(page->rankings, item->table),
        .value = wide ? line_format("%s  %14s ", item->row.figure, standing.text)
                      : line_format("%s", item->players > 0 ? standing.text : item->row.figure)};
}

static void draw(void *state, App *app)
{
    const PlayerPage *page = state;
    Canvas *canvas = &app->canvas;
    const Rect inside = draw_page(canvas, page->who.name);
    const Table *table = page->items[page->menu.selected].table;
    menu_draw(&page->menu, canvas, list_area(canvas), row_text, page);
    if (page->refusal || !table)
        draw_centred(canvas, inside, inside.y + inside.height - 1,
                     INK(table ? COLOUR_BAD : COLOUR_QUIET),
                     table ? page->refusal : "Finish a game, and it will show here.");
    app->hints = page_hints(
        canvas, "%s%s%sesc back", table && table_has_recordings(table) ? "enter watch|" : "",
        table ? "t table|" : "", table && table->kind == TABLE_OF_TIMES ? "r race|" : "");
}

static void on_close(void *state, App *app)
{
    (void)app;
    free(((PlayerPage *)state)->items);
}

static const ScreenType PLAYER_PAGE = {.handle = handle, .draw = draw, .close = on_close};

void player_page_open(const Rankings *rankings, Identity who)
{
    PlayerPage *page = allocate(1, sizeof *page);
    *page = (PlayerPage){rankings, .who = who};
    add_recent_games(page);
    add_bests(page);
    page->menu.selected = page->menu.count > 1;
    app_push(rankings->app, &PLAYER_PAGE, page);
}
