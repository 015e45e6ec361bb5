/* The menu of a game that has been stopped. */
#include "app/ui/menu.h"
#include "screens/screens.h"
#include "view/ui/perks.h"

enum { WIDTH = 24, MOST_ITEMS = 8 };

typedef struct Pause Pause;

typedef struct Item {
    const char *label;
    const char *key; /* or empty */
    void (*act)(const Pause *pause, App *app);
} Item;

struct Pause {
    const RunView *view;
    Autosave *autosave;
    Item items[MOST_ITEMS];
    Menu menu;
};

static void resume(const Pause *pause, App *app)
{
    (void)pause;
    app_pop(app);
}

static void retry(const Pause *pause, App *app)
{
    play_again(app, pause->autosave, pause->view->run->game->player.level_index + 1);
}

static void invite(const Pause *pause, App *app)
{
    together_open(app, pause->autosave, "", 1);
}

static void show_map(const Pause *pause, App *app)
{
    map_open_at(app, pause->view->run->game->player.level_index + 1);
}

static void show_cards(const Pause *pause, App *app)
{
    collection_open(app, &pause->view->run->game->player.climb);
}

/* Beside the menu, in an ascent. Its height is 0 where there is no room for them. */
static Rect cards_of(const Pause *pause, const App *app)
{
    const Game *game = pause->view->run->game;
    const Rect page = rect_centred(&app->canvas, PAGE_WIDTH, SLOTS * FLAT_CARD_HEIGHT + 2);
    const bool fits = page.width == PAGE_WIDTH && page.height > SLOTS * FLAT_CARD_HEIGHT;
    return (Rect){page.x, page.y, page.width - WIDTH, fits && game->ascent.on ? page.height : 0};
}

static void draw_cards(Canvas *canvas, Rect box, const Game *game)
{
    const Climb *climb = &game->player.climb;
    draw_sheet(canvas, box, "PERKS");
    draw_paragraph(canvas, (Rect){box.x + box.width + 2, box.y + MOST_ITEMS + 4, WIDTH - 4, 9},
                   INK(COLOUR_BAD), handicaps_describe(game->ascent.build.handicaps, true).text);
    Rect place = {box.x + 1, box.y + 1, box.width - 3, FLAT_CARD_HEIGHT};
    for (const Held *held = climb->slots; held < climb->slots + SLOTS; held++) {
        if (held->perk != NO_PERK) {
            draw_perk_card(canvas, place, &(PerkCard){held->perk, .rank = held->rank});
            place.y += place.height;
        }
    }
}

static void show_settings(const Pause *pause, App *app)
{
    (void)pause;
    settings_open(app);
}

static void show_help(const Pause *pause, App *app)
{
    (void)pause;
    help_open(app);
}

/* A game that is not saved lies on top of the screen that it was begun from. */
static void leave(const Pause *pause, App *app)
{
    if (pause->autosave)
        home_open(app);
    else
        app_pop_to(app, app->depth - 2);
}

static void quit(const Pause *pause, App *app)
{
    (void)pause;
    app_ask_to_quit(app);
}

/* In the middle, or to one side where that would hide the ball. */
static Rect panel_of(const Pause *pause, const App *app)
{
    const Viewport viewport = run_view_viewport(pause->view, app);
    const Ball *ball = ball_lowest(pause->view->run->game);
    Rect panel = rect_centred(&app->canvas, WIDTH, pause->menu.count + 4);
    const Rect cards = cards_of(pause, app);
    if (cards.height > 0)
        return (Rect){cards.x + cards.width, cards.y, panel.width, cards.height};
    const int x = ball ? viewport_x(&viewport, ball->object.position.x) : -1;
    if (ball &&
        rect_holds(rect_inset(panel, -2, -1), x, viewport_y(&viewport, ball->object.position.y)))
        panel.x =
            clamp(x < app->canvas.width / 2 ? x + 3 : x - 2 - WIDTH, 0, app->canvas.width - WIDTH);
    return panel;
}

/* Space and Esc do not resume, because a player whose link has stalled presses them blindly. */
static void handle(void *state, App *app, Action action, const Report *report)
{
    Pause *pause = state;
    const Item *item = NULL;
    if (action != ACTION_SERVE &&
        menu_handle(&pause->menu, rect_inset(panel_of(pause, app), 2, 2), action, report))
        item = &pause->items[pause->menu.selected];
    for (int i = 0; i < pause->menu.count; i++) {
        if (pause->items[i].key[0] && key_is(report, pause->items[i].key[0]))
            item = &pause->items[i];
    }
    if (action_in_play(report, &app->profile->settings) == ACTION_PAUSE)
        item = pause->items;
    if (!item)
        app_handle_common(app, action);
    else if (!app_ignore_if_repeated(app, report))
        item->act(pause, app);
}

static MenuRow row_text(const void *context, int index)
{
    const Item *item = (const Item *)context + index;
    return (MenuRow){line_format("%s", item->label), .value = line_format("%s ", item->key)};
}

static void draw(void *state, App *app)
{
    const Pause *pause = state;
    const Rect panel = panel_of(pause, app);
    const Rect cards = cards_of(pause, app);
    if (cards.height > 0)
        canvas_paint(&app->canvas, (Rect){cards.x, cards.y, PAGE_WIDTH, cards.height},
                     COLOUR_PANEL);
    draw_sheet(&app->canvas, panel, "PAUSED");
    if (cards.height > 0)
        draw_cards(&app->canvas, cards, pause->view->run->game);
    menu_draw(&pause->menu, &app->canvas, rect_inset(panel, 2, 2), row_text, pause->items);
}

static const ScreenType PAUSE = {.overlay = true, .handle = handle, .draw = draw};

void pause_open(App *app, const RunView *view, Autosave *autosave)
{
    Pause *pause = allocate(1, sizeof *pause);
    *pause = (Pause){.view = view, .autosave = autosave};
    int *count = &pause->menu.count;
    pause->items[(*count)++] = (Item){"Resume", "p, enter", resume};
    if (autosave && view->run->game->player.climb.tier == 0)
        pause->items[(*count)++] = (Item){"Retry level", "r", retry};
    if (view->run->game->ascent.on)
        pause->items[(*count)++] = (Item){"Perks", "c", show_cards};
    if (autosave && run_is_campaign(view->run))
        pause->items[(*count)++] = (Item){"Map", "", show_map};
    if (autosave && !game_finished(view->run->game) &&
        (view->run->game->ascent.on || view->run->category.tier == 0))
        pause->items[(*count)++] = (Item){"Invite a friend", "i", invite};
    pause->items[(*count)++] = (Item){"Settings", "", show_settings};
    pause->items[(*count)++] = (Item){"Help", "?", show_help};
    pause->items[(*count)++] = (Item){view->card || view->labels ? "Leave"
                                      : autosave                 ? "Home"
                                                                 : "Editor",
                                      "t", leave};
    pause->items[(*count)++] = (Item){"Quit", "q", quit};
    app_push(app, &PAUSE, pause);
}
